import type { Runaway } from "../../model/program.js";
import { MAX_TASKS } from "../spawn.js";
import { usageOf } from "./proc.js";

export const TICK_MILLIS = 25;

/**
 * Holds a turn to its limits, from outside. A program that can run is charged processor time, so that load
 * changes nothing, and a blocked one time on the clock. Quick turns are over before it ever looks.
 */
export class Meter {
  /** The limit that this turn has passed, if any. */
  runaway: Runaway | undefined;
  private turn: { at: number; millis: number | undefined; busy: number; idle: number } | undefined;

  constructor(
    private readonly pid: number,
    private readonly kilobytes: number,
  ) {}

  startTurn(): void {
    this.turn = this.runaway = undefined;
  }

  /** Call it every tick. */
  look(turnMillis: number): void {
    this.runaway ??= this.check(turnMillis);
  }

  private check(turnMillis: number): Runaway | undefined {
    const at = performance.now();
    const { turn } = this;
    if (!turn) {
      this.turn = { at, millis: undefined, busy: 0, idle: 0 };
      return undefined;
    }
    const usage = usageOf(this.pid);
    // Capped, because when the grader is late in looking, other turns may have begun that it has yet to hear of.
    const elapsed = Math.min(at - turn.at, 2 * TICK_MILLIS);
    const used = usage
      ? Math.min(Math.max(0, usage.millis - (turn.millis ?? usage.millis)), 4 * TICK_MILLIS)
      : 0;
    if (used > 0 || usage?.isRunning) turn.busy += used;
    else turn.idle += elapsed;
    Object.assign(turn, { at, millis: usage?.millis });
    if (usage && usage.tasks > MAX_TASKS - 16) return "processes";
    if (usage && usage.kilobytes > this.kilobytes) return "memory";
    if (turn.busy + turn.idle <= turnMillis) return undefined;
    return !usage ? "stuck" : turn.busy > turn.idle ? "time" : "idle";
  }
}
