import { viewOf } from "../../../reference/gold-digger/board.js";
import type { Bar } from "../../../reference/gold-digger/fleet.js";
import { boardsExhibit, differingCells } from "../../judge/boards.js";
import { describeEnding } from "../../model/wording.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Shown } from "./cursor.js";
import type { Hearing } from "./hearing.js";
import type { FormatJudge } from "./judge-format.js";
import { situationsOf } from "./placings.js";
import type { Attempt, Play } from "./reading.js";
import { isGold, isMarked } from "./rounds.js";
import { UNSIZED_BAR } from "./symbols.js";

/** Follows the placing of the bars, up to the first try that goes otherwise than the rules say. */
export function judgePlacing(
  hearing: Hearing,
  { opening, attempts, asked: pending }: Play,
  judgeFormat: FormatJudge,
): void {
  const { variation, grid, habits } = hearing;
  if (opening.ending) return chargeStart(hearing, opening);
  judgeFormat(hearing, opening, { kind: "place", length: variation.bars[0] ?? 0, wasRefused: false });
  judgeLeak(hearing, opening);
  const unseen: string[] = [];

  for (const attempt of attempts) {
    const { place, bar, fleet, asked, ending } = attempt;
    const length = variation.bars[fleet.length];
    if (length === undefined || (!place && !ending)) return;
    const after = bar ? [...fleet, bar] : fleet;
    const isLast = after.length === variation.bars.length;
    const situations = place ? situationsOf(grid, fleet, length, place) : [];
    const what = place
      ? `The ${length} long bar at ${place.row} ${place.column}, ${place.vertical ? "vertical" : "horizontal"},`
      : "This bar";
    const why = bar ? "fits" : situations.includes(SEEN.overlap) ? "overlaps another" : "hangs over the edge";
    const charge = (kind: string, outcome: string, hint?: string, view?: string): void =>
      hearing.charge("placement", kind, attempt, () => ({
        summary: `${what} ${why}, but your program ${outcome}.`,
        hint,
        exhibit: view === undefined ? undefined : boardsExhibit(grid.columns, drawn(hearing, after), view),
      }));

    if (asked) judgeFormat(hearing, asked, { kind: "direction" });
    const [view] = attempt.player;
    if (view !== undefined && !shows(hearing, view, after, attempt.startsBattle)) {
      const [kind, outcome, hint] = misdrawing(hearing, attempt, view, situations);
      return charge(kind, outcome, hint, view);
    }
    if (ending && !isLast)
      return charge(
        CAUSE.placingStops,
        describeEnding(ending),
        bar ? undefined : "Test that the whole bar is on the board before looking at its cells.",
      );
    if (ending)
      return chargeFleet(
        hearing,
        attempt,
        `After the last bar was placed, your program ${describeEnding(ending)}.`,
      );
    if (view === undefined && (attempt.screen.isGarbled || !habits.showsBoards)) {
      hearing.unreadable();
      return judgeFormat(hearing, attempt, {
        kind: "place",
        length: variation.bars[after.length] ?? length,
        wasRefused: !bar,
      });
    }
    if (isLast !== attempt.startsBattle) {
      return charge(
        "asks for the wrong number of bars",
        isLast ? "then asked for one more bar" : "went on to the guessing with bars still to place",
      );
    }
    // Asking for another bar after a refusal is the placement's fault, and is caught when that bar is drawn.
    const next = variation.bars[after.length];
    const namesOtherBar = variation.bars.some(
      (other) =>
        other !== next &&
        attempt.screen.text.includes(variation.wording.askPlace.replaceAll("{size}", String(other))),
    );
    if (next !== undefined)
      judgeFormat(namesOtherBar ? excusedBy(hearing, "placement") : hearing, attempt, {
        kind: "place",
        length: next,
        wasRefused: !bar,
      });
    if (!isLast) judgeLeak(hearing, attempt);
    // A refusal is only known to have been asked again once the next bar is drawn.
    unseen.push(...situations);
    if (bar && view !== undefined) for (const situation of unseen.splice(0)) hearing.saw(situation);
  }
  if (pending) judgeFormat(hearing, pending, { kind: "direction" });
}

