import { UNKNOWN } from "../../../reference/gold-digger/board.js";
import { type Bar, layBar, type Place } from "../../../reference/gold-digger/fleet.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";
import { type Cell, cellAt } from "../../../reference/grid.js";
import { type ScreenReader, screenReader } from "../../judge/screen.js";
import type { Transcript } from "../../model/program.js";
import { Cursor, type Shown, wordsOf } from "./cursor.js";
import { symbolsIn } from "./symbols.js";
import { placingLines, type Typing } from "./typing.js";

export interface Attempt extends Shown {
  /** Undefined when the direction was neither 0 nor 1, or was never read. */
  readonly place: Place | undefined;
  /** What came between the cell and the direction. */
  readonly asked: Shown | undefined;
  /** The bar that the rules lay here, and the bars before it; `bar` is undefined for a refusal. */
  readonly bar: Bar | undefined;
  readonly fleet: readonly Bar[];
  readonly startsBattle: boolean;
}

export interface Guess extends Shown {
  /** Undefined off the board. */
  readonly cell: Cell | undefined;
}

/** A transcript as a game of Gold Digger. */
export interface Play {
  readonly opening: Shown;
  readonly attempts: readonly Attempt[];
  /** What followed a last cell whose direction was never typed. */
  readonly asked?: Shown;
  /** The last attempt, once it has led to the guessing. */
  readonly battle: Attempt | undefined;
  readonly guesses: readonly Guess[];
}

export interface Reading {
  readonly variation: Variation;
  readonly typing: Typing;
  readonly reader: ScreenReader;
  readonly blank: string;
  read(transcript: Transcript): Play;
}

/** Learns the program's symbols from sample games, each of which opens with legal places only. */
export function readingFor(variation: Variation, typing: Typing, samples: readonly Transcript[]): Reading {
  const reader = screenReader(variation);
  const somewhere = { row: 0, column: 0, vertical: false };
  const translate = symbolsIn(
    samples,
    reader,
    placingLines(
      typing,
      variation.bars.map(() => somewhere),
    ).length,
  );
  const blank = UNKNOWN.repeat(variation.rows * variation.columns);
  const plays = new WeakMap<Transcript, Play>();
  const read = (transcript: Transcript): Play => {
    const play =
      plays.get(transcript) ?? readPlay(variation, typing, new Cursor(transcript, reader, translate, blank));
    plays.set(transcript, play);
    return play;
  };
  return { variation, typing, reader, blank, read };
}

function readPlay(variation: Variation, typing: Typing, cursor: Cursor): Play {
  const opening = cursor.show(0, false);
  const attempts: Attempt[] = [];
  const guesses: Guess[] = [];
  const asksForPlace = ({ screen }: Shown): boolean =>
    wordsOf(screen) !== "" && wordsOf(screen) === wordsOf(opening.screen);
  let fleet: readonly Bar[] = [];
  let battle: Attempt | undefined;

  while (!battle) {
    const before = cursor.player;
    const start = cursor.take(2, false);
    if (!start) break;
    const [row = -1, column = -1] = start.numbers;
    const isOver =
      start.shown.ending ||
      (typing.refusesEarly && fleet.flat().includes(cellAt(variation, row, column) ?? -1));
    const direction = isOver ? undefined : cursor.take(1, fleet.length === variation.bars.length - 1);
    if (!isOver && !direction) return { opening, attempts, asked: start.shown, battle, guesses };
    const [number = start.shown.ending ? -1 : 0] = direction?.numbers ?? [];
    const place = number === 0 || number === 1 ? { row, column, vertical: number === 1 } : undefined;
    const length = variation.bars[fleet.length];
    const bar = place && length ? layBar(variation, fleet, length, place) : undefined;
    const { shown } = direction ?? start;
    const showsBoth = shown.player.length > 0 && shown.computer.length > 0;
    const startsBattle =
      (showsBoth || (bar !== undefined && fleet.length === variation.bars.length - 1)) &&
      !asksForPlace(shown);
    const { screen, player, computer, turn, ending } = shown;
    const attempt: Attempt = {
      screen,
      player,
      computer,
      turn,
      ending,
      place,
      asked: direction && start.shown,
      bar,
      fleet,
      startsBattle,
    };
    attempts.push(attempt);
    if (bar) fleet = [...fleet, bar];
    // Past a try that went the wrong way, the lines typed no longer mean what they were meant to.
    if (attempt.player.length > 0 && (cursor.player !== before) !== Boolean(bar)) break;
    if (startsBattle && !bar) break;
    if (startsBattle) battle = attempt;
  }
  if (battle) cursor.beginBattle(battle, opening);
  for (let next = battle && cursor.take(2, true); next; next = cursor.take(2, true)) {
    const [row = -1, column = -1] = typing.swapsGuesses ? next.numbers.toReversed() : next.numbers;
    const { screen, player, computer, turn, ending } = next.shown;
    guesses.push({ screen, player, computer, turn, ending, cell: cellAt(variation, row, column) });
  }
  return { opening, attempts, battle, guesses };
}
