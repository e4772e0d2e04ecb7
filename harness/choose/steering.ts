import { fractionOf, RAND } from "../judge/picks.js";
import type { Draw } from "../model/program.js";

type Range = readonly [least: number, most: number];

/** Values that are likelier than others to matter. */
export interface Clues {
  readonly numbers: readonly number[];
  readonly words: readonly string[];
}

/** What one game is steered by. */
export interface Bearings {
  /** The solution's literals. */
  readonly constants: Clues;
  /** The words that may be typed whole. One from a message would make the output hard to read for the judge too. */
  readonly commands: readonly string[];
  /** What the game that it is made from printed, and what that one drew. */
  readonly printed: Clues;
  readonly draws: readonly Draw[];
}

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** The share of games that spell a word, where they can. */
const SPELLING = 1 / 3;
const NUDGES = [-1, 0, 0, 0, 1];
/** A guess that is outside its recipe is followed by another, so many times. */
const GUESSES = 6;
/** Exactly 0 never comes up, and would fault `Math.ceil(Math.random() * 6)`. */
const LEAST_FRACTION = 1e-9;

export function cluesIn(text: string): Clues {
  return {
    numbers: [...new Set(text.match(/-?\d+(\.\d+)?/g))].map(Number),
    words: [...new Set(text.toLowerCase().match(/\p{L}+/gu))],
  };
}

/** Makes the choices of one game: at random, but mostly among the values at which a program changes course. */
export class Steering {
  /** What the game last printed that had a number in it. */
  private shown: readonly number[];
  private readonly numbers: number[] = [];
  private readonly words: string[] = [];
  /** How often it does again what it last did for a recipe. That makes runs, such as five right answers. */
  private readonly persistence: number;
  private readonly habits = new Map<object, number>();
  /** A word to spell out, where letters are typed one by one. */
  private readonly spelling: string[];

  constructor(
    private readonly random: () => number,
    private readonly bearings: Bearings,
  ) {
    this.shown = bearings.printed.numbers;
    this.persistence = this.pick([0, 0, 0.5, 0.9]);
    this.spelling = random() < SPELLING ? [...new Set(this.knownWord())] : [];
  }

