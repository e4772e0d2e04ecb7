import type { CriterionResult, Results, SubmissionResult } from "../../model/results.js";
import { adjustmentOf, bandOf, faultKinds, passRatesOf } from "../class-figures.js";
import { rounded, signed } from "../wording.js";
import { html, type Markup } from "./markup.js";
import { STATUS_SIGNS } from "./page.js";

export type Link = (result: SubmissionResult) => Markup;

/** Everyone, with those who need a look first. The page's script sorts and filters it. */
export function classTable(results: Results, link: Link): Markup {
  const ids = passRatesOf(results).map(({ id }) => id);
  const adjusted = results.submissions.some(({ adjustments }) => adjustments.length > 0);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const ordered = results.submissions.toSorted((a, b) => urgency(b) - urgency(a) || compare(a.name, b.name));
  const heading = (label: string, style: string): Markup =>
    html`<th scope="col" class="${style}"><button type="button">${label}</button></th>`;
  const rows = ordered.map((result) => {
    const band = result.status === "held" ? "held" : bandOf(result);
    const words = [result.id, result.name, ...result.students.flatMap(Object.values), ...faultKinds(result)];
    const flag =
      result.status === "graded" &&
      result.attention.length > 0 &&
      html` <span class="badge blocked">look</span>`;
    const score =
      result.score === null
        ? html`<td class="number" data-value="-1"><span class="badge blocked">held</span></td>`
        : html`<td class="number" data-value="${result.score}"><strong>${rounded(result.score)}</strong></td>`;
    const adjustment = adjustmentOf(result);
    return html`<tr data-band="${band}" data-words="${[...new Set(words), band === "held" ? band : ""].join(" ")}"><th scope="row">${link(result)}${flag}</th><td class="muted">${result.id}</td>${score}${ids.map((id) => cell(result.criteria.find((criterion) => criterion.id === id)))}${adjusted && html`<td class="number" data-value="${adjustment}">${adjustment !== 0 && signed(adjustment)}</td>`}</tr>\n`;
  });
  return html`<div class="tools" hidden><input type="search" aria-label="Search" placeholder="Search by name, id or fault" autocomplete="off">
<button type="button" id="clear" hidden></button><output></output></div>
<p class="muted">${Object.entries(STATUS_SIGNS).map(([status, sign]) => `${sign} ${status}. `)}A name opens that student's page; a heading sorts by its column.</p>
<div class="scroll tall"><table class="rows" id="everyone"><thead><tr>${heading("Name", "")}${heading("Id", "")}${["Score", ...ids, ...(adjusted ? ["Adjusted"] : [])].map((label) => heading(label, "number"))}</tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function cell(criterion: CriterionResult | undefined): Markup {
  if (!criterion) return html`<td data-value="-1"></td>`;
  const { status, score } = criterion;
  return html`<td class="number ${status}" data-value="${score}">${rounded(score)} ${STATUS_SIGNS[status]}</td>`;
}

function urgency({ status, attention }: SubmissionResult): number {
  return status === "held" ? 2 : Math.min(1, attention.length);
}
