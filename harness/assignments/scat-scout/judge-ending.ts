import { type Cell, nameOf } from "../../../reference/grid.js";
import { flood, HIDDEN, SCAT, type Yard } from "../../../reference/scat-scout/yard.js";
import { boardsExhibit, withMarks } from "../../judge/boards.js";
import { alignLines, excerpt } from "../../judge/diff.js";
import type { Ending } from "../../model/program.js";
import type { Exhibit } from "../../model/verdict.js";
import { describeEnding, plural } from "../../model/wording.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Hearing, Move } from "./hearing.js";
import { sharedEdge } from "./hints.js";
import { judgeFinalBoard } from "./judge-board.js";
import { isIsolated } from "./terrain.js";

/** How the game stood before a move. */
export interface Standing {
  /** What the program's board showed. */
  readonly view: string;
  readonly earlier: readonly Cell[];
  /** False once the board has shown what no right flood could, which upsets any count of exposed cells. */
  readonly isOrderly: boolean;
}

export const MISSED_WIN = "the game goes on after the last clear cell";

/** A step in scat. True when the game ended as it should. */
export function judgeLoss(hearing: Hearing, move: Move, standing: Standing): boolean {
  const { grid, yard } = hearing;
  const { cell, ending } = move;
  const left = hiddenClear(hearing, standing.view).length;
  const isFirst = standing.earlier.length === 0;
  const said = hearing.announced(move);
  const charge = (kind: string, what: string, hint?: string, excusedBy?: string[]): false => {
    const summary = `The last move, ${nameOf(grid, cell)}, is scat, but your program ${what}.`;
    const exhibit = ending?.kind === "crashed" ? undefined : messageExhibit(hearing, move, "lost");
    hearing.charge("loss", kind, move, () => ({ summary, hint, exhibit }), excusedBy);
    return false;
  };

  hearing.saw(SEEN.loss);
  hearing.saw(isFirst ? "scat on the first step" : "a step in scat after a safe one");
  if (yard) hearing.saw(isIsolated(yard, cell) ? "a step in isolated scat" : "a step in clustered scat");
  if (left === 1) hearing.saw("a step in scat with one clear cell still hidden");
  if (!ending) {
    const hint = said === "lost" ? "Leave the game loop after the losing message." : undefined;
    return charge(
      said === "lost" ? "play goes on after a loss" : "a step in scat is missed",
      "asked for another move",
      hint,
      said || (move.view?.[cell] ?? HIDDEN) !== HIDDEN ? undefined : [CAUSE.refusedStep],
    );
  }
  if (ending.kind === "runaway" || !showsEnding(hearing, move)) {
    return charge("crashes or hangs on scat", describeEnding(ending), undefined, [
      CAUSE.stepStops,
      CAUSE.countingStops,
    ]);
  }
  judgeFinalBoard(hearing, move);
  if (said !== "won" && said !== "both") return true;
  const hint =
    left === 1 ? "One clear cell was still hidden. Test for scat before testing for a win." : undefined;
  // After a flood that ran into scat, a count of exposed cells can reach its goal on any move.
  return charge(
    "a loss is announced as a win",
    "said that the player won",
    hint,
    standing.isOrderly ? undefined : ["counts", "reveal"],
  );
}

/** A safe step after which the program no longer asks for a move. True when it was a proper win. */
export function judgeStop(
  hearing: Hearing,
  move: Move,
  standing: Standing,
  yard: Yard,
  ending: Ending,
): boolean {
  const name = nameOf(yard.grid, move.cell);
  const left = leftAfter(hearing, move, standing, yard);
  const said = hearing.announced(move);
  const isFlood = yard.marks[move.cell] === "0" || move.view?.[move.cell] === "0";
  if (ending.kind === "runaway" || !showsEnding(hearing, move)) {
    if (left.length > 0) chargeStoppedStep(hearing, move, ending);
    else {
      const summary = `The step on ${name} wins the game, but your program ${describeEnding(ending)}.`;
      hearing.charge("win", "crashes or hangs on the winning step", move, () => ({ summary }), [
        CAUSE.stepStops,
        CAUSE.countingStops,
      ]);
    }
    return false;
  }

  if (left.length === 0) {
    judgeFinalBoard(hearing, move);
    if (yard.marks.includes(SCAT)) hearing.saw(SEEN.win);
    hearing.saw(isFlood ? "a win by a flood" : "a win by a single cell");
    if (!isFlood) hearing.saw(`${name} left until last`);
    if (said !== "lost" && said !== "both") return true;
    const summary = `The step on ${name} exposed the last clear cell, but your program said that the player lost.`;
    const explain = () => ({ summary, exhibit: messageExhibit(hearing, move, "won") });
    hearing.charge("win", "a win is announced as a loss", move, explain, [
      CAUSE.safeStepLoses,
      ...(isFlood ? ["counts", CAUSE.wideFlood] : []),
    ]);
    return false;
  }

  // The final board hides what the last step really exposed, so a fault elsewhere may be the cause.
  const excusedBy = !standing.isOrderly
    ? ["counts", "reveal"]
    : isFlood
      ? ["counts", CAUSE.wideFlood, CAUSE.scatShown]
      : [CAUSE.wideStep, ...(move.view?.[move.cell] === yard.marks[move.cell] ? [] : ["counts"])];
  if (said === "lost") {
    const summary = `The last move, ${name}, is clear, but your program said that the player lost.`;
    const [row, column] = name.split(" ").map(Number);
    const isMirrored = yard.marks[(column ?? 0) * yard.grid.columns + (row ?? 0)] === SCAT;
    const hint = isMirrored
      ? `There is scat at ${column} ${row}. The row and the column may be swapped in your test for scat.`
      : undefined;
    hearing.charge(
      "loss",
      CAUSE.safeStepLoses,
      move,
      () => ({ summary, hint, exhibit: messageExhibit(hearing, move, "prompt") }),
      excusedBy,
    );
    return false;
  }
  const explain = () => {
    const edge = left.length > 1 ? sharedEdge(yard.grid, left) : undefined;
    const hasRepeats =
      standing.view[move.cell] !== HIDDEN || new Set(standing.earlier).size < standing.earlier.length;
    return {
      summary: `Your program ended the game after the step on ${name}, with ${plural(left.length, "clear cell")} still hidden (${nameOf(yard.grid, left[0] ?? 0)}${left.length > 1 ? " and others" : ""}).`,
      hint: hasRepeats
        ? "This game steps on exposed cells again. Such steps must bring the end no nearer."
        : edge && `What is still hidden is ${edge}. Check that your test for a win looks at every cell.`,
      exhibit: boardsExhibit(
        yard.grid.columns,
        withMarks(yard.marks, left, () => HIDDEN),
        yard.marks,
        ["still hidden", "the yard"],
      ),
    };
  };
  hearing.charge("win", "the game ends early", move, explain, excusedBy);
  return false;
}

