import type { Failure } from "../model/failures.js";
import type { Place } from "../model/program.js";
import type { Answer } from "../model/questions.js";
import {
  type Adjustment,
  type ClassQuestion,
  type CriterionResult,
  type HandMark,
  isUnchecked,
  type LeftOut,
  questionsIn,
  type Results,
  rangeOf,
  type SubmissionResult,
  type Suspect,
  unmarkedPoints,
} from "../model/results.js";
import type { Identity } from "../model/submission.js";
import type { Evidence } from "../model/verdict.js";
import { describeEnding, plural } from "../model/wording.js";

/** All that a student's report may know of the class. */
export type Course = Pick<
  Results,
  "assignment" | "assignmentArgument" | "hasOwnGames" | "hasOwnFiles" | "leftOut"
> & {
  /** Its students check in a browser. They cannot run playgrade's commands, and no instructor sees the result. */
  readonly isServed?: boolean;
};

export const NOT_GRADED = "Not graded yet";
export const HELD = "This is not a zero. The submission needs the instructor before it can get a score.";
export const NO_SCORE =
  "This is not a zero. If you cannot put the cause right and check again, tell your instructor.";
export const BLOCKED = "Could not be checked";
export const BLOCKED_EARNS = "A rule earns its points only once it can be checked.";
export const UNEXPLAINED = "Could not be explained";
export const UNCHECKED = "Could not be checked in full";
export const UNCHECKED_MAY_FAIL =
  "Nothing was found against these, but grading checks more, and they may fail there.";
export const BY_HAND = "marked by hand";
export const COMMENTS = "Comments on your code";
export const NO_DETAILS = "The details are not shown.";

export const NOTHING = "(nothing)";
export const SAME_MEANING = "Does the program's message mean the same as the solution's?";
export const PLACEHOLDERS = "{1} and the like stand for the solution's values, and # for any other.";
export const NO_QUESTIONS = "No question is open.";
export const WAITS_FOR_ANSWERS = "Waiting for an answer";

export const WAITS = "waits";

export const STATUS_WORDS: Readonly<Record<CriterionResult["status"], string>> = {
  pass: "pass",
  fail: "FAIL",
  blocked: "BLOCKED",
  unchecked: "unchecked",
};

/** Rounded to two decimals, with no trailing zeros. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100 || 0;
}

/** "+2", "-10". */
export function signed(points: number): string {
  return `${points > 0 ? "+" : ""}${rounded(points)}`;
}

/** "90 / 100", or "held". */
export function outOf({
  score,
  maxScore,
  waits,
  status,
}: Pick<SubmissionResult, "score" | "maxScore"> & {
  readonly waits?: boolean;
  readonly status?: string;
}): string {
  if (waits || status === "unchecked") return `? / ${rounded(maxScore)}`;
  return score === null ? "held" : `${rounded(score)} / ${rounded(maxScore)}`;
}

/** The same or, while only marks are wanting, "80 / 100 so far". Answers may leave it at "40 to 90 / 100", and a pack at "up to 100 / 100". */
export function describeScore(result: SubmissionResult): string {
  if (result.status === "graded" || result.scoreSoFar === undefined) return outOf(result);
  if (isUnchecked(result)) {
    const most = (result.range?.[1] ?? result.scoreSoFar) + unmarkedPoints(result);
    return `up to ${outOf({ ...result, score: most })}`;
  }
  if (result.range) return `${rounded(result.range[0])} to ${outOf({ ...result, score: result.range[1] })}`;
  return `${outOf({ ...result, score: result.scoreSoFar })} so far`;
}

/** "15 / 20", or "? / 20". */
export function describeMark(mark: HandMark): string {
  return mark.score === null ? `? / ${rounded(mark.maxScore)}` : outOf(mark);
}

/** What keeps a score from being final. */
export function describeUnmarked(result: SubmissionResult): string | undefined {
  if (result.status === "graded" || result.scoreSoFar === undefined) return undefined;
  const points = rounded(unmarkedPoints(result));
  if (points === 0 && result.range) return "It has no score until its questions are answered.";
  if (isUnchecked(result)) return "This is the most that it can get. Only grading can give its score.";
  return points > 0
    ? `Still to come: up to ${plural(points, "point")}, ${BY_HAND}.`
    : "It is still being marked.";
}

