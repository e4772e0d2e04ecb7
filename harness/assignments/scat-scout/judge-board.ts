import { type Cell, nameOf } from "../../../reference/grid.js";
import { flood, HIDDEN, SCAT, type Yard } from "../../../reference/scat-scout/yard.js";
import { boardsExhibit, differingCells, withMarks } from "../../judge/boards.js";
import { plural } from "../../model/wording.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Hearing, Move } from "./hearing.js";
import { countsHint, shortFloodHint } from "./hints.js";

/** Checks the digits in `cells` against the yard. */
export function judgeCounts(hearing: Hearing, move: Move, view: string, cells: readonly Cell[]): void {
  const { yard } = hearing;
  if (!yard) return;
  const digits = cells.filter(
    (cell) => view[cell] !== HIDDEN && view[cell] !== SCAT && yard.marks[cell] !== SCAT,
  );
  if (digits.some((cell) => yard.marks[cell] !== "0")) hearing.saw(SEEN.digits);
  for (const cell of digits) if (Number(yard.marks[cell]) >= 4) hearing.saw(`a count of ${yard.marks[cell]}`);
  const wrong = digits.filter((cell) => view[cell] !== yard.marks[cell]);
  const cell = wrong.includes(move.cell) ? move.cell : wrong[0];
  if (cell === undefined) return;
  hearing.charge("counts", "wrong count", move, () => ({
    summary:
      `Cell ${nameOf(yard.grid, cell)} shows ${view[cell]}, but there is scat in ${yard.marks[cell]} of the cells around it. ` +
      "The expected board also shows where that scat is.",
    hint: countsHint(hearing.knowledge, yard, view),
    exhibit: exhibitCounts(yard, view, wrong),
  }));
}

function exhibitCounts({ grid, marks }: Yard, view: string, wrong: readonly Cell[]) {
  const corrected = withMarks(view, wrong, (cell) => marks[cell]);
  const scat = wrong.flatMap((cell) => grid.neighbours[cell] ?? []).filter((cell) => marks[cell] === SCAT);
  const { expected } = boardsExhibit(
    grid.columns,
    withMarks(corrected, scat, () => SCAT),
    view,
  );
  return { ...boardsExhibit(grid.columns, corrected, view), expected };
}

/**
 * Checks what a safe step exposed. The flood is judged by the digits that the program itself
 * shows, so that wrong counts are not charged a second time. False when the program now has
 * more exposed, or less, than any count of cells could allow for.
 */
