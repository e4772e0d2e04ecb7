import type { Ending, Transcript } from "../../model/program.js";
import { remembered } from "../../model/remembered.js";
import type { Screen } from "../screen/screen.js";
import type { Profile } from "./profile.js";

/** The output that followed some input. */
export interface Shown {
  readonly screen: Screen;
  /** Its boards, in the handout's symbols. */
  readonly views: readonly string[];
  /** How many lines had been typed. */
  readonly turn: number;
  /** The numbers that it follows. They are too few only when the program stopped on the way. */
  readonly numbers: readonly number[];
  /** How often the program has drawn on chance so far, where its draws were recorded. */
  readonly drawn: number;
  /** Unless it is waiting for the next move. */
  readonly ending: Ending | undefined;
}

/** The same few lines are typed in every game. */
const numbersIn = remembered((line: string) =>
  line
    .trim()
    .split(/[\s,]+/)
    .map(Number),
);

/** Walks through a game by the numbers typed, however they were spread over lines. */
export class Cursor {
  private waiting: number[] = [];
  private turn = 0;
  private drawn = 0;
  private repeated = 0;
  private isOver = false;

  constructor(
    private readonly profile: Profile,
    private readonly transcript: Transcript,
  ) {}

  /** What came before any input. */
  opening(): Shown {
    return this.show(0, [], () => false);
  }

  /**
   * The next numbers, and the output since the last. Undefined once the game is over, and at a line that is not
   * numbers. `isClosing` says whether a screen means that the game is over.
   */
  take(
    count: number,
    isClosing = ({ question }: Screen) => this.profile.closingQuestions.has(question),
  ): Shown | undefined {
    const { input, ending } = this.transcript;
    const from = this.turn + Number(this.waiting.length === 0);
    if (this.isOver) return undefined;
    while (this.waiting.length < count && this.turn < input.length) {
      const numbers = numbersIn(input[this.turn++] as string);
      if (!numbers.every(Number.isInteger)) return undefined;
      this.waiting.push(...numbers);
    }
    if (this.waiting.length < count && (ending.kind === "waiting" || from > this.turn)) return undefined;
    return this.show(from, this.waiting.splice(0, count), isClosing);
  }

  private show(from: number, numbers: readonly number[], isClosing: (screen: Screen) => boolean): Shown {
    const { turns, input, ending: last } = this.transcript;
    // Output belongs to the last number on its line.
    const to = this.turn - Number(this.waiting.length > 0);
    const screen = this.profile.screens.read(
      from === to ? (turns[to] as string) : turns.slice(from, to + 1).join("\n"),
    );
    const hasEnded = to === input.length && last.kind !== "waiting";
    const closing: Ending | undefined = from <= to && isClosing(screen) ? { kind: "exited" } : undefined;
    const ending = hasEnded ? last : closing;
    this.isOver = ending !== undefined;
    while ((this.transcript.draws?.[this.drawn]?.turn ?? Infinity) <= to) this.drawn++;
    while ((this.transcript.repeats?.[this.repeated] ?? Infinity) <= to) this.repeated++;
    const views = screen.boards.map(this.profile.translate);
    return { screen, views, turn: this.turn, numbers, ending, drawn: this.drawn + this.repeated };
  }
}