const LEFT_OUT: Readonly<Record<LeftOut, string>> = {
  hidden: "Grading also plays hidden cases, which this score leaves out.",
  seed: "Grading may play other games of the same kind.",
  unknown: "Grading may also play hidden cases, or other games of the same kind.",
};

export function describeFullMarks({ leftOut }: Course): string {
  return leftOut ? "Every game of this check went right." : "Every rule holds.";
}

/** What a check with a pack does not cover. */
export function describeLeftOut({ leftOut = [] }: Course): string {
  return leftOut.map((each) => LEFT_OUT[each]).join(" ");
}

/** What a student is told before the questions that their program raises. */
export function describeWait(result: SubmissionResult): string | undefined {
  const [low, high] = rangeOf(result) ?? [];
  if (low === undefined || high === undefined) return undefined;
  const scores = `Only your instructor can say whether they mean the same: your score is ${isUnchecked(result) ? "at most " : ""}${rounded(high)} if they all do, and ${rounded(low)} if none does.`;
  return questionsIn(result).length > 0
    ? `These messages are in other words than the assignment's. ${scores} To settle it yourself, print the expected words.`
    : `In a hidden case, a message is in other words than the assignment's. ${scores} Check your messages against the handout.`;
}

/** "Answered yes by ada". */
export function describeAnswer({ same, by }: Answer): string {
  return `Answered ${same ? "yes" : "no"}${by ? ` by ${by}` : ""}`;
}

/** "For example, after typing 7 | 9". */
export function describeExample({ args, input }: ClassQuestion["example"]): string {
  const given = args.length > 0 ? ` with the arguments ${args.join(" ")},` : "";
  const typed = `${input.length > EXAMPLE_LINES ? "… " : ""}${input.slice(-EXAMPLE_LINES).map(showLine).join(" | ")}`;
  return `For example,${given} ${input.length > 0 ? `after typing ${typed}` : "before any input"}`;
}

const EXAMPLE_LINES = 12;

/** An adjustment's comment, with the failures that it waives. */
export function describeAdjustment({ comment, waives }: Adjustment): string {
  return waives ? `${waives.join(", ")}: ${comment}` : comment;
}

/** "Ada Quill (4021)", or the name alone where it is the id. */
export function nameAndId({ name, id }: Identity): string {
  return name === id ? name : `${name} (${id})`;
}

/** The first few items, and how many are left out. */
export function someOf(items: readonly string[], most: number, separator = ", "): string {
  const shown = items.slice(0, most).join(separator);
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** "3 lines (shortened from 38)". */
export function describeInput({ input, shortenedFrom }: Pick<Evidence, "input" | "shortenedFrom">): string {
  const count = input.length === 0 ? "nothing to type" : plural(input.length, "line");
  return shortenedFrom === undefined ? count : `${count} (shortened from ${shortenedFrom})`;
}

/** A line of input or output, made visible when it is blank. */
export function showLine(line: string): string {
  return line.trim() === "" ? "(blank line)" : line;
}

/** What became of the program after a game's last step. */
export function describeLastStep({ ending }: Evidence): string | undefined {
  return ending && `The program ${describeEnding(ending)}.`;
}

export function describeGames({ games }: SubmissionResult): string {
  return games === 0 ? "" : `${plural(games, "game")} played`;
}

/** "ScatScout.java, line 12, in main". */
export function describePlace(place: Place): string {
  const column = place.column === undefined ? "" : `, column ${place.column}`;
  return `${place.file}, line ${place.line}${column}${place.within ? `, in ${place.within}` : ""}`;
}

export function isWaived({ id }: Failure, { adjustments }: SubmissionResult): boolean {
  return adjustments.some(({ waives }) => waives?.includes(id));
}

/** "5 points lost". A program that does not build also loses whatever that kept from being checked. */
export function describeLoss(failure: Failure, result: SubmissionResult): string {
  if (isWaived(failure, result)) return "waived";
  const [{ id, lost }, { criteria }] = [failure, result];
  const blocked = id === "builds" ? criteria.filter(({ status }) => status === "blocked") : [];
  const points = blocked.reduce((sum, { score, maxScore }) => sum + maxScore - score, lost);
  return `${plural(rounded(points), "point")} lost`;
}

export const WHERE_TO_LOOK = "Where to look";

/** "Line 57: look at the comparison", with the file where there are several. */
export function describeSuspect(suspect: Suspect, { sources }: SubmissionResult): string {
  return `${sources.length > 1 ? describePlace(suspect) : `Line ${suspect.line}`}: look at ${suspect.what}`;
}
