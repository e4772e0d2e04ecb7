import { UNKNOWN } from "../../../reference/gold-digger/board.js";
import { type Bar, layBar, type Place } from "../../../reference/gold-digger/fleet.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";
import { type Cell, cellAt } from "../../../reference/grid.js";
import { distanceBetween } from "../../judge/boards.js";
import { remembered } from "../../judge/remembered.js";
import {
  asksToPlayAgain,
  questionOf,
  type Screen,
  type ScreenReader,
  screenReader,
} from "../../judge/screen.js";
import type { Ending, Transcript } from "../../model/program.js";
import { symbolsIn } from "./symbols.js";
import { placingLines, type Typing } from "./typing.js";

/** The output after some numbers, with its boards in the handout's symbols and told apart. */
export interface Shown {
  readonly screen: Screen;
  readonly player: readonly string[];
  readonly computer: readonly string[];
  readonly turn: number;
  /** Unless it is waiting for more. */
  readonly ending: Ending | undefined;
}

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
  for (let next = battle && cursor.take(2, true); next; next = cursor.take(2, true)) {
    const [row = -1, column = -1] = next.numbers;
    const { screen, player, computer, turn, ending } = next.shown;
    guesses.push({ screen, player, computer, turn, ending, cell: cellAt(variation, row, column) });
  }
  return { opening, attempts, battle, guesses };
}

function wordsOf(screen: Screen): string {
  return questionOf(screen).replace(/\d/g, "");
}

/** The same few lines are typed in every game. */
const numbersIn = remembered((line: string) => line.trim().split(/\s+/).map(Number));
const NONE: readonly string[] = [];

/** Walks through the numbers typed, however they were spread over lines, keeping the last sight of each board. */
class Cursor {
  player: string;
  private computer: string;
  private waiting: number[] = [];
  private turn = 0;
  private isOver = false;

  constructor(
    private readonly transcript: Transcript,
    private readonly reader: ScreenReader,
    private readonly translate: (board: string) => string,
    blank: string,
  ) {
    this.player = this.computer = blank;
  }

  /** The next numbers, and the output since the last. They are too few only when the program stopped on the way. */
  take(count: number, mayShowBoth: boolean): { numbers: number[]; shown: Shown } | undefined {
    const { input, ending } = this.transcript;
    const from = this.turn + Number(this.waiting.length === 0);
    if (this.isOver) return undefined;
    while (this.waiting.length < count && this.turn < input.length) {
      const numbers = numbersIn(input[this.turn++] ?? "");
      if (!numbers.every(Number.isInteger)) return undefined;
      this.waiting.push(...numbers);
    }
    if (this.waiting.length < count && (ending.kind === "waiting" || from > this.turn)) return undefined;
    const numbers = this.waiting.splice(0, count);
    return { numbers, shown: this.show(from, mayShowBoth) };
  }

  show(from: number, mayShowBoth: boolean): Shown {
    const { turn, transcript } = this;
    // Output belongs to the last number on its line.
    const to = turn - Number(this.waiting.length > 0);
    const screen = this.reader.read(
      from === to ? (transcript.turns[to] ?? "") : transcript.turns.slice(from, to + 1).join("\n"),
    );
    const hasEnded = to === transcript.input.length && transcript.ending.kind !== "waiting";
    const ending = hasEnded
      ? transcript.ending
      : screen.text !== "" && asksToPlayAgain(screen)
        ? { kind: "exited" as const }
        : undefined;
    this.isOver = ending !== undefined;
    if (screen.boards.length === 0) return { screen, player: NONE, computer: NONE, turn, ending };
    const [player, computer]: [string[], string[]] = [[], []];
    for (const view of screen.boards.map(this.translate)) {
      const isAlone = screen.boards.length === 1 && !mayShowBoth;
      const lead = isAlone ? 1 : distanceBetween(view, this.computer) - distanceBetween(view, this.player);
      // Before the first bar both boards are blank; the player's is the one that stays close to that.
      const isPlayers = lead > 0 || (lead === 0 && (turn === 0 ? !/\d/.test(view) : player.length === 0));
      (isPlayers ? player : computer).push(view);
      if (isPlayers) this.player = view;
      else if (mayShowBoth) this.computer = view;
    }
    return { screen, player, computer, turn, ending };
  }
}
