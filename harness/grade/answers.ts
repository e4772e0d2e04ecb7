import { type Answer, questionKey } from "../model/questions.js";
import { type AskedResult, type CriterionResult, pointsOf, type SubmissionResult } from "../model/results.js";
import { total, withDeductions } from "./score.js";

const WAITS =
  "Some of its messages are in other words than the solution's. Only the instructor can say whether they mean the same.";

/**
 * A result with these answers applied, in place of any that it had. `finish` adds lateness and marks. The result is
 * held for as long as an answer that is missing could change its score.
 */
export function answered(
  result: SubmissionResult,
  answers: ReadonlyMap<string, Answer>,
  finish: (result: SubmissionResult) => SubmissionResult,
): SubmissionResult {
  if (!result.asked) return finish(result);
  const asked = result.asked.map((each) => ({
    ...each,
    same: answers.get(questionKey(each))?.same ?? undefined,
  }));
  const scored = (criteria: readonly CriterionResult[]): SubmissionResult => {
    const score = total(criteria.map((each) => each.score));
    const open = {
      questions: undefined,
      range: undefined,
      reason: undefined,
      hold: undefined,
      scoreSoFar: undefined,
    };
    return finish({ ...result, ...open, status: "graded", score, asked, criteria });
  };
  const pointsIf = (guess: Assumption): number =>
    pointsOf(scored(settled(result.criteria, asked, guess))) ?? 0;
  const [no, yes] = [pointsIf("no"), pointsIf("yes")];
  if (no === yes && no === pointsIf("both")) return scored(settled(result.criteria, asked, "yes"));
  return {
    ...scored(settled(result.criteria, asked, "open")),
    ...{ status: "held", score: null, reason: WAITS, scoreSoFar: Math.min(no, yes) },
    questions: openIn(asked).map(({ expected, actual }) => ({ expected, actual })),
    range: [Math.min(no, yes), Math.max(no, yes)],
  };
}

/** What to take a missing answer for. With `both` it costs what either would, and with `open` its cases are blocked. */
export type Assumption = "no" | "yes" | "both" | "open";

/** The criteria, with those that the questions decide as their answers leave them. */
export function settled(
  criteria: readonly CriterionResult[],
  asked: readonly AskedResult[],
  guess: Assumption,
): CriterionResult[] {
  const atStake = new Set(asked.flatMap(({ ifNo, ifYes }) => [...ifNo, ...ifYes].map(({ id }) => id)));
  const open = openIn(asked);
  const failed = [
    ...asked.flatMap(({ same, ifNo, ifYes }) => (same === undefined ? [] : same ? ifYes : ifNo)),
    ...(guess === "no" || guess === "both" ? open.flatMap(({ ifNo }) => ifNo) : []),
    ...(guess === "yes" || guess === "both" ? open.flatMap(({ ifYes }) => ifYes) : []),
  ];
  const waiting = new Set(guess === "open" ? open.flatMap(({ ifNo }) => ifNo.map(({ id }) => id)) : []);
  const earned = criteria
    .filter(({ deducts }) => deducts === undefined)
    .map((criterion): CriterionResult => {
      const { id, rule, maxScore, hidden, unchecked } = criterion;
      if (!atStake.has(id)) return criterion;
      const status = unchecked === undefined ? "pass" : "unchecked";
      const failure = failed.find((each) => each.id === id);
      return { ...(failure ?? { id, rule, status, score: maxScore, maxScore, hidden }), unchecked };
    });
  const certain = criteria.filter(({ id, deducts }) => deducts !== undefined && !atStake.has(id));
  const added = failed.filter(
    ({ id, deducts }, n) => deducts !== undefined && failed.findIndex((each) => each.id === id) === n,
  );
  return withDeductions(earned, [...added, ...certain]).map((each) =>
    waiting.has(each.id) && (each.status === "pass" || each.status === "unchecked")
      ? { ...each, status: "blocked", score: 0, waits: true }
      : each,
  );
}

/** Those with no answer, unless other answers have already failed all their cases. */
function openIn(asked: readonly AskedResult[]): AskedResult[] {
  const lost = new Set(asked.flatMap(({ same, ifNo }) => (same === false ? ifNo.map(({ id }) => id) : [])));
  return asked.filter(({ same, ifNo }) => same === undefined && ifNo.some(({ id }) => !lost.has(id)));
}
