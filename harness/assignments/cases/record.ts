import { UsageError } from "../../model/errors.js";
import type { Game, Transcript } from "../../model/program.js";
import { describeEnding } from "../../model/wording.js";
import { comparer } from "./compare.js";
import { draftsFor, gameFor } from "./generate.js";
import type { CaseSuite, Recording, Solution } from "./suite.js";

const OTHER_ENTROPY = 7919;

/** Runs the solution on every case, more than once. One that cannot be relied on is reported before anyone is graded. */
export async function recordSuite(suite: CaseSuite, seed: number, solution: Solution): Promise<CaseSuite> {
  const differs = comparer(suite.compare);
  const recordings: [string, Recording[]][] = [];
  for (const [index, each] of suite.cases.entries()) {
    const games = draftsFor(each, seed).map((draft) => gameFor(each, index, draft));
    const complain = ({ args, input }: Game, what: string): never => {
      const given = `${args.length > 0 ? `arguments ${JSON.stringify(args)} and ` : ""}input ${JSON.stringify(input)}`;
      throw new UsageError(
        `In the case "${each.name}", with ${given}, the solution ${what}. No one was graded.`,
      );
    };
    const run = async (offset: number): Promise<Transcript[]> => {
      const transcripts = await solution(games.map((game) => ({ ...game, entropy: index + offset })));
      for (const { game, ending } of transcripts) {
        const [place] = ending.kind === "crashed" ? ending.trace : [];
        if (ending.kind !== "exited")
          complain(game, describeEnding(ending) + (place ? ` at ${place.file}:${place.line}` : ""));
      }
      return transcripts;
    };
    const recorded = (await run(0)).map(recordingOf);
    for (const offset of [OTHER_ENTROPY, 2 * OTHER_ENTROPY]) {
      const unsteady = (await run(offset)).find((again, n) => differs(recorded[n] as Recording, again));
      if (unsteady)
        complain(unsteady.game, "answered differently on two runs. Give it a seed through the case's args");
    }
    recordings.push([each.name, recorded]);
  }
  return { ...suite, recordings: Object.fromEntries(recordings) };
}

export function recordingOf({ game, turns }: Transcript): Recording {
  return { args: game.args, input: game.input, turns };
}
