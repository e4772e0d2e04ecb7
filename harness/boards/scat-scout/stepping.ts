import type { Cell, Grid } from "../../../reference/grid.js";
import type { ScatWording } from "../../../reference/scat-scout/variation.js";
import { HIDDEN, SCAT, yardFromLayout } from "../../../reference/scat-scout/yard.js";
import { withMarks } from "../marks.js";
import type { Playtest } from "../playtest.js";
import { announcer } from "../profile/announcer.js";
import { type Screen, withoutNumbers } from "../screen/screen.js";
import { statementsIn } from "./reading.js";
import type { Scout } from "./scouts.js";
import { deduce, solvingGame } from "./solver.js";
import type { GameEnd } from "./state.js";
import type { Walk, WalkStep } from "./walk.js";
import type { Yards } from "./yards.js";

/** A yard being mapped. */
interface YardMap extends Scout {
  readonly isScat: Map<Cell, boolean>;
  readonly digits: Map<Cell, string>;
}

type Says = (step: WalkStep) => GameEnd | undefined;

const AT_ONCE = 6;

/**
 * For a program that never shows its yard: walks until the game ends, notes the scat, and starts again. That costs a game
 * for each piece of scat, so many more yards are played once by their digits, and those that seem wrong are mapped first.
 */
export async function learnByStepping(
  test: Playtest<Walk>,
  yards: Yards,
  wording: ScatWording,
  scouts: readonly Scout[],
): Promise<void> {
  const { session } = test;
  const says = outcomeReader(yards.grid, wording, test.games);
  const solvers = scouts.slice(0, session.quota / 4);
  const solved = await test.play(solvers.map((scout) => solvingGame(test.profile, yards.grid, scout, false)));
  const suspects = solvers.filter((_, n) => solved[n] && seemsMiscounted(yards.grid, solved[n], says));
  // Faults that show on most yards must not crowd out the ordinary ones.
  const queue = [...new Set([...suspects.slice(0, AT_ONCE / 2), ...scouts])];
  const limit = session.transcripts.length + session.quota / 3;
  for (let first = 0; first < queue.length && session.transcripts.length < limit; first += AT_ONCE) {
    let surveys = queue
      .slice(first, first + AT_ONCE)
      .map((scout): YardMap => ({ ...scout, isScat: new Map(), digits: new Map() }));
    while (surveys.length > 0) {
      const walks = await test.play(surveys.map((survey) => yards.gameOn(survey.start, route(survey))));
      surveys = surveys.filter((survey, n) => {
        const { start, order, isScat, digits } = survey;
        const [walk, before] = [walks[n], isScat.size];
        if (walk) note(survey, walk.steps, says);
        if (isScat.size < order.length) return isScat.size > before;
        const yard = yardFromLayout(yards.grid, (cell) => isScat.get(cell) === true);
        const exposed = order.filter((cell) => !isScat.get(cell) && digits.has(cell));
        const shown = withMarks(yard.marks, exposed, (cell) => digits.get(cell));
        if (shown.includes(SCAT) && digits.size > 0)
          yards.learn({ ...yard, shown, start, opening: order[0] });
        return false;
      });
    }
  }
}

/** Its digits fit no yard, or they cleared the cell on which it lost. */
function seemsMiscounted(grid: Grid, { steps }: Walk, says: Says): boolean {
  const [view, last] = [steps.findLast(({ ending }) => !ending)?.view, steps.at(-1)];
  if (!view || !last) return false;
  const { scat, clear } = deduce(grid, view);
  const isMisfit = (around: readonly Cell[], cell: Cell): boolean =>
    Number(view[cell]) < around.filter((other) => scat.has(other)).length ||
    Number(view[cell]) > around.filter((other) => view[other] === HIDDEN && !clear.has(other)).length;
  return (
    grid.neighbours.some(isMisfit) || Boolean(last.ending && clear.has(last.cell) && says(last) !== "won")
  );
}

/** Reads outcomes before any yard is known. */
function outcomeReader(grid: Grid, wording: ScatWording, walks: readonly Walk[]): Says {
  const announce = announcer(statementsIn(wording), { playing: [] });
  const [losingWords, otherWords] = new Set(walks.flatMap((walk) => certainLossIn(grid, walk)));
  const says = ({ screen, ending }: WalkStep): GameEnd | undefined => {
    const [said, alsoSaid] = announce(screen);
    // A program that always loses in the same words has won when it ends in others.
    const isOtherEnding =
      ending && losingWords !== undefined && otherWords === undefined && wordsOn(screen) !== losingWords;
    return alsoSaid ? undefined : (said ?? (isOtherEnding ? "won" : undefined));
  };
  const steps = walks.flatMap((walk) => walk.steps);
  // Praise at every ending tells nothing, and most walks end in scat.
  const onlyPraises = steps.every((step) => (step.ending ? says(step) === "won" : says(step) !== "lost"));
  return onlyPraises ? () => undefined : says;
}

/** What the program said at the end of a walk, if its own digits had marked the last cell as scat. */
function certainLossIn(grid: Grid, { steps }: Walk): string[] {
  const [before, last] = [steps.at(-2)?.view, steps.at(-1)];
  const isCertain = before && last?.ending?.kind === "exited" && deduce(grid, before).scat.has(last.cell);
  return isCertain ? [wordsOn(last.screen)] : [];
}

function wordsOn({ prose }: Screen): string {
  return withoutNumbers(prose.flat().join("\n"));
}

/** It opens on a known number where it can, since some programs go wrong only on the first move. */
function route({ order, isScat, digits }: YardMap): Cell[] {
  const safe = order.filter((cell) => isScat.get(cell) === false && Number(digits.get(cell)) > 0);
  return [...safe.slice(0, 1), ...order.filter((cell) => !isScat.has(cell))];
}

/** Only a step proves a cell clear: a faulty flood may draw a digit over scat. */
function note({ isScat, digits }: YardMap, steps: readonly WalkStep[], says: Says): void {
  for (const step of steps) {
    const { cell, view, ending } = step;
    if (ending && ending.kind !== "exited") return;
    const endsInScat = view?.[cell] === SCAT || (ending ? says(step) !== "won" : says(step) === "lost");
    if (!isScat.has(cell) && (endsInScat || ending || view?.[cell] !== HIDDEN)) isScat.set(cell, endsInScat);
  }
  const inPlay = steps.findLast(({ ending, view }) => !ending && view)?.view ?? "";
  for (const { 0: digit, index: cell } of inPlay.matchAll(/\d/g)) digits.set(cell, digit);
}
