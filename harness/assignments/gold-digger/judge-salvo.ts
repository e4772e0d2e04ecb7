import { HIT, MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import { type Cell, nameOf } from "../../../reference/grid.js";
import { boardsExhibit, differingCells, withMarks } from "../../judge/boards.js";
import { plural } from "../../model/wording.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Hearing } from "./hearing.js";
import type { Guess } from "./reading.js";
import { isGold, type Round } from "./rounds.js";

/** Judges what the player's guesses did to the computer's board. False when that board can no longer be trusted. */
export function judgeSalvo(hearing: Hearing, round: Round, guessed: ReadonlySet<Cell>): boolean {
  // The last output may show anything.
  if (round.ending) return true;
  const { grid, variation } = hearing;
  const { computerBefore: before, computerAfter: after } = round;
  const changed = differingCells(before, after);
  const missing = round.computer.length === 0 ? [] : round.fresh.filter((cell) => after[cell] === UNKNOWN);
  const erased = changed.filter((cell) => after[cell] === UNKNOWN && guessed.has(cell));
  const unasked = changed.filter((cell) => !guessed.has(cell) && after[cell] !== UNKNOWN);
  const flipped = changed.filter(
    (cell) =>
      guessed.has(cell) &&
      before[cell] !== UNKNOWN &&
      after[cell] !== UNKNOWN &&
      isGold(before[cell]) !== isGold(after[cell]),
  );
  const charge = (criterion: string, kind: string, summary: string, hint?: string): false => {
    const explain = () => {
      const chart = hearing.knowledge.chartFor(hearing.transcript.game);
      const due = (cell: Cell): string | undefined =>
        missing.includes(cell) ? (chart?.[cell]?.replace(UNKNOWN, "?") ?? "?") : before[cell];
      return {
        summary,
        hint,
        exhibit: boardsExhibit(
          grid.columns,
          withMarks(after, [...missing, ...erased, ...unasked, ...flipped], due),
          after,
        ),
      };
    };
    hearing.charge(criterion, kind, round, explain);
    return false;
  };
  const name = (cells: readonly Cell[]): string => nameOf(grid, cells[0] ?? 0);

  if (missing.length > 0) {
    const isLast = missing.length === 1 && missing[0] === round.guesses.at(-1)?.cell;
    const hint = isLast ? "It is the last guess of the salvo. Check the bounds of your loop." : undefined;
    return charge(
      "salvo",
      CAUSE.unmarkedGuess,
      `The guess ${name(missing)} is not marked on the computer's board.`,
      hint,
    );
  }
  if (hearing.knowledge.reading.typing.swapsGuesses && round.fresh.length > 0) {
    const summary = "Your program marks each guess with its row and column swapped.";
    hearing.charge("salvo", "rows and columns swapped", round, () => ({
      summary,
      hint: "The first number is the row, and the second is the column.",
    }));
  }
  if (erased.length > 0)
    return charge(
      "salvo",
      "earlier guesses are forgotten",
      `The mark at ${name(erased)} has gone from the computer's board.`,
    );
  if (unasked.some((cell) => after[cell] === MISS)) {
    return charge(
      "salvo",
      CAUSE.unaskedMark,
      `Cell ${name(unasked.filter((cell) => after[cell] === MISS))} is marked, but was never guessed.`,
    );
  }
  if (flipped.length > 0) {
    const isRepeat = round.guesses.some(({ cell }) => cell === flipped[0]);
    const summary = `Cell ${name(flipped)} showed ${before[flipped[0] ?? 0]} before, and now shows ${after[flipped[0] ?? 0]}.`;
    return charge(
      "computer-fleet",
      "a hit or a miss changes",
      summary,
      isRepeat ? "Guessing a cell again must not change it." : undefined,
    );
  }
  if (unasked.length > 0)
    charge(
      "secrecy",
      "shows unfound gold",
      `The computer's board shows gold at ${name(unasked)}, which was never guessed.`,
    );
  if (round.computer.length > 0 && round.guesses.length >= variation.guesses) hearing.saw(SEEN.salvo);
  if (round.guesses.length > round.fresh.length) hearing.saw("a repeated guess");
  return true;
}

/** Judges when the answer came. `count` is the number of guesses typed in this turn so far. */
export function judgeTiming(hearing: Hearing, round: Round, count: number): boolean {
  const { guesses: size } = hearing.variation;
  const hasNews = round.computerAfter !== round.computerBefore || round.playerAfter !== round.playerBefore;
  if (count < size && hasNews && !round.ending) {
    hearing.charge("salvo", CAUSE.earlyAnswer, round, () => ({
      summary: `Your program answered after ${plural(count, "guess", "guesses")}.`,
      hint: `Read all ${size} guesses first, and only then mark them.`,
    }));
    return false;
  }
  return judgeSilence(
    hearing,
    round.guesses.slice(0, -1),
    round.fresh.filter((cell) => cell !== round.guesses.at(-1)?.cell),
  );
}

/** Guesses that got no boards in answer. A repeated guess may be asked again, so only fresh ones count. */
export function judgeSilence(hearing: Hearing, guesses: readonly Guess[], fresh: readonly Cell[]): boolean {
  const { guesses: size } = hearing.variation;
  const told = guesses.slice(0, size - 1).find(tellsResult);
  if (told) {
    const summary = "Your program told the result of a guess before the salvo was complete.";
    hearing.charge("salvo", CAUSE.earlyAnswer, told, () => ({ summary }));
    return false;
  }
  const last = guesses.find(({ cell }) => cell !== undefined && cell === fresh[size - 1]);
  if (!last) return true;
  if (last.screen.isGarbled) hearing.unreadable();
  else
    hearing.charge("salvo", CAUSE.noAnswer, last, () => ({
      summary: `After ${size} guesses your program showed no boards, and waited for more.`,
    }));
  return false;
}

function tellsResult({ screen }: Guess): boolean {
  return (
    screen.text !== "" &&
    screen.prose
      .flat()
      .some(
        (line) =>
          /\b(hit|gold found|found gold)\b/i.test(line) !==
          /\b(miss(ed)?|no gold|nothing there)\b/i.test(line),
      )
  );
}

/** A length may show only on a bar that is wholly found. */
export function judgeLengths(hearing: Hearing, round: Round, guessed: ReadonlySet<Cell>): void {
  const { grid } = hearing;
  const { computerAfter: view, computerBefore } = round;
  const fresh = differingCells(computerBefore, view).filter(
    (cell) => guessed.has(cell) && isGold(view[cell]),
  );
  const runThrough = (cell: Cell, step: number, holds: (other: Cell) => boolean): number => {
    const reach = (direction: number): number => {
      let count = 0;
      for (
        let at = cell;
        grid.neighbours[at]?.includes(at + direction) && holds(at + direction);
        at += direction
      )
        count++;
      return count;
    };
    return 1 + reach(step) + reach(-step);
  };
  const longestRun = (cell: Cell): number =>
    Math.max(
      ...[1, grid.columns].map((step) =>
        runThrough(cell, step, (other) => guessed.has(other) && isGold(view[other])),
      ),
    );
  if (fresh.some((cell) => longestRun(cell) === 1)) hearing.saw(SEEN.partlyFound);
  const early = fresh.filter((cell) => longestRun(cell) < Number(view[cell]));
  if (early.length === 0 || round.ending) return;
  const explain = () => ({
    summary: `Cell ${nameOf(grid, early[0] ?? 0)} shows its bar's length, though only part of the bar has been found.`,
    hint: `A partly found bar is shown with ${HIT}.`,
    exhibit: boardsExhibit(
      grid.columns,
      withMarks(view, early, () => HIT),
      view,
    ),
  });
  // A bar that another has cut short is wholly found with fewer cells than its digit says.
  hearing.charge(
    "secrecy",
    "shows a partly found bar's length",
    round,
    explain,
    view.includes(HIT) ? ["computer-fleet"] : undefined,
  );
}
