import { failuresOf } from "../../model/failures.js";
import { pointsOf, type SubmissionResult } from "../../model/results.js";
import type { Usage } from "../../model/usage.js";

/** A module may word a fault anew for each program. */
const MOST_FAULTS = 1000;
const TIMED_CHECKS = 21;
const FIRST_GUESS_SECONDS = 1;

/** All that a server keeps of an assignment's checks: counts and times. */
export class Tally {
  private readonly counts = { checks: 0, passed: 0, held: 0 };
  private readonly faults = new Map<string, Usage["faults"][number]>();
  private readonly times = new Map<string, number[]>();

  get usage(): Usage {
    return { ...this.counts, faults: [...this.faults.values()].sort((a, b) => b.checks - a.checks) };
  }

  count(result: SubmissionResult): void {
    const isPlayed = pointsOf(result) !== undefined;
    this.counts.checks++;
    if (!isPlayed) this.counts.held++;
    else if (result.criteria.every(({ status }) => status === "pass")) this.counts.passed++;
    for (const { id, evidence } of failuresOf(result.criteria)) {
      const key = `${id} ${evidence.kind}`;
      const checks = this.faults.get(key)?.checks ?? 0;
      if (checks > 0 || this.faults.size < MOST_FAULTS)
        this.faults.set(key, { id, kind: evidence.kind, checks: checks + 1 });
    }
  }

  /** Only a program that ran and never hung shows what is usual, or enough endless loops would pass for usual. */
  time(languages: string, result: SubmissionResult, seconds: number): void {
    const hangs = failuresOf(result.criteria).some(({ evidence }) => evidence.ending?.kind === "runaway");
    if (result.games > 0 && !hangs)
      this.times.set(languages, [...this.timesFor(languages), seconds].slice(-TIMED_CHECKS));
  }

  usualSeconds(languages: string): number {
    const times = this.timesFor(languages).toSorted((a, b) => a - b);
    return times[Math.floor((times.length - 1) / 2)] as number;
  }

  private timesFor(languages: string): number[] {
    return this.times.get(languages) ?? [FIRST_GUESS_SECONDS];
  }
}
