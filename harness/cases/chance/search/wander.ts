import seedrandom from "seedrandom";
import { pickByWeight } from "../../../model/lists.js";
import { reachOf } from "../draws.js";
import { AT_ONCE, type Attempts, type Sought, SWEPT } from "./attempts.js";
import type { Dial, Turning } from "./dials.js";
import { resemblanceTo } from "./resemblance.js";
import { compareProgress, dialsBefore, latestOf, type OpenRun, type Run } from "./run.js";

/** It starts afresh once this share of its patience has brought it no nearer. */
const STALE = 0.3;

/**
 * Turns dials at random, and keeps whatever makes the game no less like the one sought, as far as those dials decide it.
 * That needs no draw to govern any one fact, as none does where values are sorted, drawn again or only hinted at.
 * Says whether it got past the wrong turn.
 */
export async function wander(
  attempts: Attempts,
  start: OpenRun,
  sought: Sought,
  patience: number,
): Promise<boolean> {
  const { subject } = attempts;
  const { turn, isInOutline } = start.gap;
  const reach = reachOf({ turn });
  const last = (start.transcript.draws?.find((draw) => draw.turn > turn)?.turn ?? Infinity) - 1;
  const isPast = ({ gap }: Run, end: number): boolean =>
    compareProgress({ gap }, { gap: { turn: end, isInOutline, at: Number.MAX_VALUE, reach, wants: [] } }) > 0;
  const resemblance = resemblanceTo(sought, turn, last);
  const { random, atRandom } = luckFor(start, attempts);
  /** A dial that spoils an earlier turn is turned ever less. */
  const weights = new Map<string, number>();
  let [run, score, stale] = [start, resemblance(start).score, 0];
  for (let spent = 0; spent < patience; ) {
    const early = dialsBefore(resemblance(run).reach, run, subject.memory);
    const dials = [...new Set([...early, ...dialsBefore(reach, run, subject.memory)])];
    const pick = (): Dial =>
      pickByWeight(dials, ({ id }, n) => (weights.get(id) ?? 1) / (n + 3), random()) as Dial;
    const some = (dial = pick()): Turning[] =>
      dial.place !== undefined && random() < 1 / 3
        ? run.panel.moved(dial, random(), random())
        : [atRandom(dial), ...(random() < 1 / 4 ? some() : [])];
    const latest = (): Turning[] => latestOf(dials).map(atRandom);
    if (dials.length === 0) break;
    const isStale = stale > STALE * patience;
    if (isStale) [score, stale] = [-1, 0];
    const before = attempts.cost;
    const lists = Array.from({ length: AT_ONCE }, (_, n) => (isStale || n === 0 ? latest() : some()));
    const others = await attempts.tryEach(run, lists);
    if (others.some((other) => !other.gap || isPast(other, last))) return true;
    const cost = Math.max(AT_ONCE, attempts.cost - before);
    [spent, stale] = [spent + cost, stale + cost];
    for (const [n, other] of others.entries()) {
      const [[{ id }], more] = lists[n] as [Turning, Turning?];
      if (!more && Number(other.gap?.turn) < turn) weights.set(id, (weights.get(id) ?? 1) / 4);
      const own = resemblance(other).score;
      if (own > score) stale = 0;
      if (own >= score) [run, score] = [other as OpenRun, own];
    }
  }
  return isPast(attempts.best as Run, turn);
}

/** No draw of a simulation decides its verdict, but it has few verdicts. So it is played afresh, however long it is. */
export async function drawAgain(attempts: Attempts, run: OpenRun, dials: readonly Dial[]): Promise<void> {
  const { atRandom } = luckFor(run, attempts);
  for (let n = 0; n < Math.min(SWEPT, attempts.patience) && attempts.best === run; n++) {
    const [other] = await attempts.tryEach(run, [dials.map(atRandom)]);
    if (other?.transcript.ending.kind === "runaway") break;
  }
}

function luckFor(
  { transcript }: Run,
  { cost }: Attempts,
): { random(): number; atRandom(dial: Dial): Turning } {
  const random = seedrandom.alea(`${transcript.turns} ${cost}`);
  return { random, atRandom: (dial) => [dial, dial.range ? Math.floor(random() * dial.range) : random()] };
}
