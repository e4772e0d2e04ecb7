import { Lane, type Ticket } from "./lane.js";

export interface CheckTicket extends Ticket {
  /** It also looks for the faulty line, which takes long. */
  readonly wantsLine: boolean;
  /** How long such checks have taken of late. */
  usualSeconds(): number;
}

/** Where a check is, as its student is told. */
export interface Standing {
  /** 1 is next, and 0 is being checked. */
  readonly place: number;
  /** The likely wait for the answer. */
  readonly seconds: number;
  readonly isSlow: boolean;
}

/** It stops when `signal` says so, and may be started again. */
type Work<R> = (signal: AbortSignal, isSlow: boolean) => Promise<R>;

/** While others wait, a check may take the larger of these: seconds, and times the usual. */
const PATIENCE = { seconds: 5, times: 4 };
const MOST_SECONDS = 120;
/** What a slow check is expected to take, such as one with an endless loop. */
const SLOW_SECONDS = 20;
const MOST_SECONDS_FOR_A_LULL = 90;
const LOOK_MILLIS = 250;
const QUICK_SLOTS_FOR_A_SLOW = 3;

const TOO_SLOW =
  "It was still being checked after two minutes, which is all that this server gives. Grading waits longer.";

/**
 * The line for checks. One that takes much longer than usual while others wait starts again in
 * a slow lane with few slots. Its result is the same there, and no number of such checks can hold up the rest.
 */
export class Line {
  private readonly quick: Lane<CheckTicket>;
  private readonly slow: Lane<CheckTicket>;
  /** Searches for a line do not wait behind endless loops. */
  private readonly searches = new Lane<CheckTicket>(1);

  constructor(slots: number) {
    this.quick = new Lane(slots);
    this.slow = new Lane(Math.ceil(slots / QUICK_SLOTS_FOR_A_SLOW));
  }

  get size(): number {
    return this.quick.size + this.slow.size + this.searches.size;
  }

  async run<R>(ticket: CheckTicket, work: Work<R>): Promise<R> {
    const { quick, slow, searches } = this;
    const patience = (): number => Math.max(PATIENCE.seconds, PATIENCE.times * ticket.usualSeconds());
    const isInTheWay = (seconds: number): boolean => this.othersWait && seconds > patience();
    const slowly = async (): Promise<R> =>
      (
        await attempt(
          (signal) => work(signal, true),
          ticket.signal,
          () => false,
        )
      ).result;
    if (ticket.wantsLine) return searches.run(ticket, slowly);
    const first = await quick.run(ticket, () =>
      attempt((signal) => work(signal, false), ticket.signal, isInTheWay),
    );
    return first.gaveWay ? slow.run(ticket, () => this.lull(ticket.signal).then(slowly)) : first.result;
  }

  standingOf(ticket: CheckTicket): Standing | undefined {
    for (const lane of [this.quick, this.slow, this.searches]) {
      const isSlow = lane !== this.quick;
      const secondsFor = (each: CheckTicket): number =>
        Math.max(isSlow ? SLOW_SECONDS : 0, each.usualSeconds());
      const own = secondsFor(ticket);
      if (lane.isServing(ticket)) return { place: 0, seconds: Math.ceil(own), isSlow };
      const ahead = lane.aheadOf(ticket);
      if (!ahead) continue;
      const wait = ahead.reduce((sum, each) => sum + secondsFor(each), own) / lane.slots;
      return { place: ahead.length + 1, seconds: Math.ceil(wait + own), isSlow };
    }
    return undefined;
  }

  private get othersWait(): boolean {
    return this.quick.size > this.quick.slots;
  }

  /** An endless loop takes a whole core, so it waits until the quick lane has caught up, though not for ever. */
  private async lull(wanted: AbortSignal): Promise<void> {
    const end = performance.now() + MOST_SECONDS_FOR_A_LULL * 1000;
    while (this.othersWait && !wanted.aborted && performance.now() < end)
      await new Promise((resolve) => setTimeout(resolve, LOOK_MILLIS));
    wanted.throwIfAborted();
  }
}

/** Runs the work until it ends, is no longer wanted, must give way or is past the limit. */
async function attempt<R>(
  work: (signal: AbortSignal) => Promise<R>,
  wanted: AbortSignal,
  mustGiveWay: (seconds: number) => boolean,
): Promise<{ result: R; gaveWay: boolean }> {
  const [stop, start] = [new AbortController(), performance.now()];
  let gaveWay = false;
  const watch = setInterval(() => {
    const seconds = (performance.now() - start) / 1000;
    gaveWay ||= mustGiveWay(seconds);
    if (gaveWay || wanted.aborted || seconds > MOST_SECONDS) stop.abort(new Error(TOO_SLOW));
  }, LOOK_MILLIS);
  const result = await work(stop.signal).finally(() => clearInterval(watch));
  wanted.throwIfAborted();
  return { result, gaveWay };
}
