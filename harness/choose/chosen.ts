import { playersFor } from "../cases/answers.js";
import { type Draft, gameFor } from "../cases/generate.js";
import { checkSteady, complain, complaintAbout } from "../cases/record.js";
import { playToTheEnd, recordingOf } from "../cases/recording.js";
import { Standard } from "../cases/standard.js";
import type { Case, CaseSuite, Recording, Solution } from "../cases/suite.js";
import type { Game, Limits, Place, Transcript } from "../model/program.js";

/** What choosing games comes to. It is plain data, to be kept. */
export interface Choice {
  readonly cases: readonly {
    readonly name: string;
    readonly games: readonly ChosenGame[];
    /** A game that the solution did not survive, with switches in it. */
    readonly broken?: ChosenGame;
  }[];
  /** Absent if the solution does not end its games with switches in it. */
  readonly unreached?: readonly Place[];
}

export interface ChosenGame extends Draft, Pick<Game, "draws" | "entropy"> {
  /** How many of its lines come from the case's `input`. */
  readonly scripted: number;
}

/** Records the chosen games with the solution as it is written, and holds it to what it was held to in the others. */
export async function withChosen(
  suite: CaseSuite,
  { cases, unreached }: Choice,
  { seed, limits }: { readonly seed: number; readonly limits: Limits },
  solution: Solution,
): Promise<CaseSuite> {
  const recordings = new Map(Object.entries(suite.recordings ?? {}));
  for (const { name, games, broken } of cases) {
    const each = suite.cases.find((other) => other.name === name) as Case;
    const blind = recordings.get(name) ?? [];
    const hasChance = blind[0]?.draws !== undefined;
    const play = async (chosen: readonly ChosenGame[], player?: Game["player"]): Promise<Transcript[]> => {
      const drafts = chosen.map(({ args, input }) => ({ args, input }));
      const transcripts = hasChance
        ? await solution(
            chosen.map(({ args, input, draws, entropy }) => ({
              ...gameFor(each, { args, input }, suite),
              closeInput: false,
              draws,
              entropy,
              player,
            })),
          )
        : await playToTheEnd(suite, each, drafts, solution, () => player);
      for (const transcript of transcripts) {
        const complaint = complaintAbout(transcript, limits);
        if (complaint) complain(each, recordingOf(transcript, suite), complaint);
      }
      return transcripts;
    };
    if (broken) await play([broken], (await playersFor(each, seed))(broken.entropy ?? 0));
    const own = (await play(games)).map(
      (transcript, n): Recording => ({
        ...recordingOf(transcript, suite),
        ...(hasChance && { draws: transcript.draws, scripted: games[n]?.scripted }),
        isChosen: true,
      }),
    );
    if (!hasChance) await checkSteady(each, own, new Standard(suite), solution);
    recordings.set(name, [...blind, ...own]);
  }
  return { ...suite, recordings: Object.fromEntries(recordings), unreached };
}