/** A safe step that shows every clear cell, after which the program asks for another move. */
export function chargeMissedWin(hearing: Hearing, move: Move, standing: Standing): void {
  const explain = () => ({
    summary: `After the step on ${nameOf(hearing.grid, move.cell)} every clear cell is exposed, but your program asked for another move.`,
    hint: hearing.announced(move) === "won" ? "Leave the game loop after the winning message." : undefined,
    exhibit: messageExhibit(hearing, move, "won"),
  });
  hearing.charge("win", MISSED_WIN, move, explain, standing.isOrderly ? undefined : ["counts", "reveal"]);
}

export function chargeStoppedStep(hearing: Hearing, move: Move, ending: Ending): void {
  const isCounting = ending.kind === "crashed" && isAboutCounting(ending);
  const isRecursion = ending.kind === "crashed" && /StackOverflow|Recursion|call stack/.test(ending.error);
  const explain = () => ({
    summary: `After the step on ${nameOf(hearing.grid, move.cell)}, your program ${describeEnding(ending)}.`,
    hint: isRecursion
      ? "A flood must mark a cell as exposed before it visits the neighbours, and skip cells that are exposed already."
      : undefined,
  });
  // With the yard unknown the cell may be scat, and the fault that of the loss.
  const excusedBy = hearing.yard || isCounting ? undefined : ["loss", "win", "final-board"];
  hearing.charge(
    isCounting ? "counts" : "reveal",
    isCounting ? CAUSE.countingStops : CAUSE.stepStops,
    move,
    explain,
    excusedBy,
  );
}

export function isAboutCounting({ trace }: Extract<Ending, { kind: "crashed" }>): boolean {
  const name = trace[0]?.within ?? "";
  return /count|neighbo|adjacent|nearby|around/i.test(name) && !/expos|reveal|flood|uncover|open/i.test(name);
}

/** A crash after the ending has begun to show is not the step's fault. */
export function showsEnding(hearing: Hearing, move: Move): boolean {
  return (
    move.ending?.kind === "exited" || hearing.announced(move) !== undefined || move.screen.text.includes(SCAT)
  );
}

export function hiddenClear({ grid, yard }: Hearing, view: string): Cell[] {
  const cells: Cell[] = [];
  for (let cell = view.indexOf(HIDDEN); cell >= 0; cell = view.indexOf(HIDDEN, cell + 1)) {
    if (yard?.marks[cell] !== SCAT && cell < grid.cells.length) cells.push(cell);
  }
  return cells;
}

/** The clear cells still hidden after a move, on the reading most generous to the program. */
function leftAfter(hearing: Hearing, move: Move, { view, earlier }: Standing, yard: Yard): Cell[] {
  const spreads = (cell: Cell): boolean => yard.marks[cell] === "0" || move.view?.[cell] === "0";
  const unreached = (hidden: readonly Cell[], cell: Cell): Cell[] => {
    const reached = new Set(flood(yard.grid, cell, spreads));
    return hidden.filter((other) => !reached.has(other));
  };
  const left = unreached(hiddenClear(hearing, view), move.cell);
  return left.length === 0 ? left : [...new Set(earlier)].reduce(unreached, left);
}

/** The message that was due, against what the program printed beside its board. */
function messageExhibit({ knowledge }: Hearing, move: Move, due: "won" | "lost" | "prompt"): Exhibit {
  const expected = knowledge.reading.variation.wording[due].split("\n");
  return excerpt(alignLines(expected, move.screen.prose.flat().slice(0, 6), { same: () => false }));
}
