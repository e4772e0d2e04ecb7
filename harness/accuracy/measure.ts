import { availableParallelism } from "node:os";
import { BUILT_INS } from "../assignments/defaults.js";
import type { GameName } from "../boards/games.js";
import { openAssignment } from "../cli/open-assignment.js";
import { gradeClass } from "../grade/class.js";
import { localGrading } from "../grade/threads.js";
import type { SubmissionResult } from "../model/results.js";
import type { Evidence } from "../model/verdict.js";
import { confine } from "../run/confine.js";
import type { Sample } from "./corpus.js";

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
  const assignment = { ...(await openAssignment(game)), definition };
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

export function mistakesIn({ loses, blocks, moves }: Sample, result: SubmissionResult): string[] {
  if (result.status === "held") return [`held: ${result.reason}`];
  return result.criteria.flatMap(({ id, status, evidence, reason }) => {
    const due = loses.includes(id)
      ? ["fail"]
      : blocks.includes(id) || loses.includes("builds")
        ? ["blocked", "pass"]
        : ["pass"];
    if (!due.includes(status))
      return `${id} should ${due[0] === "fail" ? "fail" : "not fail"}, but is ${status}. ${evidence?.summary ?? reason ?? ""}`.trim();
    const untrue = evidence && untruthIn(evidence);
    if (untrue) return `${id} ${untrue}`;
    const length = evidence?.input.length ?? 0;
    return moves !== undefined && length > MOST_MOVES_FOR_A_SHALLOW_FAULT
      ? `${id} is shown in ${length} moves`
      : [];
  });
}

/** An exhibit must show a difference, and a board called the program's must be one that it printed. */
function untruthIn({ exhibit, steps }: Evidence): string | undefined {
  if (exhibit?.kind === "lines") {
    const differs = exhibit.rows.some((row) =>
      row.kind === "changed" ? row.expected !== row.actual : row.kind !== "same",
    );
    return differs ? undefined : "shows lines that do not differ";
  }
  if (exhibit?.kind !== "boards") return undefined;
  if (exhibit.wrong.length === 0) return "shows boards with nothing marked";
  const wasPrinted = steps.some(({ boards }) =>
    boards?.some((board) => String(board) === String(exhibit.actual)),
  );
  return wasPrinted || exhibit.captions ? undefined : "shows a board that the program never printed";
}
