import { runInThread } from "../../grade/thread-pool.js";
import { digestOf } from "../../grade/version.js";
import { messageOf, UsageError } from "../../model/errors.js";
import { Edition, type Machine } from "./edition.js";
import type { Loaded, LoadingTask } from "./loading-thread.js";
import { stampOf } from "./stamp.js";
import { Tally } from "./tally.js";

/** A broken edit is tried again this often, since what mends it may be in a file that is not yet watched. */
const RETRY_MILLIS = 15_000;

/** An assignment that follows its files as they are edited. */
export class ServedAssignment {
  readonly tally = new Tally();
  /** Why the files as they are now cannot be used. */
  trouble: string | undefined;
  private digest: string;
  private stamp: string;
  private latest: Edition;
  private loading: Promise<void> | undefined;

  private constructor(
    private readonly argument: string,
    private readonly machine: Machine,
    private readonly others: readonly ServedAssignment[],
    loaded: Loaded,
    private readAt: number,
  ) {
    this.latest = this.editionOf(loaded);
    this.digest = digestOf(loaded);
    this.stamp = stampOf(this.paths, readAt);
  }

  /** `others` is the server's list, in which no two may have one name. */
  static async open(
    argument: string,
    machine: Machine,
    others: readonly ServedAssignment[],
  ): Promise<ServedAssignment> {
    const readAt = Date.now();
    return new ServedAssignment(argument, machine, others, await load(argument, machine), readAt);
  }

  /** The last good one. */
  get edition(): Edition {
    return this.latest;
  }

  get name(): string {
    return this.latest.assignment.name;
  }

  get paths(): readonly string[] {
    return this.latest.assignment.paths;
  }

  /** Takes in any edit. Resolves once that is done, or has failed. */
  async refresh(): Promise<void> {
    if (stampOf(this.paths) === this.stamp) return;
    const wasUnderWay = this.loading !== undefined;
    await this.reload();
    if (wasUnderWay && stampOf(this.paths) !== this.stamp) await this.reload();
  }

  /** The same, for a timer. */
  async poll(): Promise<void> {
    if (this.loading) return;
    await (this.trouble && Date.now() - this.readAt > RETRY_MILLIS ? this.reload() : this.refresh());
  }

  private reload(): Promise<void> {
    this.loading ??= this.takeInFiles().finally(() => {
      this.stamp = stampOf(this.paths, this.readAt);
      this.loading = undefined;
    });
    return this.loading;
  }

  private async takeInFiles(): Promise<void> {
    const { argument, machine, trouble } = this;
    this.readAt = Date.now();
    try {
      const loaded = await load(argument, machine);
      const digest = digestOf(loaded);
      if (digest !== this.digest || trouble)
        machine.log(`${argument} has changed, and is served as it is now.`);
      if (digest !== this.digest) {
        const old = this.latest;
        this.latest = this.editionOf(loaded);
        this.digest = digest;
        old.release();
      }
      this.trouble = undefined;
    } catch (error) {
      this.trouble = messageOf(error);
      if (this.trouble !== trouble)
        machine.log(
          `${argument} cannot be used as it is now, so students get the last good version.\n${this.trouble}`,
        );
    }
  }

  private editionOf(loaded: Loaded): Edition {
    const { name } = loaded.assignment;
    const namesake = this.others.find((other) => other !== this && other.name === name);
    if (namesake)
      throw new UsageError(
        `${namesake.argument} and ${this.argument} are both called ${name}. Give one of them another, with the key name.`,
      );
    return new Edition(loaded, this.machine);
  }
}

function load(argument: string, machine: Machine): Promise<Loaded> {
  const thread = new URL("./loading-thread.js", import.meta.url);
  return runInThread<LoadingTask, Loaded>(thread, { argument, confinement: machine.confinement() });
}
