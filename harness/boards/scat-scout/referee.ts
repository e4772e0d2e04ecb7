import { walk } from "../../../reference/scat-scout/game.js";
import { HIDDEN, SCAT, scatIn } from "../../../reference/scat-scout/yard.js";
import type { Referee, ShrinkGuide } from "../../judge/rules.js";
import { remembered } from "../../model/remembered.js";
import { cellsWith, differingCells } from "../marks.js";
import type { PlayedGames } from "../playtest.js";
import { announcer, type Examples } from "../profile/announcer.js";
import { boardReferee } from "../referee.js";
import type { Screen } from "../screen/screen.js";
import { BLAME, FORMAT, type ScatCriterion } from "./criteria.js";
import { FAULTS, type WalkFault } from "./faults.js";
import { seedJudge } from "./judge-seed.js";
import { judgeWalk } from "./judge-walk.js";
import { statementsIn } from "./reading.js";
import type { ScatSetup } from "./setup.js";
import type { GameEnd, WalkDetails, WalkState } from "./state.js";
import type { Walk } from "./walk.js";
import { agreementsIn, type Yards } from "./yards.js";

/** Enough of a program's screens to know its usual words. */
const EXAMPLES = 150;
const NEED_THE_YARD: ReadonlySet<string> = new Set<ScatCriterion>(["counts", "win", "loss"]);
const NEEDS_A_WIN: WalkFault = "the game goes on after the last clear cell";

export function refereeFor(setup: ScatSetup, played: PlayedGames<Walk>, yards: Yards): Referee {
  const { variation, grid, strict } = setup;
  const { games } = played;
  const habits = {
    ...{ ...setup, yards, hasRepeats: false, isOrderly: true },
    showsBoards: games.some(({ steps }) => steps.some(({ view, ending }) => view && !ending)),
    keepsItsDigits: agreementsIn(games).every(Boolean),
    announce: remembered(announcer(statementsIn(variation.wording), examplesIn(yards, games))),
    viewsInPlay: remembered((marks: string) =>
      games
        .filter((walk) => yards.under(walk)?.marks === marks)
        .flatMap(({ steps }) => steps.findLast(({ ending }) => !ending)?.view ?? []),
    ),
  };
  const blank = HIDDEN.repeat(grid.cells.length);
  const referee = boardReferee<Walk, WalkState, WalkDetails, WalkFault>(played, {
    ...{ faults: FAULTS, blame: BLAME, format: FORMAT, strict },
    stateFor: (walk) => ({ ...habits, walk, yard: yards.under(walk), before: walk.opening.view ?? blank }),
    judges: [judgeWalk, seedJudge(setup, played, yards)],
    movesIn: ({ steps }) => steps,
    firstCellIn: ({ steps }) => steps[0],
    keptMoves: () => Number(yards.dependsOnOpening),
  });
  return {
    ...referee,
    ...shrinkGuide(played, yards),
    review(transcript) {
      const review = referee.review(transcript);
      const faults = review.faults.map((fault) => {
        // Where only its own final board tells the yard, the game must be played to its end to show the fault.
        const walk = NEED_THE_YARD.has(fault.criterion) && played.read(transcript);
        return walk && !yards.foretold(walk) && yards.shownIn(walk)
          ? { ...fault, turn: transcript.input.length }
          : fault;
      });
      return { ...review, faults };
    },
  };
}

function shrinkGuide({ profile, read }: PlayedGames<Walk>, yards: Yards): ShrinkGuide {
  return {
    shortcuts(transcript, fault) {
      const { game } = transcript;
      const steps = game.tag ? [] : read(transcript).steps;
      const [last, before] = steps.filter(({ turn }) => turn <= fault.turn).reverse();
      if (!last || !before) return [];
      const yard = yards.from(game);
      const isRepeat = before.view?.[last.cell] !== profile.translate(profile.symbols.blank);
      // One step alone may show a fault: on a cell with a wrong digit, or in scat, which ends the game at once.
      const quick = yard
        ? [...differingCells(yard.marks, yard.shown).slice(0, 2), ...scatIn(yard).slice(0, 1)]
        : [];
      const routes = [isRepeat ? [last.cell, last.cell] : [last.cell], ...quick.map((cell) => [cell])];
      return routes.map((cells) => yards.gameOn(game, cells));
    },
    couldShow(game, { kind }) {
      const yard = yards.from(game);
      if (!yard || kind !== NEEDS_A_WIN) return true;
      const { input } = game;
      const { steps } = read({ game, input, turns: ["", ...input], ending: { kind: "waiting" } });
      const cells = steps.map(({ cell }) => cell);
      return walk({ grid: yard.grid, marks: yard.shown }, cells).status === "won";
    },
  };
}

/** What the program says in play, and at the ends of games whose result is beyond doubt. */
function examplesIn(yards: Yards, walks: readonly Walk[]): Examples<GameEnd> {
  const [playing, won, lost]: [Screen[], Screen[], Screen[]] = [[], [], []];
  for (const walk of walks) {
    const [marks, first, last] = [yards.under(walk)?.marks, walk.steps[0], walk.steps.at(-1)];
    if (!marks || !first || !last) continue;
    const { view = "" } = walk.steps.at(-2) ?? walk.opening;
    const hidden = cellsWith(view, HIDDEN).filter((cell) => marks[cell] !== SCAT);
    if (!first.ending && marks[first.cell] !== SCAT && first.view?.includes(HIDDEN))
      playing.push(first.screen);
    if (last.ending && marks[last.cell] === SCAT && hidden.length > 1) lost.push(last.screen);
    if (last.ending && hidden.join() === String(last.cell)) won.push(last.screen);
  }
  return { playing: playing.slice(0, EXAMPLES), endings: { won, lost } };
}
