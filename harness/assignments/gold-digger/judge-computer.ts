import { HIT, MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import type { Bar } from "../../../reference/gold-digger/fleet.js";
import { type Cell, nameOf } from "../../../reference/grid.js";
import { boardsExhibit, differingCells, withMarks } from "../../judge/boards.js";
import { plural } from "../../model/wording.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Hearing } from "./hearing.js";
import { type Battle, computerGuesses, isGold, isMarked, type Round } from "./rounds.js";

/** The computer's progress against the player's bars. */
export class Siege {
  private readonly gold: readonly Cell[];
  private readonly found = new Set<Cell>();
  /** Bars that may have been found within one salvo, and drawn again as if untouched. */
  private readonly perhaps = new Set<Bar>();

  constructor(
    private readonly hearing: Hearing,
    private readonly battle: Battle,
  ) {
    this.gold = battle.bars.flat();
  }

  /** The player's gold that is certainly not found yet, and that may not be. */
  left(): { least: number; most: Cell[] } {
    const most = this.gold.filter((cell) => !this.found.has(cell));
    return { most, least: most.length - [...this.perhaps].reduce((sum, { length }) => sum + length, 0) };
  }

  /** Judges the changes on the player's board. False when that board can no longer be trusted. */
  judge(round: Round, isWholeTurn: boolean): boolean {
    const { hearing, battle } = this;
    const { grid, variation, habits } = hearing;
    const { playerBefore: before, playerAfter: after } = round;
    const changed = differingCells(before, after);
    const guesses = computerGuesses(round);
    const redrawn = battle.bars.filter(
      (bar) =>
        bar.some((cell) => before[cell] === HIT) && bar.every((cell) => after[cell] === battle.layout[cell]),
    );
    const count = guesses.length + redrawn.flat().filter((cell) => before[cell] !== HIT).length;
    const truth = (cell: Cell): string | undefined =>
      guesses.includes(cell) ? (isGold(battle.layout[cell]) ? HIT : MISS) : before[cell];
    const wrong = changed.filter(
      (cell) => after[cell] !== truth(cell) && !redrawn.some((bar) => bar.includes(cell)),
    );
    const charge = (kind: string, summary: string, expected: string, excusedBy?: string[]): false => {
      const captions: [string, string] | undefined = expected === before ? ["before", "after"] : undefined;
      hearing.charge(
        "computer-turn",
        kind,
        round,
        () => ({ summary, exhibit: boardsExhibit(grid.columns, expected, after, captions) }),
        excusedBy,
      );
      return false;
    };

    const [cell] = wrong;
    if (cell !== undefined) {
      const summary = guesses.includes(cell)
        ? `The computer's guess ${nameOf(grid, cell)} is marked ${after[cell]}, but there is ${isGold(battle.layout[cell]) ? "" : "no "}gold there.`
        : `On the player's board, cell ${nameOf(grid, cell)} changed from ${before[cell]} to ${after[cell]}.`;
      const kind = isMarked(after[cell]) ? "a guess is marked untruthfully" : CAUSE.damagedBoard;
      return charge(
        kind,
        summary,
        withMarks(after, wrong, truth),
        battle.isLayoutRight ? undefined : ["placement"],
      );
    }
    for (const hit of [...guesses.filter((each) => after[each] === HIT), ...redrawn.flat()])
      this.found.add(hit);
    if (count > variation.guesses && !(round.ending && redrawn.length > 0)) {
      return charge("makes too many guesses", `The computer guessed ${count} cells in one turn.`, before, [
        CAUSE.computerFirst,
        CAUSE.noAnswer,
      ]);
    }
    if (this.found.size > 0) hearing.saw(SEEN.computerHit);
    for (const bar of habits.redrawsFoundBars ? battle.bars : []) {
      if (bar.length <= variation.guesses - count && !bar.some((each) => this.found.has(each)))
        this.perhaps.add(bar);
    }
    for (const bar of this.perhaps) if (bar.some((each) => this.found.has(each))) this.perhaps.delete(bar);

    if (!isWholeTurn || round.ending || round.player.length === 0 || count >= variation.guesses) return true;
    const few = `The computer's turn left ${plural(count, "new mark")} on the player's board`;
    if (habits.guessesTooFew) {
      charge(
        CAUSE.fewGuesses,
        `${few}. No turn of any game left ${variation.guesses}: it guesses too few cells, or always repeats one.`,
        before,
        [CAUSE.earlyAnswer],
      );
    } else if (habits.hidesHits && !after.includes(HIT) && after.includes(UNKNOWN)) {
      charge(CAUSE.unmarkedHits, `${few}. In no game was a hit ever marked with ${HIT}.`, before);
    }
    return !habits.hidesHits;
  }
}
