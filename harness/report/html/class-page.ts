import type { Results } from "../../model/results.js";
import { plural } from "../../model/wording.js";
import {
  attentionGroups,
  commonCause,
  describeClass,
  distributionOf,
  faultGroups,
  type Group,
  HEADINGS,
  heldGroups,
  type PassRate,
  passRatesOf,
  totalsOf,
} from "../class-figures.js";
import { fileStems } from "../file-names.js";
import { failuresOf } from "../findings.js";
import { classTable, type Link } from "./class-table.js";
import { type Content, html, type Markup } from "./markup.js";
import { card, list, page } from "./page.js";

const SHOWN_AT_ONCE = 12;

/** The instructor's report. It links to `students/<stem>.html` beside it. */
export function classPage(results: Results): string {
  const stems = fileStems(results);
  const link: Link = ({ id, name }) =>
    html`<a href="students/${encodeURIComponent(stems.get(id) ?? "")}.html"><bdi>${name}</bdi></a>`;
  const totals = totalsOf(results).map(
    ([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`,
  );
  const rates = passRatesOf(results);
  const cause = commonCause(results);
  const body = html`<a class="skip" href="#everyone">Skip to the table</a>
<header class="top"><div><p class="muted">Class report</p><h1>${describeClass(results)}</h1></div><dl class="totals">${totals}</dl></header>
${cause && card("Nearly everyone fails for one reason", [html`<p>${cause}</p>`], "warning")}${card("Needs a look", needsALook(results, link), "warning")}
<div class="pair">${rates.length > 0 && [card(HEADINGS.distribution, histogram(distributionOf(results))), card(HEADINGS.passRates, [passRates(rates)])]}</div>
${card(HEADINGS.faults, faults(faultGroups(results), results.submissions.length, link))}
${card("Everyone", [classTable(results, link)])}`;
  return page("class-page", describeClass(results), body);
}

function needsALook(results: Results, link: Link): Content[] {
  const reasons = (groups: readonly Group[]): Content[] =>
    groups.map(({ label, members }) => html`<p>${label}</p>${folded(members.map(link), "names")}`);
  const strays = (results.strays ?? []).map(({ path, reason }) => html`<code>${path}</code>: ${reason}`);
  const topics = [
    [HEADINGS.held, reasons(heldGroups(results))],
    [HEADINGS.attention, reasons(attentionGroups(results))],
    [HEADINGS.strays, strays],
  ] as const;
  return topics.map(
    ([heading, items]) =>
      items.length > 0 &&
      html`<div class="topic"><h3>${heading}</h3><div>${folded(items, "plain")}</div></div>`,
  );
}

/** A list whose long tail opens on request. */
function folded(items: readonly Content[], style: string): Markup {
  const rest = items.slice(SHOWN_AT_ONCE);
  const more =
    rest.length > 0 && html`<details><summary>${rest.length} more</summary>${list(rest, style)}</details>`;
  return html`${list(items.slice(0, SHOWN_AT_ONCE), style)}${more}`;
}

function histogram(bands: readonly Group[]): Content[] {
  const tallest = Math.max(1, ...bands.map(({ members }) => members.length));
  const columns = bands.map(({ label, members: { length } }) => {
    const height = Math.ceil((88 * length) / tallest);
    return html`<button type="button" data-band="${label}" aria-pressed="false" aria-label="${label}: ${plural(length, "submission")}"${length === 0 && html` disabled`}>
<svg aria-hidden="true"><rect y="${100 - height}%" width="100%" height="${height}%"/><text x="50%" y="${97 - height}%">${length}</text></svg>${Number.parseInt(label, 10)}</button>`;
  });
  return [
    html`<div class="histogram">${columns}</div><p class="muted">Percent of full marks, in steps of ten. Choose a bar to list its students.</p>`,
  ];
}

function passRates(rates: readonly PassRate[]): Markup {
  const rows = rates.map(
    ({ id, rule, percent, fail, blocked }) =>
      html`<tr><th scope="row" title="${rule}">${id}</th><td class="wide">${bar(percent)}</td><td class="number"><strong>${percent}%</strong></td><td class="number">${fail}</td><td class="number">${blocked}</td></tr>`,
  );
  return html`<div class="scroll"><table class="rows rates"><thead><tr><th>Criterion</th><td></td><th class="number">Pass</th><th class="number">Fail</th><th class="number">Blocked</th></tr></thead><tbody>${rows}</tbody></table></div>`;
}

function faults(groups: readonly Group[], classSize: number, link: Link): Content[] {
  const entries = groups.map(({ label, members }) => {
    const failures = members
      .flatMap(({ criteria }) => failuresOf(criteria))
      .filter(({ evidence }) => evidence.kind === label);
    const ids = [...new Set(failures.map(({ id }) => id))].join(", ");
    return html`<details class="fault"><summary><span><strong>${label}</strong> <span class="muted">in ${ids}</span></span>
${bar((100 * members.length) / classSize)}<span class="number">${plural(members.length, "submission")}</span></summary>
<p class="muted">For example: ${failures[0]?.evidence.summary}</p>${list(members.map(link), "names")}</details>`;
  });
  return entries.length === 0
    ? []
    : [html`<p class="muted">A fault that many share may mean that the handout is unclear.</p>`, entries];
}

function bar(percent: number): Markup {
  return html`<svg class="bar" aria-hidden="true"><rect width="${Math.ceil(percent)}%" height="100%"/></svg>`;
}
