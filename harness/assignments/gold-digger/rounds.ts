import { HIT, MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import type { Bar } from "../../../reference/gold-digger/fleet.js";
import type { Cell } from "../../../reference/grid.js";
import { differingCells, withMarks } from "../../judge/boards.js";
import type { Shown } from "./cursor.js";
import type { Guess, Play, Reading } from "./reading.js";

/** A stretch of guesses, up to the output that shows boards or ends the game. */
export interface Round extends Shown {
  readonly guesses: readonly Guess[];
  /** The cells among them that had not been guessed before. */
  readonly fresh: readonly Cell[];
  readonly computerBefore: string;
  readonly computerAfter: string;
  readonly playerBefore: string;
  readonly playerAfter: string;
}

/** The guessing part of a game. */
export interface Battle {
  readonly start: Round;
  readonly rounds: readonly Round[];
  /** Guesses at the end that got no answer. */
  readonly unanswered: readonly Guess[];
  /** The player's board before any guess. */
  readonly layout: string;
  /** The player's bars as drawn: by the rules where the drawing agrees, and otherwise a cell at a time. */
  readonly bars: readonly Bar[];
  readonly isLayoutRight: boolean;
}

export function battleOf(
  { blank, variation }: Reading,
  { attempts, battle, guesses }: Play,
): Battle | undefined {
  if (!battle) return undefined;
  const fleet = [...battle.fleet, ...(battle.bar ? [battle.bar] : [])];
  const last = battle.player[0] ?? guesses.find(({ player }) => player.length > 0)?.player[0];
  const drawn = last ?? attempts.findLast(({ player }) => player.length > 0)?.player[0] ?? blank;
  const cells = [...drawn.matchAll(/[^.+]/g)].map(({ index }) => index);
  if (cells.length === 0) return undefined;
  const planned = new Set(fleet.flat());
  // Guesses may already have marked the first sight of the whole fleet.
  const isLayoutRight =
    cells.every((cell) => planned.has(cell) || drawn[cell] === HIT) &&
    [...planned].every((cell) => drawn[cell] !== UNKNOWN);
  const bars = isLayoutRight ? fleet : cells.map((cell) => [cell]);
  const layout = drawn.replace(/[+$]/g, (_, cell: number) =>
    String(bars.find((bar) => bar.includes(cell))?.length ?? UNKNOWN),
  );

  const roundOf = (
    shown: Shown,
    previous: Round | undefined,
    since: readonly Guess[],
    fresh: readonly Cell[],
  ): Round => {
    const [computerBefore, playerBefore] = [
      previous?.computerAfter ?? blank,
      previous?.playerAfter ?? layout,
    ];
    const all = [...shown.player, ...shown.computer];
    const [computerAfter, playerAfter] = shown.ending
      ? [lastComputerBoard(all, computerBefore, fresh), lastPlayerBoard(all, playerBefore, variation.guesses)]
      : [shown.computer.at(-1) ?? computerBefore, shown.player.at(-1) ?? playerBefore];
    const { screen, player, computer, turn, ending } = shown;
    return {
      screen,
      player,
      computer,
      turn,
      ending,
      guesses: since,
      fresh,
      computerBefore,
      computerAfter,
      playerBefore,
      playerAfter,
    };
  };
  const start = roundOf(battle, undefined, [], []);
  const rounds: Round[] = [];
  const guessed = new Set<Cell>();
  let [since, fresh]: [Guess[], Cell[]] = [[], []];
  for (const guess of guesses) {
    since.push(guess);
    if (guess.cell !== undefined && !guessed.has(guess.cell)) fresh.push(guess.cell);
    if (guess.cell !== undefined) guessed.add(guess.cell);
    if (guess.screen.boards.length === 0 && !guess.ending) continue;
    rounds.push(roundOf(guess, rounds.at(-1) ?? start, since, fresh));
    [since, fresh] = [[], []];
  }
  return { start, rounds, unanswered: since, layout, bars, isLayoutRight };
}

/**
 * The end of a game may show anything: no boards, old ones, a map of the gold, a banner. So only a
 * board that plainly goes on from the last is believed, and only about the cells just guessed.
 */
function lastComputerBoard(views: readonly string[], before: string, guessed: readonly Cell[]): string {
  const goesOn = (view: string): boolean =>
    guessed.some((cell) => view[cell] !== UNKNOWN) &&
    differingCells(before, view).every((cell) =>
      before[cell] === UNKNOWN
        ? view[cell] !== MISS || guessed.includes(cell)
        : isGold(before[cell]) && isGold(view[cell]),
    );
  const view = before.includes(MISS)
    ? views.find(goesOn)
    : views.filter(goesOn).find((each) => differingCells(before, each).length <= 3 * guessed.length);
  return view ? withMarks(before, guessed, (cell) => view[cell]) : before;
}

function lastPlayerBoard(views: readonly string[], before: string, guesses: number): string {
  const goesOn = (view: string): boolean => {
    const changed = differingCells(before, view);
    const isTrue = (cell: Cell): boolean =>
      before[cell] === UNKNOWN ? view[cell] === MISS : isGold(before[cell]) && isGold(view[cell]);
    return (
      changed.length > 0 &&
      changed.every(isTrue) &&
      changed.filter((cell) => isMarked(view[cell])).length <= guesses
    );
  };
  return views.find(goesOn) ?? before;
}

/** The cells that the computer visibly guessed in a round. */
export function computerGuesses({ playerBefore, playerAfter }: Round): Cell[] {
  return differingCells(playerBefore, playerAfter).filter(
    (cell) => isMarked(playerAfter[cell]) && !isMarked(playerBefore[cell]),
  );
}

export function isMarked(mark: string | undefined): boolean {
  return mark === HIT || mark === MISS;
}

export function isGold(mark: string | undefined): boolean {
  return mark !== UNKNOWN && mark !== MISS && mark !== undefined;
}
