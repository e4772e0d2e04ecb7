import type { Cell, Grid } from "../../../reference/grid.js";
import type { Variation } from "../../../reference/scat-scout/variation.js";
import { HIDDEN, SCAT } from "../../../reference/scat-scout/yard.js";
import { commonest } from "../../judge/commonest.js";
import {
  asksToPlayAgain,
  questionOf,
  type Screen,
  type ScreenReader,
  screenReader,
} from "../../judge/screen.js";
import type { Ending, Game, Transcript } from "../../model/program.js";
import { cellFor, type Dialect, linesFor } from "./dialect.js";
import { announced } from "./messages.js";

/** One turn's output, with its boards in the handout's symbols. */
export interface Shown {
  readonly screen: Screen;
  readonly views: readonly string[];
  /** The board that shows how the game stands: of several at the end, the fullest. */
  readonly view: string | undefined;
  /** How many lines had been typed. */
  readonly turn: number;
  /** Unless it is waiting for the next move. */
  readonly ending: Ending | undefined;
}

export interface Step extends Shown {
  /** Undefined for bad input. */
  readonly cell: Cell | undefined;
}

/** A transcript as a game of Scat Scout. */
export interface Play {
  readonly opening: Shown;
  /** What followed the first line, whatever the dialect makes of that line. */
  readonly reply: Shown | undefined;
  readonly steps: readonly Step[];
}

/** What one program's boards and moves look like. */
export interface Reading {
  readonly variation: Variation;
  readonly grid: Grid;
  readonly dialect: Dialect;
  readonly reader: ScreenReader;
  readonly linesPerMove: number;
  viewsIn(output: string): readonly string[];
  read(transcript: Transcript): Play;
  game(launch: Pick<Game, "args" | "entropy">, cells: readonly Cell[]): Game;
}

/** Learns the program's symbols from the sample games. */
export function readingFor(
  variation: Variation,
  grid: Grid,
  dialect: Dialect,
  samples: readonly Transcript[],
): Reading {
  const reader = screenReader(variation);
  const translate = symbolsIn(samples, reader);
  const linesPerMove = dialect.type(0, 0).length;
  const plays = new WeakMap<Transcript, Play>();

  function shown({ turns, ending: last }: Transcript, from: number, turn: number): Shown {
    const screen = reader.read(from === turn ? (turns[turn] ?? "") : turns.slice(from, turn + 1).join("\n"));
    const views = screen.boards.map(translate);
    const hasEnded = turn === turns.length - 1 && last.kind !== "waiting";
    const ending = hasEnded
      ? last
      : offersAnotherGame(screen, views)
        ? { kind: "exited" as const }
        : undefined;
    const view = views.findLast((marks) => marks.includes(HIDDEN) !== Boolean(ending)) ?? views.at(-1);
    return { screen, views, view, turn, ending };
  }

  function offersAnotherGame(screen: Screen, views: readonly string[]): boolean {
    if (questionOf(screen) === variation.wording.prompt || !asksToPlayAgain(screen)) return false;
    return (
      views.some((marks) => !marks.includes(HIDDEN)) ||
      announced(variation.wording, screen.prose.flat()) !== undefined
    );
  }

  function read(transcript: Transcript): Play {
    const { input } = transcript;
    const steps: Step[] = [];
    const reply = dialect.fault && input.length > 0 ? shown(transcript, 1, 1) : undefined;
    for (
      let at = dialect.dropsFirst ? 1 : 0;
      at < input.length && !steps.at(-1)?.ending;
      at += linesPerMove
    ) {
      const turn = Math.min(at + linesPerMove, input.length);
      if (turn < at + linesPerMove && transcript.ending.kind === "waiting") break;
      const { screen, views, view, ending } = shown(transcript, dialect.repeats ? turn : at + 1, turn);
      steps.push({ screen, views, view, turn, ending, cell: cellFor(grid, dialect, input.slice(at, turn)) });
    }
    return { opening: shown(transcript, 0, 0), reply, steps };
  }

  return {
    ...{ variation, grid, dialect, reader, linesPerMove },
    viewsIn: (output) => reader.read(output).boards.map(translate),
    game: ({ args, entropy }, cells) => ({ args, entropy, input: linesFor(grid, dialect, cells) }),
    read(transcript) {
      const play = plays.get(transcript) ?? read(transcript);
      plays.set(transcript, play);
      return play;
    },
  };
}

/** Hidden cells are what a game starts with. A space is a zero, and where play shows no 0, so is the other symbol that it shows. */
function symbolsIn(samples: readonly Transcript[], reader: ScreenReader): (board: string) => string {
  const boardsIn = (turns: readonly string[]): string =>
    turns.flatMap((turn) => reader.read(turn).boards).join("");
  const first = boardsIn(samples.flatMap(({ turns }) => turns.slice(0, 1)));
  const inPlay = boardsIn(
    samples.flatMap(({ turns, ending }) => turns.slice(1, ending.kind === "waiting" ? undefined : -1)),
  );
  const all = boardsIn(samples.flatMap(({ turns }) => turns));
  const symbols = (marks: string, except: string): string[] =>
    [...marks].filter((mark) => !`0123456789${except}`.includes(mark));
  const hidden = commonest(symbols(first || inPlay, "")) ?? HIDDEN;
  const zero = inPlay.includes("0")
    ? "0"
    : (commonest(symbols(inPlay, hidden + SCAT)) ??
      (all.includes("0") ? "0" : commonest(symbols(all, hidden + SCAT))));
  // No count can be 9, so a program with no other mark for scat uses that.
  const digits = all.includes(SCAT) ? "0-9" : "0-8";
  const unusual = new RegExp(hidden === HIDDEN ? `[^.*${digits}]` : `[^${digits}]`, "g");
  return (board) =>
    board.replace(unusual, (mark) => (mark === hidden ? HIDDEN : mark === zero || mark === " " ? "0" : SCAT));
}
