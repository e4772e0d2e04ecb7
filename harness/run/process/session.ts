import { setImmediate, setTimeout } from "node:timers/promises";
import type { Limits, Runaway } from "../../model/program.js";
import { killQuietly, MAX_TASKS } from "../spawn.js";
import type { Launcher } from "./launcher.js";
import type { Pipes } from "./pipes.js";
import { Task, usageOf } from "./proc.js";

export type Pause = "waiting" | "ended" | Runaway;

export interface SessionSetup {
  /** The input pipe, as the program sees it. */
  readonly inputPath: string;
  readonly limits: Limits;
  /** Machine code answers sooner than the shortest nap ends, so none is taken. */
  readonly isNative: boolean;
}

/** Most turns are over in well under a millisecond, which is the shortest that a timer can wait. */
const QUICK_MILLIS = 2;
const QUICK_NAP_MILLIS = 0.02;
/** Looking through every thread for the reader is dear, and nearly always it is the same one as before. */
const WIDE_SEARCH_EVERY = 8;
const CHECK_MILLIS = 20;
const MAX_STDERR = 32_768;
const napper = new Int32Array(new SharedArrayBuffer(4));

/** One run of a program, watched through /proc. */
export class Session {
  readonly turns: string[] = [""];
  stderr = "";
  status: number | undefined;
  private readonly exit: Promise<void>;
  private printed = 0;
  /** The thread that last waited for input, and how often it had slept by then. */
  private reader: Task | undefined;
  private sleeps = -1;

  constructor(
    private readonly launcher: Launcher,
    private readonly pipes: Pipes,
    private readonly setup: SessionSetup,
    started: Promise<number>,
  ) {
    this.exit = started.then((status) => {
      this.status = status;
    });
  }

  type(line: string): void {
    this.turns.push("");
    this.pipes.send(`${line}\n`);
  }

  /** Returns when the program wants a line, has ended or has passed a limit. */
  async pause(turnMillis: number): Promise<Pause> {
    const start = performance.now();
    const meter = { at: start, cpu: -1, busy: 0, idle: 0 };
    for (let naps = 0; ; ) {
      const elapsed = performance.now() - start;
      const hasEnded = this.status !== undefined;
      const waits =
        !hasEnded &&
        this.pipes.send() &&
        this.readerWaits(elapsed > QUICK_MILLIS && ++naps % WIDE_SEARCH_EVERY === 0);
      // The pipes are emptied after the check, so that nothing printed before the read is missed.
      if (hasEnded || waits || elapsed > QUICK_MILLIS) this.collect(hasEnded || elapsed > QUICK_MILLIS);
      if (this.printed > this.setup.limits.outputKilobytes * 1024) return "output";
      if (hasEnded || waits) return hasEnded ? "ended" : "waiting";
      const runaway = performance.now() - meter.at > CHECK_MILLIS && this.measure(meter, turnMillis);
      if (runaway) return runaway;
      if (elapsed > QUICK_MILLIS) await setTimeout(1);
      else {
        if (!this.setup.isNative) Atomics.wait(napper, 0, 0, QUICK_NAP_MILLIS);
        await setImmediate();
      }
    }
  }

  /** Ends a program that is waiting for input. */
  async stop(): Promise<void> {
    const pid = this.status === undefined ? this.launcher.programPid() : undefined;
    if (pid !== undefined) killQuietly(pid);
    await this.exit;
  }

  close(): void {
    this.reader?.close();
  }

  /** A reader still counts as asleep for a moment after a write wakes it, so it must have slept again. */
  private readerWaits(searchWidely: boolean): boolean {
    const pid = this.reader ? undefined : this.launcher.programPid();
    if (pid !== undefined) this.reader = new Task(pid);
    const sleeps = this.reader?.sleepsReading(this.setup.inputPath);
    if (sleeps !== undefined && this.reader?.isAlone()) return this.accept(this.reader, sleeps);
    if (sleeps === undefined && !searchWidely) return false;
    return this.launcher.withProgram((tasks) => {
      for (const task of tasks) {
        const before = task.sleepsReading(this.setup.inputPath);
        if (before === undefined) continue;
        const isSettled =
          !tasks.some((other) => other.isRunning()) && task.sleepsReading(this.setup.inputPath) === before;
        return isSettled && this.accept(task, before);
      }
      return false;
    });
  }

  private accept({ pid, id }: Task, sleeps: number): boolean {
    if (id === this.reader?.id && sleeps === this.sleeps) return false;
    if (id !== this.reader?.id) {
      this.reader?.close();
      this.reader = new Task(pid, id);
    }
    this.sleeps = sleeps;
    return true;
  }

  private collect(withStderr: boolean): void {
    const text = this.pipes.take("out");
    this.printed += text.length;
    this.turns.push(this.turns.pop() + text);
    if (withStderr) this.stderr = (this.stderr + this.pipes.take("err")).slice(-MAX_STDERR);
  }

  /** A program that can run is charged processor time, so load changes nothing; a blocked one, time on the clock. */
  private measure(
    meter: { at: number; cpu: number; busy: number; idle: number },
    turnMillis: number,
  ): Runaway | undefined {
    return this.launcher.withProgram((tasks) => {
      const usage = [...new Set(tasks.map(({ pid }) => pid))].map(usageOf);
      const cpu = usage.reduce((sum, { millis }) => sum + millis, 0);
      const used = meter.cpu < 0 ? 0 : Math.max(0, cpu - meter.cpu);
      const isBlocked = tasks.length > 0 && !tasks.some((task) => task.isRunning());
      meter.busy += used;
      // Capped, because the grader's own delay in looking is not the program's.
      if (isBlocked && used === 0) meter.idle += Math.min(performance.now() - meter.at, 2 * CHECK_MILLIS);
      Object.assign(meter, { at: performance.now(), cpu });
      if (tasks.length > MAX_TASKS - 16) return "processes";
      if (usage.reduce((sum, { kilobytes }) => sum + kilobytes, 0) > this.setup.limits.memoryMegabytes * 1024)
        return "memory";
      if (meter.busy + meter.idle > turnMillis) return meter.busy > meter.idle ? "time" : "idle";
      return undefined;
    });
  }
}
