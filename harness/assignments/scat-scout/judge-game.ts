import { type Cell, cellAt, nameOf } from "../../../reference/grid.js";
import { walk } from "../../../reference/scat-scout/game.js";
import { HIDDEN, SCAT } from "../../../reference/scat-scout/yard.js";
import { boardsExhibit, differingCells } from "../../judge/boards.js";
import { questionOf } from "../../judge/screen.js";
import type { Ending, Transcript } from "../../model/program.js";
import { describeEnding } from "../../model/wording.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Hearing, Move } from "./hearing.js";
import { judgeCounts, judgeFinalBoard, judgeReveal } from "./judge-board.js";
import {
  chargeMissedWin,
  chargeStoppedStep,
  hiddenClear,
  isAboutCounting,
  judgeLoss,
  judgeStop,
  type Standing,
  showsEnding,
} from "./judge-ending.js";
import type { FormatJudge } from "./judge-format.js";
import type { Play, Shown, Step } from "./reading.js";
import { sidesOf } from "./terrain.js";

const START_STOPS = "crashes or hangs at the start on some yards";

/** Walks through one game, and gives each turn to the rule that governs it. */
export function judgeGame(
  hearing: Hearing,
  transcript: Transcript,
  play: Play,
  judgeFormat: FormatJudge,
): void {
  const { grid, yard } = hearing;
  if (!judgeOpening(hearing, transcript, play.opening, judgeFormat)) return;
  judgeDialect(hearing, transcript, play);
  const earlier: Cell[] = [];
  let standing: Standing = {
    view: play.opening.view ?? HIDDEN.repeat(grid.cells.length),
    earlier,
    isOrderly: true,
  };
  let followsBadInput = false;

  for (const step of play.steps) {
    if (!isMove(step)) {
      if (!judgeBadInput(hearing, transcript, step, standing.view)) return;
      followsBadInput = true;
      continue;
    }
    const { cell, ending, view } = step;
    const isRepeat = standing.view[cell] !== HIDDEN && standing.view[cell] !== SCAT;
    if (followsBadInput) return judgeRecovery(hearing, step, standing.view);
    if (
      yard
        ? yard.marks[cell] === SCAT
        : !ending && (view?.[cell] === SCAT || hearing.announced(step) === "lost")
    ) {
      return judgeEndingFormat(hearing, step, judgeLoss(hearing, step, standing) && "lost", judgeFormat);
    }
    if (ending) return judgeLastStep(hearing, step, standing, ending, judgeFormat);
    if (!view && !isRepeat) return judgeMissingBoard(hearing, step, judgeFormat);

    const now = view ?? standing.view;
    const changed = differingCells(standing.view, now);
    if (
      yard &&
      hiddenClear(hearing, now).length === 0 &&
      (hiddenClear(hearing, standing.view).length > 0 || !now.includes(HIDDEN))
    ) {
      if (now.includes(HIDDEN)) judgeReveal(hearing, step, standing.view, now, changed);
      judgeCounts(hearing, step, now, changed);
      return chargeMissedWin(hearing, step, standing);
    }
    const isOrderly = judgeReveal(hearing, step, standing.view, now, changed);
    judgeCounts(hearing, step, now, changed);
    if (step.views.length > 1) judgeSpoilers(hearing, step, now);
    // The handout does not show a step on an exposed cell, so what is said about one is free.
    if (!isRepeat) judgeFormat(hearing, step, "playing");
    noteSituations(hearing, step, now, isRepeat, earlier.push(cell));
    standing = { view: now, earlier, isOrderly: standing.isOrderly && isOrderly };
  }
}

function isMove(step: Step): step is Move {
  return step.cell !== undefined;
}

/** False when the game goes no further. */
function judgeOpening(
  hearing: Hearing,
  { game }: Transcript,
  opening: Shown,
  judgeFormat: FormatJudge,
): boolean {
  const { ending } = opening;
  const isSeeded = game.args.length > 0;
  if (!ending || ending.kind === "exited") judgeFormat(hearing, opening, "playing");
  if (!ending) {
    if (!isSeeded) hearing.saw(SEEN.noSeed);
    judgeSpoilers(hearing, opening, undefined);
    return true;
  }
  const how = isSeeded ? `with the seed ${game.args[0]}` : "with no seed";
  const explain = () => ({
    summary: `Started ${how}, your program ${describeEnding(ending)} before move 1.`,
  });
  const hasYards = hearing.knowledge.deals.size > 0;
  const isCounting =
    ending.kind === "crashed" &&
    (isAboutCounting(ending) || (isSeeded && hasYards && /index|segm|undefined/i.test(ending.error)));
  const startsWithSeed = [...hearing.knowledge.deals.values()].some(({ launch }) => launch.args.length > 0);
  if (isCounting && (startsWithSeed || isAboutCounting(ending)))
    hearing.charge("counts", START_STOPS, opening, explain);
  else if (ending.kind === "exited" && !hearing.startsAtAll)
    hearing.charge("reveal", "ends before move 1", opening, explain);
  else
    hearing.charge("seed", `does not start ${isSeeded ? "with some seeds" : how}`, opening, explain, [
      START_STOPS,
    ]);
  return false;
}

/** Before the first move nothing may show; later, no second board may give the scat away. */
function judgeSpoilers(hearing: Hearing, shown: Shown, current: string | undefined): void {
  const spoiler = shown.views.find(
    (view) => view !== current && (current ? view.includes(SCAT) : /[^.]/.test(view)),
  );
  if (!spoiler) return;
  const kind = spoiler.includes(SCAT) ? CAUSE.scatShown : "cells show before the first move";
  hearing.charge("reveal", kind, shown, () => ({
    summary: "Your program shows cells that the player has not stepped on.",
    hint: spoiler.includes(SCAT) ? "Scat appears only on the final board." : undefined,
    exhibit: boardsExhibit(hearing.grid.columns, current ?? HIDDEN.repeat(spoiler.length), spoiler),
  }));
}

