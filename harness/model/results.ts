import type { Identity, LanguageId, SourceFile, StrayEntry } from "./submission.js";
import type { Evidence, Verdict } from "./verdict.js";

export const RESULTS_VERSION = 1;

/** The contents of results.json. Every report is drawn from this alone. */
export interface Results {
  readonly formatVersion: typeof RESULTS_VERSION;
  readonly assignment: string;
  /** What to type for `<assignment>` in a command that a student runs. */
  readonly assignmentArgument: string;
  /** With that, a student would be dealt other games: the seed is private, or it takes the solution to find them. */
  readonly hasOwnGames?: boolean;
  /** Programs need supplied code or data files, which students may have only inside their pack. */
  readonly hasOwnFiles?: boolean;
  readonly submissions: readonly SubmissionResult[];
  /** The students in the gradebook who handed nothing in. */
  readonly absent?: readonly Identity[];
  readonly strays?: readonly StrayEntry[];
}

export type SubmissionResult = Identity & {
  readonly maxScore: number;
  /** Runs of the student's program. */
  readonly games: number;
  /** Empty when held. */
  readonly criteria: readonly CriterionResult[];
  /** Already counted in `score`: late penalties and the instructor's own changes. */
  readonly adjustments: readonly Adjustment[];
  readonly language?: LanguageId;
  /** The shell words that start the program by hand, such as `java ScatScout`. */
  readonly command?: string;
  /** The shell words that build it first. */
  readonly buildCommand?: string;
  /** For each situation that the program was put through, the number of games. */
  readonly coverage: Readonly<Record<string, number>>;
  /** For the student and the instructor. */
  readonly notes: readonly string[];
  /** For the instructor alone: reasons to look at this one. */
  readonly attention: readonly string[];
  readonly sources: readonly SourceFile[];
  /** A digest of the assignment as it was when this was graded. */
  readonly gradedWith?: string;
  /** The paths of the other files that the program was run with. */
  readonly files?: readonly string[];
} & (
    | { readonly status: "graded"; readonly score: number }
    | { readonly status: "held"; readonly score: null; readonly reason: string }
  );

export interface CriterionResult {
  readonly id: string;
  /** The rule in plain words. */
  readonly rule: string;
  readonly status: Verdict["status"];
  readonly score: number;
  readonly maxScore: number;
  /** On a failure, unless it was hidden from the reader. With parts, that of the first failed part. */
  readonly evidence?: Evidence;
  /** Why it is blocked. */
  readonly reason?: string;
  /** Where credit is given by part; each part has an equal share. */
  readonly parts?: readonly (Verdict & { readonly id: string })[];
  /** Students see its score and nothing else. */
  readonly hidden?: boolean;
}

export interface Adjustment {
  readonly points: number;
  readonly comment: string;
  /** The instructor made it, and not the deadline. */
  readonly byHand?: boolean;
}

/** A result as its student may see it. Everything written for a student goes through here first. */
export function forStudent(result: SubmissionResult): SubmissionResult {
  let count = 0;
  const criteria = result.criteria.map((criterion): CriterionResult => {
    if (!criterion.hidden) return criterion;
    const { status, score, maxScore, hidden } = criterion;
    return { id: `hidden-${++count}`, rule: "A hidden case", status, score, maxScore, hidden };
  });
  return { ...result, criteria, attention: [] };
}
