import { SCAT, scatIn, type Yard, yardFromSeed } from "../../../reference/scat-scout/yard.js";
import { boardsExhibit } from "../../judge/boards.js";
import type { Fault, Review } from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import type { Strictness } from "../built-in.js";
import { SEEN } from "./criteria.js";
import type { Deal, Knowledge } from "./knowledge.js";

/** Judges `seed`, whose faults show only when two games are compared. */
export function seedJudge(
  knowledge: Knowledge,
  played: readonly Transcript[],
  strict: Strictness,
): (transcript: Transcript) => Review {
  const { reading } = knowledge;
  const { grid, variation } = reading;
  const firstGames = new Map<string, Transcript>();
  for (const transcript of played) {
    const key = openingOf(transcript);
    if (!firstGames.has(key)) firstGames.set(key, transcript);
  }
  const deals = [...knowledge.deals.values()].filter(({ launch }) => launch.args.length > 0);
  const isMonotonous = repeatsYards(deals.map(({ yard }) => yard));

  const shortestEndingOn = (deal: Deal): Transcript | undefined =>
    played
      .filter(({ game, ending }) => knowledge.dealFor(game) === deal && ending.kind === "exited")
      .sort((a, b) => a.input.length - b.input.length)[0];

  /** Another run with the same seed and moves, and other entropy, showed another board. */
  function againstTwin(transcript: Transcript): Review {
    const twin = firstGames.get(openingOf(transcript));
    const isTwin =
      twin &&
      twin !== transcript &&
      (twin.game.entropy !== transcript.game.entropy || !knowledge.isRepeatable);
    const others = isTwin ? reading.read(twin).steps : [];
    const saw: string[] = [];
    for (const [n, { cell, view, turn }] of reading.read(transcript).steps.entries()) {
      const other = others[n]?.view;
      if (!twin || !view || !other || others[n]?.cell !== cell) break;
      saw.push(SEEN.sameSeed);
      if (view === other) continue;
      const explain = () => ({
        summary: `Two runs with the seed ${twin.game.args[0]} and the same moves showed different boards.`,
        hint: "Place the scat with the one generator that was given the seed, not with Math.random() or a new generator.",
        exhibit: boardsExhibit(grid.columns, other, view, ["one run", "another run"]),
      });
      const comparedWith = { ...twin, input: twin.input.slice(0, turn) };
      return {
        saw,
        faults: [{ criterion: "seed", kind: "the seed does not fix the yard", turn, explain, comparedWith }],
      };
    }
    return { saw, faults: [] };
  }

  /** A game that has ended shows the yard of another seed or, if that is asked for, not the handout's. */
  function againstOtherYards(transcript: Transcript, deal: Deal): Fault[] {
    const { game, input } = transcript;
    const { marks } = deal.yard;
    const play = reading.read(transcript);
    if (!play.steps.at(-1)?.ending || (knowledge.ownYard(play)?.yard.marks ?? marks) !== marks) return [];
    const double = isMonotonous
      ? deals.find((other) => other !== deal && other.yard.marks === marks)
      : undefined;
    const wanted = strict.yard ? yardFromSeed(grid, variation.oneIn, Number(game.args[0])).marks : marks;
    const fault = { criterion: "seed", turn: input.length };
    if (double) {
      const explain = () => ({
        summary: `The seeds ${game.args[0]} and ${double.launch.args[0]} give the same yard${marks.includes(SCAT) ? "" : ", with no scat in it"}.`,
        exhibit: boardsExhibit(grid.columns, marks, marks, [
          `seed ${double.launch.args[0]}`,
          `seed ${game.args[0]}`,
        ]),
      });
      return [
        {
          ...fault,
          kind: "different seeds give the same yard",
          explain,
          comparedWith: shortestEndingOn(double),
        },
      ];
    }
    const explain = () => ({
      summary: `The yard for the seed ${game.args[0]} is not the one that this course asks for.`,
      hint: `Go row by row, and place scat where the seeded generator's nextInt(${variation.oneIn}) is 0.`,
      exhibit: boardsExhibit(grid.columns, wanted, marks),
    });
    return wanted === marks ? [] : [{ ...fault, kind: "not the handout's yard", explain }];
  }

  return (transcript) => {
    if (transcript.game.args.length === 0) return { faults: [], saw: [] };
    const { faults, saw } = againstTwin(transcript);
    const deal = isMonotonous || strict.yard ? knowledge.dealFor(transcript.game) : undefined;
    return { faults: [...faults, ...(deal ? againstOtherYards(transcript, deal) : [])], saw };
  };
}

/** Yards with one or two scat are often alike by chance, so of those it asks only that there are several. */
function repeatsYards(yards: readonly Yard[]): boolean {
  const distinct = (among: readonly Yard[]): number => new Set(among.map(({ marks }) => marks)).size;
  const rich = yards.filter((yard) => scatIn(yard).length > 2);
  return distinct(rich) < 0.6 * rich.length || distinct(yards) < Math.min(4, yards.length / 2);
}

function openingOf({ game }: Transcript): string {
  return `${game.args}/${game.input[0]}`;
}
