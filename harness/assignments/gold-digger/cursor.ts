import { distanceBetween } from "../../judge/boards.js";
import { remembered } from "../../judge/remembered.js";
import { asksToPlayAgain, questionOf, type Screen, type ScreenReader } from "../../judge/screen.js";
import type { Ending, Transcript } from "../../model/program.js";

/** The output after some numbers, with its boards in the handout's symbols and told apart. */
export interface Shown {
  readonly screen: Screen;
  readonly player: readonly string[];
  readonly computer: readonly string[];
  readonly turn: number;
  /** Unless it is waiting for more. */
  readonly ending: Ending | undefined;
}

/** The same few lines are typed in every game. */
const numbersIn = remembered((line: string) => line.trim().split(/\s+/).map(Number));
const NONE: readonly string[] = [];
const NAMES_A_RESULT = /\b(wins?|won|los[et]|winner|game over|congratulations)\b/i;

/** Walks through the numbers typed, however they were spread over lines, keeping the last sight of each board. */
export class Cursor {
  player: string;
  private computer: string;
  private waiting: number[] = [];
  private turn = 0;
  private isOver = false;
  /** Once the guessing has begun: how it asks for guesses and for a bar, and which board it prints first. */
  private battle: { asks: string; opens: string; isPlayerFirst: boolean } | undefined;

  constructor(
    private readonly transcript: Transcript,
    private readonly reader: ScreenReader,
    private readonly translate: (board: string) => string,
    blank: string,
  ) {
    this.player = this.computer = blank;
  }

  beginBattle({ screen, player }: Shown, opening: Shown): void {
    const isPlayerFirst = !player.includes(this.translate(screen.boards.at(-1) ?? ""));
    this.battle = { asks: wordsOf(screen), opens: wordsOf(opening.screen), isPlayerFirst };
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
      : this.hasMovedOn(screen)
        ? { kind: "exited" as const }
        : undefined;
    this.isOver = ending !== undefined;
    if (screen.boards.length === 0) return { screen, player: NONE, computer: NONE, turn, ending };
    const views = screen.boards.map(this.translate);
    const arePlayers = views.length === 1 && !mayShowBoth ? [true] : this.owners(views);
    const [player, computer] = [
      views.filter((_, n) => arePlayers[n]),
      views.filter((_, n) => !arePlayers[n]),
    ];
    this.player = player.at(-1) ?? this.player;
    if (mayShowBoth) this.computer = computer.at(-1) ?? this.computer;
    return { screen, player, computer, turn, ending };
  }

  /** The game is over although the program reads on: for a name, a key press or another game. */
  private hasMovedOn(screen: Screen): boolean {
    const { battle } = this;
    if (screen.text === "" || !battle || wordsOf(screen) === battle.asks) return false;
    const startsAgain = battle.opens !== "" && wordsOf(screen) === battle.opens;
    return (
      startsAgain ||
      asksToPlayAgain(screen) ||
      screen.prose.some((lines) => lines.some((line) => NAMES_A_RESULT.test(line)))
    );
  }

  /** For each board, whether it is the player's. Titles may be anything, so it goes by which it is more like. */
  private owners(views: readonly string[]): boolean[] {
    const owners = views.map((view, n) => {
      const lead = distanceBetween(view, this.computer) - distanceBetween(view, this.player);
      // Before the first bar both boards are blank; the player's is the one that stays close to that.
      return lead > 0 || (lead === 0 && (this.turn === 0 ? !/\d/.test(view) : n === 0));
    });
    const { battle } = this;
    return battle && owners.length === 2 && owners[0] === owners[1]
      ? [battle.isPlayerFirst, !battle.isPlayerFirst]
      : owners;
  }
}

/** A screen's question, less any numbers in it. */
export function wordsOf(screen: Screen): string {
  return questionOf(screen).replace(/\d/g, "");
}
