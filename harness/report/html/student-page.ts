import { type CriterionResult, forStudent, type SubmissionResult } from "../../model/results.js";
import { blockagesOf, everyRuleHolds, failuresOf } from "../findings.js";
import {
  BLOCKED,
  BLOCKED_EARNS,
  type Course,
  describeGames,
  FULL_MARKS,
  HELD,
  NOT_GRADED,
  outOf,
  signed,
} from "../wording.js";
import { failureMarkup } from "./failure.js";
import { html, type Markup } from "./markup.js";
import { badge, card, list, page } from "./page.js";
import { sourcesMarkup } from "./sources.js";

/** One student's page. It needs no other file and holds no one else's data, so it can be sent as it is. */
export function studentPage(submission: SubmissionResult, course: Course): string {
  const result = forStudent(submission);
  const failures = failuresOf(result.criteria);
  const places = failures.flatMap(({ evidence }) =>
    evidence.exhibit?.kind === "source" ? evidence.exhibit.lines : [],
  );
  const blocked = blockagesOf(result.criteria).map(
    ({ ids, reason }) => html`<p><strong>${ids.join(", ")}</strong><br>${reason}</p>`,
  );
  const adjustments = result.adjustments.map(
    ({ points, comment }) => html`<strong>${signed(points)}</strong> ${comment}`,
  );
  const body = html`<header class="top"><div><p class="muted">${course.assignment}</p><h1>${result.name}</h1></div>
<div class="total"><strong>${result.status === "held" ? NOT_GRADED : outOf(result)}</strong><p class="muted">${describeGames(result)}</p></div></header>
${result.status === "held" ? card("Held", [html`<p>${HELD}</p><p>${result.reason}</p>`], "warning") : result.criteria.length > 0 && criteria(result.criteria)}
${card("Adjustments", [list(adjustments, "plain")])}
${failures.map((failure) => failureMarkup(failure, { result, course }))}
${card(BLOCKED, blocked.length > 0 ? [blocked, html`<p class="muted">${BLOCKED_EARNS}</p>`] : [], "warning")}
${card("Notes", [list(result.notes)])}
${card("Your source", sourcesMarkup(result.sources, places))}`;
  return page("student-page", `${result.name}: ${course.assignment}`, body);
}

function criteria(all: readonly CriterionResult[]): Markup {
  const rows = all.map((criterion) => {
    const [first] = failuresOf([criterion]);
    const name = first ? html`<a href="#fault-${first.id}">${criterion.id}</a>` : criterion.id;
    return html`<tr><td>${badge(criterion.status)}</td><th scope="row">${name}</th><td class="rule">${criterion.rule}</td><td class="number">${outOf(criterion)}</td></tr>`;
  });
  return html`<section class="card"><div class="scroll"><table class="rows" aria-label="Criteria">
<thead><tr><th>Result</th><th>Criterion</th><th class="rule">Rule</th><th class="number">Points</th></tr></thead><tbody>${rows}</tbody></table></div>
${everyRuleHolds(all) && html`<p class="pass"><strong>${FULL_MARKS}</strong></p>`}</section>`;
}