/** Charges, once, for needing its moves typed in another way than the handout's. */
function judgeDialect(hearing: Hearing, { input }: Transcript, { opening, reply }: Play): void {
  const { grid, knowledge } = hearing;
  const { fault, dropsFirst } = knowledge.reading.dialect;
  if (!fault || !reply || reply.ending) return;
  const { criterion, kind, hint } = fault;
  const [row = -1, column = -1] = input[0]?.split(" ").map(Number) ?? [];
  const typed = cellAt(grid, row, column);
  if (
    dropsFirst &&
    opening.views.length === 0 &&
    reply.views.length > 0 &&
    questionOf(opening.screen) !== questionOf(reply.screen)
  ) {
    const summary = "Your program asks for input before the first move. The handout's does not.";
    hearing.charge("format.intro", "asks a question before the game", opening, () => ({ summary }));
  } else if (criterion !== "reveal") {
    hearing.charge(criterion, kind, reply, () => ({ summary: `Your program ${kind}.`, hint }));
  } else if (typed !== undefined && (reply.view?.[typed] ?? HIDDEN) === HIDDEN) {
    hearing.charge(criterion, kind, reply, () => {
      const { yard } = hearing;
      const due = yard && yard.marks[typed] !== SCAT ? walk(yard, [typed]).view : undefined;
      const exhibit = due && reply.view ? boardsExhibit(grid.columns, due, reply.view) : undefined;
      return {
        summary: `After the step on ${nameOf(grid, typed)}, that cell is still hidden.`,
        hint,
        exhibit,
      };
    });
  }
}

function judgeLastStep(
  hearing: Hearing,
  move: Move,
  standing: Standing,
  ending: Ending,
  judgeFormat: FormatJudge,
): void {
  const { yard } = hearing;
  if (yard) {
    judgeEndingFormat(hearing, move, judgeStop(hearing, move, standing, yard, ending) && "won", judgeFormat);
  } else if (ending.kind === "runaway" || !showsEnding(hearing, move))
    chargeStoppedStep(hearing, move, ending);
  else if (hearing.announced(move) === "lost") {
    judgeFinalBoard(hearing, move);
    judgeFormat(hearing, move, "lost");
  } else if (hearing.knowledge.deals.size === 0 && move.screen.text.trim() !== "")
    judgeFinalBoard(hearing, move);
}

/** An ending at the wrong time is charged for that, and its wording is judged as the ending that it claims to be. */
function judgeEndingFormat(
  hearing: Hearing,
  move: Move,
  due: "won" | "lost" | false,
  judgeFormat: FormatJudge,
): void {
  const { wording } = hearing.knowledge.reading.variation;
  const said = move.ending?.kind === "exited" ? hearing.announced(move) : undefined;
  const claimed = (said === "won" || said === "lost") && move.screen.text.includes(wording[said]) && said;
  const status = due || claimed;
  if (status) judgeFormat(hearing, move, status);
}

function judgeMissingBoard(hearing: Hearing, move: Move, judgeFormat: FormatJudge): void {
  if (move.screen.isGarbled || !hearing.showsBoards) {
    hearing.unreadable();
    judgeFormat(hearing, move, "playing");
    return;
  }
  const summary = `After the step on ${nameOf(hearing.grid, move.cell)}, your program showed no board.`;
  hearing.charge("reveal", CAUSE.refusedStep, move, () => ({ summary }), hearing.yard ? undefined : ["loss"]);
}

/** Charged only where the assignment has the `bad-input` criterion. False when the game goes no further. */
function judgeBadInput(hearing: Hearing, { input }: Transcript, step: Step, before: string): boolean {
  const { ending, view = before } = step;
  if (!ending && view === before) return true;
  const summary = `Given ${JSON.stringify(input[step.turn - 1])}, your program ${ending ? describeEnding(ending) : "changed the board"}.`;
  hearing.charge("bad-input", "does not survive bad input", step, () => ({ summary }));
  return false;
}

function judgeRecovery(hearing: Hearing, move: Move, before: string): void {
  hearing.saw(SEEN.badInput);
  if (!move.ending && (move.view ?? before)[move.cell] !== HIDDEN) return;
  const summary = `After bad input, the step on ${nameOf(hearing.grid, move.cell)} did not work.`;
  hearing.charge("bad-input", "does not recover from bad input", move, () => ({ summary }), ["reveal"]);
}

function noteSituations(
  hearing: Hearing,
  { cell }: Move,
  view: string,
  isRepeat: boolean,
  moves: number,
): void {
  const { grid, yard, knowledge } = hearing;
  if (moves === 2 * grid.cells.length) hearing.saw("a very long game");
  if (isRepeat) return hearing.saw("a repeated step");
  const sides = sidesOf(grid, cell);
  if (sides.length > 0)
    hearing.saw(
      sides.length > 1 ? `a step in the ${sides.join(" ")} corner` : `a step on the ${sides[0]} edge`,
    );
  if (view[cell] !== "0") return hearing.saw(SEEN.number);
  hearing.saw(SEEN.zero);
  const region = yard && knowledge.terrain(yard.marks).regions.find(({ zeros }) => zeros.includes(cell));
  if (region?.isJoinedAtCorner) hearing.saw("zeros joined only at a corner");
  if (region?.reachesEverySide) hearing.saw("a flood that reaches every side");
}