  see(output: string): void {
    const { numbers } = cluesIn(output);
    if (numbers.length > 0) this.shown = numbers;
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  number(range: Range, places: number, old?: string): string {
    const scale = 10 ** places;
    const [least, most] = [Math.round(range[0] * scale), Math.round(range[1] * scale)];
    const { constants, printed, draws } = this.bearings;
    const constant = (): number => this.pick(constants.numbers);
    const typed = (): number => this.pick(this.numbers);
    const seen = (): number => this.pick(this.pick([this.shown, printed.numbers]));
    const before = (): number => (old === undefined ? typed() : Number(old));
    const any = (): number => (least + this.below(most - least + 1)) / scale;
    const ways = [
      any,
      constant,
      constant,
      seen,
      before,
      () => this.pick([...range, 0, -constant()]),
      ...[draws.at(-1), draws.at(-1), this.pick(draws)].map(
        (draw) => () => (least + placeOf(draw, most - least + 1)) / scale,
      ),
      () => constant() * (this.pick([Math.round(any() / constant()), constant(), 2, 3]) || 1),
      // What brings a sum or a product to a constant, or to another value of the game.
      () => before() + this.pick([-1, 1]) * (this.pick([constant, constant, typed])() - seen()),
      () => (before() * constant()) / seen(),
      () => this.pick([constant, seen, typed])() + this.pick([-1, -1, 1]) * this.pick([seen, typed])(),
      () => this.pick([constant() / typed(), constant() * typed(), seen() * seen()]),
    ];
    const value = this.guess(
      range,
      ways.map((way) => () => Math.round(way() * scale) + this.nudge()),
      (each) => least <= each && each <= most,
    );
    const number = (value ?? any() * scale) / scale;
    this.numbers.push(number);
    return number.toFixed(places);
  }

  word(range: Range, old?: string): string {
    const before = (): string => old ?? this.pick(this.words) ?? "";
    const madeOf = (letters: readonly string[]): string =>
      Array.from({ length: this.length(range) }, () => this.pick(letters)).join("");
    const command = (): string => this.pick(this.bearings.commands) ?? "";
    const backwards = (word: string): string => [...word].reverse().join("");
    const ways = [
      () => madeOf(LETTERS),
      () => madeOf([...this.knownWord()]),
      () => madeOf([this.pick(LETTERS), this.pick(["a", "z", this.pick(LETTERS)])]),
      command,
      () => this.pick([command() + before(), before() + command()]),
      () => this.pick([this.pick(this.words) ?? "", backwards(before())]),
      () => this.rearranged([...before()], () => this.pick([...this.knownWord(), ...LETTERS])).join(""),
      () => {
        const word = madeOf(LETTERS);
        return word.slice(0, Math.ceil(word.length / 2)) + backwards(word.slice(0, word.length >> 1));
      },
    ];
    const fits = (word: string): boolean =>
      /^[a-z]*$/.test(word) && range[0] <= word.length && word.length <= range[1];
    const letter = range[1] === 1 ? this.spelling.shift() : undefined;
    const word =
      letter !== undefined && fits(letter) ? letter : (this.guess(range, ways, fits) ?? madeOf(LETTERS));
    this.words.push(word);
    return word;
  }

  /** As a blind game would have it. */
  plainWord({ length }: string): string {
    return Array.from({ length }, () => this.pick(LETTERS)).join("");
  }

  option<T>(options: readonly T[]): T {
    const isSpelt = options.includes(this.spelling[0] as T);
    return isSpelt ? (this.spelling.shift() as T) : this.habitual(options, options);
  }

  /** Mostly short. */
  length([least, most]: Range): number {
    const constant = this.pick(this.bearings.constants.numbers) + this.nudge();
    const length = this.pick([least + this.below(3), least + this.below(6), least + this.below(9), constant]);
    const isAllowed = Number.isInteger(length) && least <= length && length <= most;
    return isAllowed ? length : least + this.below(most - least + 1);
  }

  /** With one item dropped, added, repeated or moved. */
  rearranged<T>(items: readonly T[], another: () => T): T[] {
    const [from, to] = [this.below(items.length), this.below(items.length + 1)];
    const [taken, rest] = [items.slice(from, from + 1), items.toSpliced(from, 1)];
    return this.pick([
      () => rest,
      () => items.toSpliced(to, 0, another()),
      () => items.toSpliced(from, 1, another()),
      () => items.toSpliced(to, 0, ...taken),
      () => rest.toSpliced(to, 0, ...taken),
    ])();
  }

  /** The fraction that prescribes another value for a draw. */
  redrawn({ range, value }: Draw): number {
    const { constants, printed, draws } = this.bearings;
    const constant = (): number => this.pick(constants.numbers);
    // A fraction is scaled by one constant before it is compared with another.
    const making = (whole: number): number =>
      fractionOf({ range: range || constant(), value: whole + this.pick(NUDGES) });
    const ways = [
      () => this.random(),
      () => fractionOf(this.pick(draws)),
      () => this.pick([LEAST_FRACTION, 1 - LEAST_FRACTION]),
      () => making(constant()),
      // Most ranges start at 1, and a draw counts from 0.
      () => making(constant() - 1),
      () => making(placeOf({ range, value }, constant()) + constant() - this.pick(printed.numbers)),
      () => (range > 0 ? making(value) : constant() + (this.random() - 0.5) / 100),
    ];
    return this.guess(draws, ways, (fraction) => fraction > 0 && fraction < 1) ?? this.random();
  }

  private guess<T>(recipe: object, ways: readonly (() => T)[], fits: (value: T) => boolean): T | undefined {
    for (let n = 0; n < GUESSES; n++) {
      const value = this.habitual(recipe, ways)();
      if (fits(value)) return value;
      this.habits.delete(recipe);
    }
    return undefined;
  }

  private habitual<T>(recipe: object, options: readonly T[]): T {
    const habit = this.habits.get(recipe) ?? this.below(options.length);
    this.habits.set(recipe, habit);
    return this.random() < this.persistence ? (options[habit] as T) : this.pick(options);
  }

  private nudge(): number {
    return this.random() < this.persistence ? 0 : this.pick(NUDGES);
  }

  private knownWord(): string {
    const { constants, printed } = this.bearings;
    return this.pick(this.pick([constants, printed]).words) ?? this.pick(constants.words) ?? "a";
  }
}

/** Which of so many values a draw stands for, as a secret does among the guesses. */
function placeOf(draw: Pick<Draw, "range" | "value"> | undefined, count: number): number {
  if (!draw) return Number.NaN;
  return draw.range === 0
    ? Math.floor(draw.value * count)
    : draw.range === RAND
      ? draw.value % count
      : draw.value;
}
