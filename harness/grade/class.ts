import pLimit from "p-limit";
import type { Assignment } from "../assignments/assignment.js";
import { hasOwnFiles, hasOwnGames } from "../assignments/at-home.js";
import { asError, messageOf } from "../model/errors.js";
import { latestAnswers } from "../model/questions.js";
import { isUnchecked, RESULTS_VERSION, type Results, type SubmissionResult } from "../model/results.js";
import type { Contents, Submission, Work } from "../model/submission.js";
import type { Outcome } from "../model/verdict.js";
import { answered } from "./answers.js";
import type { Grading } from "./grader.js";
import { gradedResult, heldForMarking, heldResult, type Rubric, rubricOf, worthOf } from "./score.js";
import type { OutcomeStore } from "./store.js";

export interface ClassOptions {
  readonly grading: Pick<Grading, "grade">;
  readonly jobs: number;
  /** The assignment's, where the caller has it already. */
  readonly rubric?: Rubric;
  readonly store?: OutcomeStore;
  /** Is given each result as it comes, and gives what is to be held of it until the class is done. */
  keep?(result: SubmissionResult, wasPlayed: boolean): SubmissionResult;
}

/** A fault in grading one submission holds that one. Only a failure to store an outcome stops the class. */
export async function gradeClass(
  assignment: Assignment,
  submissions: readonly Submission[],
  options: ClassOptions,
): Promise<Results> {
  const { grading, store, rubric = await rubricOf(assignment) } = options;
  const { policy } = assignment;
  const { deadline } = policy;
  const worth = worthOf(rubric, policy);
  const lateness = deadline && (await import("./lateness.js"));
  const answers = latestAnswers(assignment.answers ?? []);
  const underWay = new Map<string, Promise<Outcome | Error>>();
  const attempt = (work: Work): Promise<Outcome | Error> => grading.grade(work).catch(asError);

  async function outcomeFor(work: Work): Promise<[Outcome | Error, wasPlayed: boolean]> {
    if (!store) return [await attempt(work), true];
    const key = await store.keyFor(work);
    const known = store.get(key) ?? underWay.get(key);
    if (known) return [await known, false];
    const playing = attempt(work);
    underWay.set(key, playing);
    const outcome = await playing;
    if (!(outcome instanceof Error)) store.put(key, outcome);
    underWay.delete(key);
    return [outcome, true];
  }

  async function resultFor(latest: Submission): Promise<SubmissionResult> {
    const { identity, load } = deadline && lateness ? lateness.attemptToGrade(latest, deadline) : latest;
    const contents = await load().catch(
      (error: unknown): Contents => ({ kind: "refused", reason: messageOf(error) }),
    );
    const [outcome, wasPlayed] =
      contents.kind === "files"
        ? await outcomeFor({ sources: contents.sources, files: contents.files })
        : [new Error(contents.reason), false];
    const files = contents.kind === "files" ? contents : undefined;
    const plain =
      outcome instanceof Error || !files
        ? heldResult(identity, worth, messageOf(outcome), files)
        : gradedResult(identity, rubric, policy, files, outcome);
    const result = answered(plain, answers, (scored) => {
      const charged = deadline && lateness ? lateness.withLateness(scored, deadline) : scored;
      if (isUnchecked(charged)) return heldForMarking(charged, "unchecked");
      return worth.manual ? heldForMarking(charged, "unmarked") : charged;
    });
    return options.keep?.(result, wasPlayed) ?? result;
  }

  const limit = pLimit(options.jobs);
  try {
    const results = await limit.map(submissions, resultFor);
    return {
      formatVersion: RESULTS_VERSION,
      assignment: assignment.name,
      assignmentArgument: assignment.argument,
      hasOwnGames: hasOwnGames(assignment) || undefined,
      hasOwnFiles: hasOwnFiles(assignment) || undefined,
      leftOut: assignment.leftOut,
      maxScore: worth.maxScore,
      submissions: results,
    };
  } finally {
    limit.clearQueue();
  }
}
