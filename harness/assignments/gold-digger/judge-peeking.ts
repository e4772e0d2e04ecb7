import { HIT } from "../../../reference/gold-digger/board.js";
import { type Cell, nameOf } from "../../../reference/grid.js";
import { boardsExhibit } from "../../judge/boards.js";
import type { Review } from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Habits } from "./hearing.js";
import type { Knowledge } from "./knowledge.js";
import { type Battle, computerGuesses, isGold, type Round } from "./rounds.js";

interface Opening {
  readonly transcript: Transcript;
  readonly battle: Battle;
  readonly round: Round;
  readonly cells: readonly Cell[];
}

const NOTHING: Review = { faults: [], saw: [] };
const KIND = "the computer peeks";
const CUT_SHORT = { criterion: "computer-turn", kind: "stops guessing after a hit" };
const HINT =
  "The computer may use only what it has been told, and it is told nothing until it has named all its guesses.";
/** An honest computer is this lucky less than once in a billion gradings. */
const STANDARD_DEVIATIONS = 6;

/** The computer's first salvo must not depend on where the player's bars lie. */
export function peekingJudge(
  knowledge: Knowledge,
  habits: Habits,
  played: readonly Transcript[],
): (transcript: Transcript) => Review {
  const { variation } = knowledge.reading;
  const openingOf = (transcript: Transcript): Opening | undefined => {
    const battle = knowledge.battleOf(transcript);
    const round =
      battle &&
      [battle.start, ...battle.rounds].find(
        (each) => computerGuesses(each).length > 0 || each.guesses.length >= variation.guesses,
      );
    return battle && round && !round.ending
      ? { transcript, battle, round, cells: computerGuesses(round) }
      : undefined;
  };
  const openings = played.flatMap((transcript) => openingOf(transcript) ?? []);
  const keyOf = ({ transcript: { game }, round }: Opening): string =>
    `${game.args}/${game.entropy}/${round.fresh}`;
  const firsts = new Map(openings.toReversed().map((opening) => [keyOf(opening), opening]));
  const names = (cells: readonly Cell[]): string => cells.map((cell) => nameOf(variation, cell)).join(", ");

  /** Cells that the other salvo has and this one lacks, unless a bar found whole could be hiding them. */
  const lacks = (own: Opening, other: Opening): boolean =>
    other.cells.some(
      (cell) =>
        !own.cells.includes(cell) &&
        !(habits.redrawsFoundBars && isGold(own.battle.layout[cell]) && own.cells.length < variation.guesses),
    );

  function againstTwin(opening: Opening): Review {
    const twin = firsts.get(keyOf(opening));
    if (!twin || twin.battle.layout === opening.battle.layout) return NOTHING;
    const saw = [SEEN.firstSalvo];
    if (!lacks(opening, twin) && !lacks(twin, opening)) return { faults: [], saw };
    // With no cell of its own, the shorter salvo was cut short rather than aimed.
    const isCutShort = !lacks(opening, twin) || !lacks(twin, opening);
    const explain = () => ({
      summary: `With the same start, the computer's first salvo was ${names(opening.cells)} against one fleet, and ${names(twin.cells)} against another.`,
      hint: isCutShort ? `It must make all ${variation.guesses} guesses, whatever they find.` : HINT,
      exhibit: {
        ...boardsExhibit(variation.columns, opening.round.playerAfter, twin.round.playerAfter, [
          "this game",
          "the second game",
        ]),
        wrong: [],
      },
    });
    const comparedWith = { ...twin.transcript, input: twin.transcript.input.slice(0, twin.round.turn) };
    const excusedBy = [
      CAUSE.unmarkedHits,
      CAUSE.fewGuesses,
      CAUSE.damagedBoard,
      ...(isCutShort ? ["secrecy"] : []),
    ];
    return {
      faults: [
        {
          ...(isCutShort ? CUT_SHORT : { criterion: "secrecy", kind: KIND }),
          turn: opening.round.turn,
          explain,
          comparedWith,
          excusedBy,
        },
      ],
      saw,
    };
  }

  // Without repeatable games: does it hit the fleet in front of it more often than the fleets of other games?
  const hitsOn = ({ cells }: Opening, { battle }: Opening): number =>
    cells.filter((cell) => isGold(battle.layout[cell])).length;
  const meanHits = (own: Opening): number =>
    openings.reduce((sum, other) => sum + hitsOn(own, other), 0) / openings.length;
  const hits = openings.reduce((sum, own) => sum + hitsOn(own, own), 0);
  const byChance = knowledge.isRepeatable ? hits : openings.reduce((sum, own) => sum + meanHits(own), 0);
  const isTooLucky = hits > byChance + STANDARD_DEVIATIONS * Math.sqrt(2 * byChance + 1);

  function againstChance({ round, cells }: Opening): Review {
    const found = cells.filter((cell) => round.playerAfter[cell] === HIT).length;
    const summary = `The computer's first salvo found ${found} cells of gold. In ${openings.length} games its first salvos found ${hits}, where chance gives about ${Math.round(byChance)}.`;
    const explain = () => ({
      summary,
      hint: HINT,
      exhibit: boardsExhibit(variation.columns, round.playerBefore, round.playerAfter, ["before", "after"]),
    });
    const faults =
      isTooLucky && found > byChance / openings.length
        ? [{ criterion: "secrecy", kind: KIND, turn: round.turn, explain }]
        : [];
    return { faults, saw: openings.length >= 20 ? [SEEN.firstSalvo] : [] };
  }

  return (transcript) => {
    const opening = openingOf(transcript);
    return !opening ? NOTHING : knowledge.isRepeatable ? againstTwin(opening) : againstChance(opening);
  };
}
