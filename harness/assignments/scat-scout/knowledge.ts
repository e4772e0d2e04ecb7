import type { Cell } from "../../../reference/grid.js";
import { HIDDEN, SCAT, type Yard, yardFromLayout } from "../../../reference/scat-scout/yard.js";
import { differingCells } from "../../judge/boards.js";
import { keyOf, type Launch } from "../../judge/launch.js";
import { remembered } from "../../judge/remembered.js";
import type { Transcript } from "../../model/program.js";
import type { Play, Reading } from "./reading.js";
import { type Terrain, terrainOf } from "./terrain.js";

/** A yard that one launch is known to give. */
export interface Deal {
  readonly launch: Launch;
  readonly yard: Yard;
  /** The yard with the program's own digits, right or wrong, which are what its floods follow. */
  readonly shown: Yard;
  /** The first move of the game that showed it. */
  readonly opening: Cell;
}

/** What has been learnt about one program's yards. */
export class Knowledge {
  readonly deals = new Map<string, Deal>();
  /** False when its final boards contradict what it showed in play. */
  trustsFinalBoards = true;
  /** It places or moves scat after seeing the first move, which the handout allows. */
  dependsOnOpening = false;
  isRepeatable = true;
  /** It prints the same whatever is typed. */
  isCanned = false;

  readonly terrain: (marks: string) => Terrain;
  private readonly yardShownBy: (view: string) => Yard;

  constructor(readonly reading: Reading) {
    const { grid } = reading;
    this.terrain = remembered((marks) => terrainOf({ grid, marks }));
    this.yardShownBy = remembered((view) => yardFromLayout(grid, (cell) => view[cell] === SCAT));
  }

  dealFor(launch: Launch): Deal | undefined {
    return this.deals.get(keyOf(launch));
  }

  /** Keeps the yard, if the game showed all of it. */
  learnFrom(transcript: Transcript): void {
    const play = this.reading.read(transcript);
    const own = this.ownYard(play);
    const opening = play.steps[0]?.cell;
    if (own && opening !== undefined) this.learn({ launch: transcript.game, opening, ...own });
  }

  learn(deal: Deal): void {
    if (!this.dealFor(deal.launch)) this.deals.set(keyOf(deal.launch), deal);
  }

  /** The yard that a game was played on, and whether only the game's own last board tells of it. */
  yardOf(transcript: Transcript): { yard: Yard; isOwn: boolean } | undefined {
    const play = this.reading.read(transcript);
    const deal = this.isRepeatable ? this.dealFor(transcript.game) : undefined;
    if (deal && (!this.dependsOnOpening || deal.opening === play.steps[0]?.cell))
      return { yard: deal.yard, isOwn: false };
    const own = this.ownYard(play);
    return own && { yard: own.yard, isOwn: true };
  }

  /** The yard by the first whole board that a game shows. */
  ownYard({ steps }: Play): Pick<Deal, "yard" | "shown"> | undefined {
    const isWhole = (view: string): boolean => !view.includes(HIDDEN) && /\*|^0+$/.test(view);
    const step = this.trustsFinalBoards ? steps.find(({ views }) => views.some(isWhole)) : undefined;
    let view = step?.views.findLast(isWhole);
    if (step?.cell === undefined || view === undefined) return undefined;
    if (this.yardShownBy(view).marks !== view) {
      // Some programs draw the scat that was stepped in as a digit; the digits around it give it away.
      const mended = view.slice(0, step.cell) + SCAT + view.slice(step.cell + 1);
      if (this.yardShownBy(mended).marks === mended) view = mended;
    }
    return { yard: this.yardShownBy(view), shown: { grid: this.reading.grid, marks: view } };
  }
}

/** Whether the games' final boards mostly keep the digits that were shown before them. */
export function finalBoardsAgree(plays: readonly Play[]): boolean {
  const agreements = plays.flatMap(({ steps }) => {
    const [before, final] = [steps.at(-2)?.view, steps.at(-1)?.ending && steps.at(-1)?.view];
    if (!before || !final || !/\d/.test(before) || final.includes(HIDDEN)) return [];
    return !differingCells(before, final).some((cell) => /\d\d/.test(`${before[cell]}${final[cell]}`));
  });
  return agreements.filter(Boolean).length >= 0.6 * agreements.length;
}
