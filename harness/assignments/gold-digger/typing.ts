import type { Place } from "../../../reference/gold-digger/fleet.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";
import { type Cell, positionOf } from "../../../reference/grid.js";

/** How one program wants its numbers. The excerpt lost its line breaks, so it allows the first two layouts. */
export interface Typing {
  readonly layout: "a guess on each line" | "a salvo on each line" | "a number on each line";
  /** It refuses a bar that starts on another without asking for the direction. */
  readonly refusesEarly: boolean;
  /** It takes a guess's column first. That is charged, but the rest can be judged all the same. */
  readonly swapsGuesses: boolean;
}

export const HANDOUT_TYPING: Typing = {
  layout: "a guess on each line",
  refusesEarly: false,
  swapsGuesses: false,
};

/** A try at placing a bar. */
export interface Try extends Place {
  readonly startsOnBar?: boolean;
}

export function placingLines({ layout, refusesEarly }: Typing, tries: readonly Try[]): string[] {
  return tries.flatMap(({ row, column, vertical, startsOnBar }) => [
    ...(layout === "a number on each line" ? [`${row}`, `${column}`] : [`${row} ${column}`]),
    ...(refusesEarly && startsOnBar ? [] : [vertical ? "1" : "0"]),
  ]);
}

export function guessingLines(
  variation: Variation,
  { layout, swapsGuesses }: Typing,
  cells: readonly Cell[],
): string[] {
  const guesses = cells.map((cell) => {
    const [row, column] = positionOf(variation, cell);
    return swapsGuesses ? `${column} ${row}` : `${row} ${column}`;
  });
  if (layout === "a guess on each line") return guesses;
  if (layout === "a number on each line") return guesses.flatMap((guess) => guess.split(" "));
  const size = variation.guesses;
  return Array.from({ length: Math.floor(guesses.length / size) }, (_, n) =>
    guesses.slice(n * size, (n + 1) * size).join(" "),
  );
}
