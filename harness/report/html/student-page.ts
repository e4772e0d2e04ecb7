import { failuresOf } from "../../model/failures.js";
import {
  type Adjustment,
  forStudent,
  pointsOf,
  questionsIn,
  type SubmissionResult,
} from "../../model/results.js";
import {
  type Blockage,
  blockagesOf,
  everyRuleHolds,
  linesOf,
  uncheckedOf,
  whyUnscored,
} from "../findings.js";
import {
  BLOCKED,
  BLOCKED_EARNS,
  BY_HAND,
  COMMENTS,
  type Course,
  describeAdjustment,
  describeFullMarks,
  describeGames,
  describeLeftOut,
  describeMark,
  describePlace,
  describeScore,
  describeUnmarked,
  describeWait,
  HELD,
  isWaived,
  NO_SCORE,
  NOT_GRADED,
  outOf,
  signed,
  UNCHECKED,
  UNCHECKED_MAY_FAIL,
  UNEXPLAINED,
  WAITS,
  WAITS_FOR_ANSWERS,
  WHERE_TO_LOOK,
} from "../wording.js";
import { pairMarkup } from "./exhibit.js";
import { evidenceMarkup, failureMarkup } from "./failure.js";
import { type Content, html, type Markup } from "./markup.js";
import { badge, card, list, page, WAIVED_BADGE } from "./page.js";
import { type Annotation, sourcesMarkup } from "./sources.js";
import { suspectsMarkup } from "./suspects.js";

/** One student's page. It needs no other file and holds no one else's data, so it can be sent as it is. */
export function studentPage(submission: SubmissionResult, course: Course): string {
  const result = forStudent(submission);
  const body = html`<header class="top"><div><p class="muted">${course.assignment}</p><h1>${result.name}</h1></div>${totalMarkup(result)}</header>
${feedbackMarkup(result, course)}`;
  return page("student", `${result.name}: ${course.assignment}`, body);
}

/** All of that page but its heading. The result has been through `forStudent`. */
export function feedbackMarkup(result: SubmissionResult, course: Course): Markup {
  const reason = whyUnscored(result);
  const comments = [
    ...(result.manual ?? []).flatMap(({ id, comment }) =>
      comment ? html`<strong>${id}</strong>: ${comment}` : [],
    ),
    ...result.adjustments.filter(({ place }) => place).map(adjustmentMarkup),
  ];
  return html`${reason !== undefined && card(course.isServed ? "No score" : "Held", [html`<p>${course.isServed ? NO_SCORE : HELD}</p><p>${reason}</p>`], "warning")}
${criteriaMarkup(result, course)}
${card(COMMENTS, [list(comments, "plain")])}
${card("Adjustments", [list(result.adjustments.filter(({ place }) => !place).map(adjustmentMarkup), "plain")])}
${card(WHERE_TO_LOOK, [list(suspectsMarkup(result), "plain")])}
${findingsMarkup(result, course)}
${card("Your source", annotatedSources(result))}`;
}

export function totalMarkup(result: SubmissionResult): Markup {
  const score = pointsOf(result) === undefined ? NOT_GRADED : describeScore(result);
  return html`<div class="total"><strong>${score}</strong><p class="muted">${describeUnmarked(result) ?? describeGames(result)}</p></div>`;
}

export function criteriaMarkup(result: SubmissionResult, course: Course): Content {
  const { criteria, manual = [] } = result;
  const rows = criteria.map((criterion) => {
    const failures = failuresOf([criterion]);
    const [first] = failures;
    const isPardoned = first && failures.every((failure) => isWaived(failure, result));
    const name = first ? html`<a href="#fault-${first.id}">${criterion.id}</a>` : criterion.id;
    return html`<tr><td>${criterion.waits ? html`<span class="badge blocked">${WAITS}</span>` : badge(criterion.status)}${isPardoned && WAIVED_BADGE}</td><th scope="row">${name}</th><td class="rule">${criterion.rule}</td><td class="number">${outOf(criterion)}</td></tr>`;
  });
  const marks = manual.map(
    (mark) =>
      html`<tr><td><span class="badge">by hand</span></td><th scope="row">${mark.id}</th><td class="rule">${BY_HAND}</td><td class="number">${describeMark(mark)}</td></tr>`,
  );
  return (
    rows.length > 0 &&
    html`<section class="card"><div class="scroll"><table class="rows" aria-label="Criteria">
<thead><tr><th>Result</th><th>Criterion</th><th class="rule">Rule</th><th class="number">Points</th></tr></thead><tbody>${rows}${marks}</tbody></table></div>
${everyRuleHolds(criteria) && html`<p class="pass"><strong>${describeFullMarks(course)}</strong></p>`}${course.leftOut && html`<p class="muted">${describeLeftOut(course)}</p>`}</section>`
  );
}

/** The failing games, what could not be checked, and the notes. */
export function findingsMarkup(result: SubmissionResult, course: Course): Markup {
  const undecided = (title: string, all: readonly Blockage[], remark: string): Content => {
    const reasons = all.map(
      ({ ids, reason }) => html`<p><strong>${ids.join(", ")}</strong><br>${reason}</p>`,
    );
    return card(title, all.length > 0 ? [reasons, html`<p class="muted">${remark}</p>`] : [], "warning");
  };
  const wait = describeWait(result);
  return html`${failuresOf(result.criteria).map((failure) => failureMarkup(failure, { result, course }))}
${result.unexplained?.map((game) => card(`${UNEXPLAINED}: ${game.id}`, [evidenceMarkup(game, { result, course })], "warning"))}${card(WAITS_FOR_ANSWERS, wait ? [html`<p>${wait}</p>`, questionsIn(result).map((each) => pairMarkup(each, ["expected", "yours"]))] : [], "warning")}
${undecided(BLOCKED, blockagesOf(result.criteria), BLOCKED_EARNS)}${undecided(UNCHECKED, uncheckedOf(result.criteria), UNCHECKED_MAY_FAIL)}
${card("Notes", [list(result.notes)])}`;
}

/** A comment is shown at its line only while that line is as it was. */
export function annotatedSources({
  criteria,
  adjustments,
  sources,
  suspects = [],
}: SubmissionResult): Content[] {
  const faulty = failuresOf(criteria).flatMap(({ evidence }) =>
    evidence.exhibit?.kind === "source" ? evidence.exhibit.lines : [],
  );
  const notes = adjustments.flatMap(({ place, ...adjustment }): Annotation[] => {
    const text = place && linesOf(sources, place.file)[place.line - 1];
    return place && text?.trim().startsWith(place.text)
      ? [{ ...place, note: adjustmentMarkup(adjustment) }]
      : [];
  });
  return sourcesMarkup(sources, [...faulty, ...suspects, ...notes]);
}

export function adjustmentMarkup(adjustment: Adjustment): Markup {
  const { points, place } = adjustment;
  return html`${points !== 0 && html`<strong>${signed(points)}</strong> `}${place && `${describePlace(place)}: `}${describeAdjustment(adjustment)}`;
}
