import { HIT, MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import { commonest } from "../../judge/commonest.js";
import type { ScreenReader } from "../../judge/screen.js";
import type { Transcript } from "../../model/program.js";

/** A bar that is drawn with some symbol other than its length. */
export const UNSIZED_BAR = "#";

/**
 * Learns a program's own symbols from sample games, and returns their translation into the
 * handout's. Unknown cells are what a game starts with; most guesses miss.
 */
export function symbolsIn(
  samples: readonly Transcript[],
  reader: ScreenReader,
  placingTurns: number,
): (board: string) => string {
  const boardsIn = (from: number, to?: number): string[] =>
    samples.flatMap(({ turns }) => turns.slice(from, to).flatMap((turn) => reader.read(turn).boards));
  const marksIn = (boards: readonly string[], except: string): string[] =>
    [...boards.join("")].filter((mark) => !`123456789${except}`.includes(mark));
  const unknown = commonest(marksIn(boardsIn(0, placingTurns + 1), "")) ?? UNKNOWN;
  const bar = commonest(marksIn(boardsIn(0, placingTurns - 1), unknown)) ?? "";
  const inBattle = boardsIn(placingTurns + 1);
  const misses = new Set(inBattle.slice(-2).map((board) => commonest(marksIn([board], unknown + bar))));
  const usual = commonest(marksIn(inBattle, unknown + bar)) ?? MISS;
  // With `$` for a miss on one board only, the marks are untrue rather than in a style of their own.
  const miss = usual === HIT && misses.has(MISS) ? MISS : usual;
  if (unknown === UNKNOWN && miss === MISS && (bar === "" || bar === HIT))
    return (board) => board.replace(/[^.+$1-9]/g, HIT);
  const known = new Map([
    [bar, UNSIZED_BAR],
    [miss, MISS],
    [unknown, UNKNOWN],
  ]);
  return (board) => board.replace(/[^1-9]/g, (mark) => known.get(mark) ?? HIT);
}
