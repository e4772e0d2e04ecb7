import { describeRow } from "../../judge/diff.js";
import { UsageError } from "../../model/errors.js";
import type { DataFile, Game, Limits, Transcript } from "../../model/program.js";
import { describeEnding } from "../../model/wording.js";
import { comparer } from "./compare.js";
import { type Draft, draftsFor, gameFor } from "./generate.js";
import { type Case, type CaseSuite, comparingFor, type Recording, type Solution } from "./suite.js";

const OTHER_ENTROPY = 7919;

/** Runs the solution on every case, more than once. One that cannot be relied on is reported before anyone is graded. */
export async function recordSuite(
  { suite, seed, limits }: { suite: CaseSuite; seed: number; limits: Limits },
  solution: Solution,
): Promise<CaseSuite> {
  const recordings: [string, Recording[]][] = [];
  for (const each of suite.cases) {
    const drafts = draftsFor(each, seed);
    const recorded = suite.solution ? await recordCase(suite, each, drafts, limits, solution) : drafts;
    const output = each.test?.output;
    recordings.push([
      each.name,
      recorded.map((recording) => ({
        turns: [],
        ...recording,
        ...(output !== undefined && { turns: [output], withStderr: undefined }),
      })),
    ]);
  }
  return { ...suite, recordings: Object.fromEntries(recordings) };
}

async function recordCase(
  suite: CaseSuite,
  each: Case,
  drafts: readonly Draft[],
  limits: Limits,
  solution: Solution,
): Promise<Recording[]> {
  const differs = comparer(comparingFor(each, suite));
  const complain = ({ args, input }: Draft, what: string): never => {
    const given = `${args.length > 0 ? `arguments ${JSON.stringify(args)} and ` : ""}input ${JSON.stringify(input).slice(0, 500)}`;
    throw new UsageError(
      `In the case "${each.name}", with ${given}, the solution ${what}. No one was graded.`,
    );
  };
  const recorded = (await playToTheEnd(suite, each, drafts, solution)).map((transcript) => {
    const { game, ending, written = [] } = transcript;
    const [place] = ending.kind === "crashed" ? ending.trace : [];
    if (!isRecordable(transcript))
      complain(game, describeEnding(ending) + (place ? ` at ${place.file}:${place.line}` : ""));
    const large = written.find(
      ({ base64 }) => Buffer.byteLength(base64, "base64") > limits.outputKilobytes * 1024,
    );
    if (large) complain(game, `wrote ${large.path}, which is past limits.outputKilobytes`);
    const recording = recordingOf(transcript, suite);
    const difference =
      each.test?.output !== undefined &&
      differs({ ...recording, turns: [each.test.output], withStderr: undefined }, transcript);
    if (difference) {
      const { exhibit } = difference.explain();
      const row = exhibit?.kind === "lines" ? exhibit.rows.find(({ kind }) => kind !== "same") : undefined;
      const sides = row && [
        "expected" in row && `The file has ${JSON.stringify(row.expected)}`,
        "actual" in row && `The solution printed ${JSON.stringify(row.actual)}`,
      ];
      complain(
        game,
        [`disagrees with ${each.name}.out`, describeRow(row).slice(0, -1), ...(sides ?? [])]
          .filter(Boolean)
          .join(". "),
      );
    }
    return recording;
  });
  for (const entropy of [OTHER_ENTROPY, 2 * OTHER_ENTROPY]) {
    const games = recorded.map((recording) => ({ ...gameFor(each, recording, suite), entropy }));
    for (const [n, again] of (await solution(games)).entries()) {
      const kind = differs(recorded[n] as Recording, again)?.kind;
      if (kind === "wrong file")
        complain(
          again.game,
          "wrote different files on two runs. If they are not to be compared, set compare.files to false",
        );
      if (kind)
        complain(again.game, "answered differently on two runs. Give it a seed through the case's args");
    }
  }
  return recorded;
}

/**
 * A solution that still wants input after the last line is given the end of its input. If it cannot
 * take that, the case stops in the middle of a game. The list stops early after a runaway.
 */
export async function playToTheEnd(
  suite: CaseSuite,
  each: Case,
  drafts: readonly Draft[],
  solution: Solution,
): Promise<Transcript[]> {
  const games = drafts.map(
    (draft): Game => ({ ...gameFor(each, draft, suite), closeInput: each.test !== undefined }),
  );
  const transcripts: Transcript[] = [];
  // Finding that out can cost the time limit, so it is not tried again in the same case.
  let takesTheEnd = true;
  for (const open of await solution(games)) {
    const [closed] =
      open.ending.kind === "waiting" && takesTheEnd
        ? await solution([{ ...open.game, closeInput: true }])
        : [];
    if (closed?.ending.kind === "runaway") takesTheEnd = false;
    transcripts.push(closed?.ending.kind === "exited" ? closed : open);
  }
  return transcripts;
}

export function isRecordable({ ending }: Transcript): boolean {
  return ending.kind === "exited" || ending.kind === "waiting";
}

export function recordingOf(transcript: Transcript, { compare }: CaseSuite): Recording {
  const { game, turns, printed, withStderr, ending, stderr, exitCode, written = [] } = transcript;
  const isResult = ({ path }: DataFile): boolean => !path.startsWith("../") && !path.endsWith(".lck");
  const files = ending.kind === "exited" ? written.filter(isResult) : [];
  return {
    args: game.args,
    input: game.input,
    turns: compare.whitespace === "exact" ? (printed ?? turns) : turns,
    ...(!game.closeInput && { ending: ending.kind === "waiting" ? "waiting" : "exited" }),
    ...(withStderr && { withStderr }),
    ...(compare.stderr && { stderr }),
    ...(compare.exitCode && { exitCode }),
    ...(files.length > 0 && { files }),
  };
}
