import { refusal } from "./refusal.js";
import { type Sender, seemTheSame } from "./sender.js";

/** One piece of work that waits its turn. */
export interface Ticket {
  readonly sender: Sender;
  /** The memory that it holds while it waits. */
  readonly bytes: number;
  /** Aborted once nobody waits for the answer. */
  readonly signal: AbortSignal;
}

interface Place<T> {
  readonly ticket: T;
  readonly round: number;
  start(): void;
  refuse(reason: unknown): void;
}

export const MOST_WAITING = { tickets: 500, bytes: 32 * 2 ** 20 };

/**
 * Serves a few tickets at a time, in rounds. A student has one ticket in each round, so
 * however many one of them has sent, a newcomer waits for only one or two of those.
 */
export class Lane<T extends Ticket> {
  private waiting: Place<T>[] = [];
  private readonly served = new Set<Place<T>>();
  private round = 0;

  constructor(readonly slots: number) {}

  /** Those being served, and those that wait. */
  get size(): number {
    return this.served.size + this.waiting.length;
  }

  /** Rejects with a refusal when the lane is full, and with the signal's reason when the ticket is withdrawn. */
  async run<R>(ticket: T, work: () => Promise<R>): Promise<R> {
    const { signal, sender } = ticket;
    signal.throwIfAborted();
    const earlier = [...this.served, ...this.waiting].findLast((each) =>
      seemTheSame(each.ticket.sender, sender),
    );
    const round = 1 + Math.max(this.round, earlier?.round ?? 0);
    let place: Place<T> | undefined;
    const withdraw = (): void => this.turnAway(place, signal.reason);
    signal.addEventListener("abort", withdraw);
    try {
      await new Promise<void>((start, refuse) => {
        place = { ticket, round, start, refuse };
        this.waiting.splice(this.waiting.findLastIndex((each) => each.round <= round) + 1, 0, place);
        this.advance();
        this.makeRoom();
      });
      return await work();
    } finally {
      signal.removeEventListener("abort", withdraw);
      if (place) this.served.delete(place);
      this.advance();
    }
  }

  isServing(ticket: T): boolean {
    return [...this.served].some((each) => each.ticket === ticket);
  }

  /** The tickets that wait ahead of one. Undefined unless it waits here. */
  aheadOf(ticket: T): T[] | undefined {
    const at = this.waiting.findIndex((each) => each.ticket === ticket);
    return at < 0 ? undefined : this.waiting.slice(0, at).map((each) => each.ticket);
  }

  private advance(): void {
    for (const place of this.waiting.splice(0, this.slots - this.served.size)) {
      this.round = place.round;
      this.served.add(place);
      place.start();
    }
  }

  /** Whoever takes most of the room gives way, and that need not be the newcomer. */
  private makeRoom(): void {
    if (this.waiting.length > MOST_WAITING.tickets)
      this.turnAway(
        this.waiting.at(-1),
        refusal(503, `The line is full, with ${MOST_WAITING.tickets} waiting. Try again in a few minutes.`),
      );
    if (this.waiting.reduce((sum, { ticket }) => sum + ticket.bytes, 0) > MOST_WAITING.bytes)
      this.turnAway(
        this.waiting.toSorted((a, b) => a.ticket.bytes - b.ticket.bytes).at(-1),
        refusal(
          503,
          "The line has no room for so large an upload. Send only your source files, or try again later.",
        ),
      );
  }

  private turnAway(place: Place<T> | undefined, reason: unknown): void {
    this.waiting = this.waiting.filter((each) => each !== place);
    place?.refuse(reason);
  }
}
