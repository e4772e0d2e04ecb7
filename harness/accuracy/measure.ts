import { availableParallelism } from "node:os";
import { BUILT_INS } from "../assignments/defaults.js";
import { gradeClass } from "../grade/class.js";
import { localGrading } from "../grade/threads.js";
import type { SubmissionResult } from "../model/results.js";
import { confine } from "../run/confine.js";
import type { GameName, Sample } from "./corpus.js";

export interface Measurement {
  readonly sample: Sample;
  readonly result: SubmissionResult;
  /** Every way in which the result is not what the sample must earn. */
  readonly mistakes: readonly string[];
}

const MOST_MOVES_FOR_A_SHALLOW_FAULT = 3;

/** Grades the samples with default settings, as `grade` would. */
export async function measure(
  game: GameName,
  samples: readonly Sample[],
  seed = BUILT_INS[game].seed as number,
): Promise<Measurement[]> {
  const definition = { ...BUILT_INS[game], seed };
  const assignment = {
    name: game,
    argument: game,
    definition,
    policy: { points: {}, required: [] },
    paths: [],
  };
  const jobs = availableParallelism();
  const grading = localGrading(definition, await confine("preferred"), jobs);
  const submissions = samples.map(({ name, sources }) => ({
    identity: { id: name, name, system: "folder" as const, students: [] },
    load: async () => ({ kind: "files" as const, sources, others: [], notes: [] }),
  }));
  const results = await gradeClass(assignment, submissions, { grading, jobs }).finally(() => grading.close());
  return results.submissions.map((result, n) => {
    const sample = samples[n] as Sample;
    return { sample, result, mistakes: mistakesIn(sample, result) };
  });
}

function mistakesIn({ loses, blocks, moves }: Sample, result: SubmissionResult): string[] {
  if (result.status === "held") return [`held: ${result.reason}`];
  return result.criteria.flatMap(({ id, status, evidence, reason }) => {
    const due = loses.includes(id)
      ? ["fail"]
      : blocks.includes(id) || loses.includes("builds")
        ? ["blocked", "pass"]
        : ["pass"];
    if (!due.includes(status))
      return `${id} should ${due[0] === "fail" ? "fail" : "not fail"}, but is ${status}. ${evidence?.summary ?? reason ?? ""}`.trim();
    const length = evidence?.input.length ?? 0;
    return moves !== undefined && length > MOST_MOVES_FOR_A_SHALLOW_FAULT
      ? `${id} is shown in ${length} moves`
      : [];
  });
}
