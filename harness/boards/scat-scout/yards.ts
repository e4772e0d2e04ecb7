import type { Cell, Grid } from "../../../reference/grid.js";
import { HIDDEN, SCAT, scatIn, type Yard, yardFromLayout } from "../../../reference/scat-scout/yard.js";
import type { Game } from "../../model/program.js";
import { remembered } from "../../model/remembered.js";
import { known } from "../known.js";
import { differingCells, withMarks } from "../marks.js";
import type { PlayedGames, Playtest } from "../playtest.js";
import type { Profile } from "../profile/profile.js";
import { keyOf, type Start } from "../profile/starts.js";
import { uncountedIn } from "./pairs.js";
import type { Scout } from "./scouts.js";
import { type Terrain, terrainOf } from "./terrain.js";
import { type Walk, walkingGame } from "./walk.js";

export interface KnownYard extends Yard {
  /** The yard with the program's own digits, right or wrong, which are what its floods follow. */
  readonly shown: string;
  readonly start: Start;
  /** The first move of the game that showed it, if it had one. */
  readonly opening: Cell | undefined;
}

/** A fault in a few final boards leaves most of them agreeing with what play showed. */
const MOST_GAMES = 0.6;
const SCOUTS_AT_ONCE = 20;
/** A program that moves its scat at all does so nearly every time. */
const OPENINGS_TO_TRY = 4;

/** The yards that one program's starts are known to give. */
export class Yards {
  private readonly byStart = new Map<string, KnownYard>();
  private readonly profile: Profile;
  private readonly marksFor: (view: string) => string;
  readonly terrain: (marks: string) => Terrain;
  /** False when its final boards contradict what it showed in play. */
  readonly trustsFinalBoards: boolean;
  /** It makes or changes its yard after seeing the first move. */
  dependsOnOpening = false;

  constructor(
    readonly grid: Grid,
    { profile, games: walks }: Pick<PlayedGames<Walk>, "profile" | "games">,
  ) {
    this.profile = profile;
    this.terrain = remembered((marks) => terrainOf({ grid, marks }));
    this.marksFor = remembered((view) => yardFromLayout(grid, (cell) => view[cell] === SCAT).marks);
    const agreements = agreementsIn(walks);
    this.trustsFinalBoards = agreements.filter(Boolean).length >= MOST_GAMES * agreements.length;
    for (const walk of walks) this.learn(this.shownIn(walk));
  }

  /** The yard by the first whole board that a game shows. */
  shownIn({ transcript, opening, steps }: Walk): KnownYard | undefined {
    const isWhole = (view: string): boolean => !view.includes(HIDDEN) && /\*|^0+$/.test(view);
    const step = steps.find(({ views }) => views.some(isWhole));
    const view = (opening.ending ? opening : step)?.views.findLast(isWhole);
    if (view === undefined || !this.trustsFinalBoards) return undefined;
    // Some programs draw the scat that was stepped in as a digit; the digits around it give it away.
    const mended = step && this.marksFor(view) !== view ? withMarks(view, [step.cell], () => SCAT) : view;
    const shown = this.marksFor(mended) === mended ? mended : view;
    const yard = { grid: this.grid, marks: this.marksFor(shown), shown };
    return { ...yard, start: transcript.game, opening: steps[0]?.cell };
  }

  get all(): KnownYard[] {
    return [...this.byStart.values()];
  }

  learn(yard: KnownYard | undefined): void {
    if (yard && this.profile.isRepeatable && !this.from(yard.start))
      this.byStart.set(keyOf(yard.start), yard);
  }

  from(start: Start): KnownYard | undefined {
    return this.byStart.get(keyOf(start));
  }

  /** The yard that a game was played on, where other games tell of it. */
  foretold({ transcript, steps }: Walk): KnownYard | undefined {
    const yard = this.from(transcript.game);
    return !this.dependsOnOpening || yard?.opening === steps[0]?.cell ? yard : undefined;
  }

  under(walk: Walk): KnownYard | undefined {
    return this.foretold(walk) ?? this.shownIn(walk);
  }

  /** A game with these moves, after the opening that its yard depends on, if it does. */
  gameOn(start: Start, moves: readonly number[]): Game {
    const opening = this.dependsOnOpening ? this.from(start)?.opening : undefined;
    return walkingGame(this.profile, start, opening === undefined ? moves : [opening, ...moves]);
  }

  /** Opens a few known yards with a step in scat, to see whether they stay as they were. */
  async tryOtherOpenings(test: Playtest<Walk>, scouts: readonly Scout[]): Promise<void> {
    const games = this.all
      .slice(0, OPENINGS_TO_TRY)
      .map((yard, n) => this.gameOn(yard.start, [...scatIn(yard).slice(-1), ...known(scouts[n]).order]));
    this.dependsOnOpening = (await test.play(games)).some((walk) => {
      const own = walk.steps.length > 1 && this.shownIn(walk);
      return own && own.marks !== this.from(own.start)?.marks;
    });
  }

  /** Looks at more yards until each cell has been scat for each of its neighbours to count, and can be left until last. */
  async scoutForEveryCell(test: Playtest<Walk>, spare: readonly Scout[]): Promise<void> {
    for (let next = 0; next < spare.length; next += SCOUTS_AT_ONCE) {
      const before = this.all;
      const singles = new Set(before.flatMap(({ shown }) => this.terrain(shown).singles));
      if (singles.size === this.grid.cells.length && uncountedIn(this.grid, before).length === 0) return;
      const games = spare
        .slice(next, next + SCOUTS_AT_ONCE)
        .map(({ start, order }) => this.gameOn(start, order));
      for (const walk of await test.play(games)) this.learn(this.shownIn(walk));
      if (this.byStart.size === before.length) return;
    }
  }
}

/** For each game that shows digits both in play and on a whole final board, whether they are the same. */
export function agreementsIn(walks: readonly Walk[]): boolean[] {
  return walks.flatMap(({ steps }) => {
    const [before, final] = [steps.at(-2)?.view, steps.at(-1)?.ending && steps.at(-1)?.view];
    if (!before || !final || !/\d/.test(before) || final.includes(HIDDEN)) return [];
    return !differingCells(before, final).some((cell) => /\d\d/.test(`${before[cell]}${final[cell]}`));
  });
}
