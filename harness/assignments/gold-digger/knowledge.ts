import { HIT, type MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import type { Cell } from "../../../reference/grid.js";
import { differingCells, withMarks } from "../../judge/boards.js";
import { keyOf, type Launch } from "../../judge/launch.js";
import type { Transcript } from "../../model/program.js";
import type { Reading } from "./reading.js";
import { type Battle, battleOf, isGold } from "./rounds.js";

/** What has been learnt about where one program's computer hides its gold. */
export class Knowledge {
  isRepeatable = true;
  /** The number of cells that a fleet covers. */
  readonly total: number;
  /** By launch, every hit and miss seen in any game; null once two games have disagreed. */
  private readonly charts = new Map<string, string | null>();
  private readonly battles = new WeakMap<Transcript, Battle | undefined>();

  constructor(readonly reading: Reading) {
    this.total = reading.variation.bars.reduce((sum, length) => sum + length, 0);
  }

  battleOf(transcript: Transcript): Battle | undefined {
    if (!this.battles.has(transcript))
      this.battles.set(transcript, battleOf(this.reading, this.reading.read(transcript)));
    return this.battles.get(transcript);
  }

  chartFor(launch: Launch): string | undefined {
    return (this.isRepeatable && this.charts.get(keyOf(launch))) || undefined;
  }

  learnFrom(transcript: Transcript): void {
    const key = keyOf(transcript.game);
    const chart = this.charts.get(key) === undefined ? this.reading.blank : this.charts.get(key);
    const seen = this.battleOf(transcript)?.rounds.at(-1)?.computerAfter.replace(/[^.+]/g, HIT);
    if (!chart || !seen) return;
    const news = differingCells(chart, seen).filter((cell) => seen[cell] !== UNKNOWN);
    const agrees = news.every((cell) => chart[cell] === UNKNOWN);
    this.charts.set(key, agrees ? withMarks(chart, news, (cell) => seen[cell]) : null);
  }
}

export function cellsOf(chart: string, mark: typeof HIT | typeof MISS | typeof UNKNOWN): Cell[] {
  const cells: Cell[] = [];
  for (let cell = chart.indexOf(mark); cell >= 0; cell = chart.indexOf(mark, cell + 1)) cells.push(cell);
  return cells;
}

export function countGold(view: string): number {
  let count = 0;
  for (let cell = 0; cell < view.length; cell++) if (isGold(view[cell])) count++;
  return count;
}
