import { AT_ONCE, type Attempts } from "./attempts.js";
import { added, type Bag, bagOf, sizeOf } from "./bags.js";
import type { Dial, Turning } from "./dials.js";
import type { Memory } from "./memory.js";
import { hasValueAt, type OpenRun, type Run, wrongMessageOf } from "./run.js";

/**
 * Where values are sorted, no dial governs any one of them, but each puts its own among them. So the dials whose values are
 * not wanted are turned to those that are lacking, for as long as that leaves fewer lacking. Says whether it got further.
 */
export async function gather(attempts: Attempts, start: OpenRun, dials: readonly Dial[]): Promise<boolean> {
  const [message, [first, second]] = [wrongMessageOf(start), dials];
  if (message === undefined || !first || !second || !hasValueAt(start, start.gap.at)) return false;
  const { best, subject } = attempts;
  const wanted = bagOf(start, first, message, start.gap.wants);
  const lackOf = (run: Run): Bag => added(wanted, bagOf(run, first, message), -1);
  for (let run: OpenRun | undefined = start; run && attempts.best?.gap; ) {
    const lack = lackOf(run);
    const own = run.panel.dials.filter(({ reach }) => reach === first.reach);
    const turnings = offersFor(lack, own, message, subject.memory);
    const isNearer = (other: Run): other is OpenRun => sizeOf(lackOf(other)) < sizeOf(lack);
    let nearer: OpenRun | undefined;
    for (const turning of turnings) {
      nearer = (await attempts.tryEach(run, [[turning]])).find(isNearer);
      if (nearer || !attempts.best?.gap) break;
    }
    run = nearer;
  }
  return attempts.best !== best;
}

/** The few turnings that promise most. */
function offersFor(lack: Bag, dials: readonly Dial[], message: string, memory: Memory): Turning[] {
  const worthOf = (share: Bag = new Map()): number =>
    [...share].reduce((sum, [item, often]) => sum + often * Math.sign(lack.get(item) ?? 0), 0);
  const offers = dials.flatMap((dial) => {
    const shares = memory.sharesOf(dial, message);
    const present = worthOf(shares.get(memory.keyOf(dial)));
    return present >= 0
      ? []
      : [...shares].flatMap(([option, share]) => {
          const worth = worthOf(share);
          return worth > 0 ? { turning: [dial, option] as const, gain: worth - present } : [];
        });
  });
  return offers
    .sort((a, b) => b.gain - a.gain)
    .slice(0, AT_ONCE)
    .map(({ turning }) => turning);
}