function excusedBy(hearing: Hearing, cause: string): Hearing {
  return {
    ...hearing,
    charge: (criterion, kind, at, explain) => hearing.charge(criterion, kind, at, explain, [cause]),
  };
}

function drawn({ grid }: Hearing, fleet: readonly Bar[]): string {
  return viewOf(grid, { fleet, guessed: new Set() }, "owner");
}

/** Once the guessing has begun, marks are another rule's business. */
function shows(hearing: Hearing, view: string, fleet: readonly Bar[], mayHaveMarks: boolean): boolean {
  const expected = drawn(hearing, fleet);
  return differingCells(expected, view).every(
    (cell) =>
      (mayHaveMarks && isMarked(view[cell])) || (view[cell] === UNSIZED_BAR && isGold(expected[cell])),
  );
}

function misdrawing(
  hearing: Hearing,
  { bar, fleet, place }: Attempt,
  view: string,
  situations: readonly string[],
): [kind: string, outcome: string, hint?: string] {
  const changed = differingCells(drawn(hearing, fleet), view);
  const length = hearing.variation.bars[fleet.length] ?? 0;
  if (!bar) {
    if (changed.length < length && situations.includes(SEEN.overlap) && changed.length < length - 1) {
      return [
        "a refused bar leaves marks",
        "changed the board",
        "Check every cell of the bar before drawing any.",
      ];
    }
    return [
      situations.includes(SEEN.overlap) ? "takes a bar that overlaps" : "draws a bar that overhangs",
      "changed the board",
    ];
  }
  if (changed.length === 0) {
    const hint = situations.some((each) => /another/.test(each))
      ? "Bars may touch."
      : situations.some((each) => /edge/.test(each))
        ? "A bar may reach the edge. Check your test for an off-by-one error."
        : undefined;
    return ["refuses a legal place", "did not draw it", hint];
  }
  const [first = 0, second = 0] = changed;
  const isTurned = first === bar[0] && changed.length > 1 && (second - first === 1) === place?.vertical;
  const isMirrored =
    first !== bar[0] && first === (place?.column ?? 0) * hearing.grid.columns + (place?.row ?? 0);
  if (isTurned)
    return [
      "directions swapped",
      "drew it the other way",
      "0 is horizontal, along a row. 1 is vertical, down a column.",
    ];
  if (isMirrored)
    return [
      "rows and columns swapped",
      "drew it elsewhere",
      "The first number is the row, and the second is the column.",
    ];
  return [
    "draws the wrong bar",
    "drew something else",
    changed.length === length
      ? undefined
      : "After a refusal, ask for the same bar again. Each bar is as long as its number.",
  ];
}

function chargeStart(hearing: Hearing, opening: Shown): void {
  const { args } = hearing.transcript.game;
  const summary = `Started with ${args.length > 0 ? `the seed ${args[0]}` : "no seed"}, your program ${describeEnding(opening.ending ?? { kind: "exited" })} before the first bar.`;
  const needsSeed = args.length === 0 && opening.ending?.kind !== "runaway" && !hearing.habits.startsUnseeded;
  if (!hearing.habits.showsBoards && opening.ending?.kind === "exited")
    hearing.charge("placement", "ends before the first bar", opening, () => ({ summary }));
  else if (needsSeed) hearing.charge("builds", "does not start without a seed", opening, () => ({ summary }));
  else chargeFleet(hearing, opening, summary);
}

function chargeFleet(hearing: Hearing, at: Shown, summary: string): void {
  const hint = "This is where the computer places its bars.";
  hearing.charge(
    "computer-fleet",
    "crashes or hangs while hiding its gold",
    at,
    () => ({ summary, hint }),
    at.turn > 0 ? [CAUSE.placingStops] : undefined,
  );
}

/** A second board with gold on it, before any guess. */
function judgeLeak(hearing: Hearing, shown: Shown): void {
  const leak = shown.computer.find((view) => /[^.+]/.test(view));
  if (!leak) return;
  hearing.charge("secrecy", "shows unfound gold", shown, () => ({
    summary: "Your program shows the computer's gold before the player has guessed.",
    exhibit: boardsExhibit(hearing.grid.columns, hearing.knowledge.reading.blank, leak),
  }));
}
