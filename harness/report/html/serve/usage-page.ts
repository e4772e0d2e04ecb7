import type { Usage } from "../../../model/usage.js";
import { plural } from "../../../model/wording.js";
import { describeChecks } from "../../usage.js";
import { type Content, html } from "../markup.js";
import { card, page } from "../page.js";

interface AssignmentUsage extends Usage {
  readonly name: string;
  /** Why its last edit is not served. */
  readonly trouble: string | undefined;
}

const MOST_FAULTS = 20;

/** What the instructor sees of `serve`. */
export function usagePage(assignments: readonly AssignmentUsage[], inLine: number): string {
  const body = html`<header class="top"><div><h1>Self-checks</h1>
<p class="muted">Since the server started. Each try counts, so one student may count many times. Reload for new figures.</p></div>
<p>${plural(inLine, "check")} in line</p></header>
${assignments.map((each) => card(each.name, [troubleMarkup(each), html`<p>${describeChecks(each)}</p>`, faultsMarkup(each)]))}`;
  return page("usage", "Self-checks", body);
}

function troubleMarkup({ trouble }: AssignmentUsage): Content {
  return (
    trouble &&
    html`<p class="fail">Your last edit cannot be used, so students get the version before it.</p><pre>${trouble}</pre>`
  );
}

function faultsMarkup({ faults, checks: all }: Usage): Content {
  const rows = faults
    .slice(0, MOST_FAULTS)
    .map(
      ({ id, kind, checks }) =>
        html`<tr><th scope="row">${id}</th><td>${kind}</td><td class="number">${checks}</td><td class="number">${Math.round((100 * checks) / all)}%</td></tr>`,
    );
  return (
    rows.length > 0 &&
    html`<div class="scroll"><table class="rows" aria-label="The commonest faults"><thead><tr><th>Criterion</th><th>Fault</th><th class="number">Checks</th><th class="number">Share</th></tr></thead><tbody>${rows}</tbody></table></div>`
  );
}