export function judgeReveal(
  hearing: Hearing,
  move: Move,
  before: string,
  view: string,
  changed: readonly Cell[],
): boolean {
  const { grid, yard } = hearing;
  const { cell: stepped } = move;
  const isScat = (cell: Cell): boolean => view[cell] === SCAT || yard?.marks[cell] === SCAT;
  const isZero = (cell: Cell): boolean => view[cell] === "0" && !isScat(cell) && before[cell] === HIDDEN;
  const reached = flood(grid, stepped, isZero);
  // A wrong zero leads the starter's flood into scat, and on through it.
  const meetsScat = reached.length > 1 && reached.some(isScat);
  const allowed = new Set(meetsScat ? flood(grid, stepped, (cell) => isZero(cell) || isScat(cell)) : reached);
  const missing = reached.filter((cell) => view[cell] === HIDDEN && (cell === stepped || !isScat(cell)));
  const lost = changed.filter((cell) => view[cell] === HIDDEN);
  const extra = changed.filter((cell) => before[cell] === HIDDEN && !allowed.has(cell));
  if (missing.length + lost.length + extra.length === 0) return !meetsScat;

  // The digits may be drawn wrongly while the flood follows the right ones.
  const due =
    yard &&
    flood(grid, stepped, (cell) => yard.marks[cell] === "0").filter((cell) => before[cell] === HIDDEN);
  if (due?.length === changed.length && due.every((cell) => changed.includes(cell))) return true;

  const name = nameOf(grid, stepped);
  const charge = (kind: string, summary: string, hint: () => string | undefined): void => {
    const explain = () => {
      const digit = (cell: Cell): string =>
        view[cell] === HIDDEN ? (yard?.marks[cell] ?? "?") : (view[cell] ?? "?");
      const region = before[stepped] === HIDDEN ? flood(grid, stepped, (cell) => digit(cell) === "0") : [];
      const expected = withMarks(
        before,
        region.filter((cell) => !isScat(cell)),
        digit,
      );
      return { summary, hint: hint(), exhibit: boardsExhibit(grid.columns, expected, view) };
    };
    // With the yard unknown, the cell may really be scat, or lie beside a wrong zero.
    hearing.charge("reveal", kind, move, explain, yard ? undefined : ["counts", "loss"]);
  };
  const list = (cells: readonly Cell[]): string =>
    `${plural(cells.length, "cell")} (${cells.length > 1 ? "such as " : ""}${nameOf(grid, cells[0] ?? 0)})`;
  if (lost.length > 0) {
    charge(
      "hides cells again",
      `After the step on ${name}, your board hides ${list(lost)} that it showed before.`,
      () => "Once a cell is exposed it stays exposed. Look for where the exposed cells are reset or toggled.",
    );
  } else if (missing.includes(stepped)) {
    charge(CAUSE.refusedStep, `After the step on ${name}, that cell is still hidden.`, () => undefined);
  } else if (extra.length > 0 && extra.every((cell) => view[cell] === SCAT)) {
    charge(
      CAUSE.scatShown,
      `After the step on ${name}, your board shows scat while the game goes on.`,
      () => "Scat appears only on the final board.",
    );
  } else if (extra.length > 0 && isZero(stepped)) {
    charge(
      CAUSE.wideFlood,
      `The step on the zero at ${name} exposed ${list(extra)} outside its region.`,
      () => "A flood exposes a cell with a number, but does not go on from it.",
    );
  } else if (extra.length > 0) {
    charge(
      CAUSE.wideStep,
      `The step on ${name} should change no other cell, but it exposed ${list(extra)}.`,
      () => undefined,
    );
  } else {
    charge(
      "the flood stops short",
      `The step on the zero at ${name} left ${list(missing)} hidden next to an exposed zero.`,
      () => shortFloodHint(grid, view, missing, yard),
    );
  }
  return lost.length + extra.length === 0 && !meetsScat;
}

/** Checks the board of a game that has ended. */
export function judgeFinalBoard(hearing: Hearing, move: Move): void {
  const { grid, yard, knowledge } = hearing;
  const { view, screen } = move;
  if (!view && (screen.isGarbled || !hearing.showsBoards)) {
    hearing.unreadable();
    return;
  }
  const charge = (kind: string, summary: string, excusedBy?: string[]): void => {
    const exhibit = view && yard ? boardsExhibit(grid.columns, yard.marks, view) : undefined;
    hearing.charge("final-board", kind, move, () => ({ summary, exhibit }), excusedBy);
  };
  if (!view) charge("no final board", "The game ended without showing the yard.");
  else if (view.includes(HIDDEN))
    charge("the final board hides cells", "The game ended, but its last board still hides some cells.");
  else if (yard) {
    const wrong = differingCells(view, yard.marks);
    // A digit that is right in play and wrong here is the final board's own fault.
    const isOwnFault = (cell: Cell): boolean =>
      !knowledge.trustsFinalBoards || hearing.digitInPlay(cell) === yard.marks[cell];
    if (wrong.some((cell) => view[cell] === SCAT || yard.marks[cell] === SCAT)) {
      charge(
        "the final board has scat in the wrong cells",
        "The final board does not show the scat where it is.",
      );
    } else if (wrong.some(isOwnFault)) {
      charge(
        "the final board has other digits",
        "The final board's digits are not the ones that stepping on those cells shows.",
        ["counts"],
      );
    } else judgeCounts(hearing, move, view, grid.cells);
    if (yard.marks.includes(SCAT)) hearing.saw(SEEN.finalBoard);
  }
}
