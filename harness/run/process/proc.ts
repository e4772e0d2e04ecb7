import { closeSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";

/** What Linux's /proc says about running processes. A process may end at any moment, so nothing here throws. */

const CALLS: { read: readonly string[]; epoll: readonly string[] } =
  process.arch === "x64"
    ? { read: ["0", "19"], epoll: ["232", "281"] }
    : { read: ["63", "65"], epoll: ["22"] };
const MILLIS_PER_TICK = 10;
/** An event loop that will wake within this many milliseconds is not waiting for input. */
const SHORT_TIMEOUT = 100;

const buffer = Buffer.allocUnsafe(8192);

/** One thread, with its files kept open because they are read on every turn. */
export class Task {
  private readonly files = new Map<string, number>();
  private status = "";

  constructor(
    readonly pid: number,
    readonly id: number = pid,
  ) {}

  /** How often it has gone to sleep, provided that it now sleeps waiting for the pipe `input`. */
  sleepsReading(input: string): number | undefined {
    const call = this.read("syscall");
    // Some systems do not show another process's calls; there, any sleep has to do.
    if (call !== undefined && !this.waitsFor(input, call)) return undefined;
    this.status = this.read("status") ?? "";
    const sleeps = /^State:\tS[\s\S]*^voluntary_ctxt_switches:\t(\d+)/m.exec(this.status)?.[1];
    // It must have been the same sleep all along.
    return sleeps !== undefined && this.read("syscall") === call ? Number(sleeps) : undefined;
  }

  /** Whether it was its process's only thread when last seen asleep. */
  isAlone(): boolean {
    return this.status.includes("\nThreads:\t1\n");
  }

  isRunning(): boolean {
    return /\) [RD] /.test(this.read("stat") ?? "");
  }

  children(): number[] {
    return this.read("children")?.match(/\d+/g)?.map(Number) ?? [];
  }

  close(): void {
    for (const file of this.files.values()) closeSync(file);
    this.files.clear();
  }

  private waitsFor(input: string, call: string): boolean {
    const [number = "", descriptor = "", , , timeout = "0"] = call.split(" ");
    const isInput = (fd: number): boolean =>
      attempt(() => readlinkSync(`/proc/${this.pid}/fd/${fd}`)) === input;
    if (CALLS.read.includes(number)) return descriptor === "0x0" || isInput(Number(descriptor));
    if (!CALLS.epoll.includes(number) || Number(timeout) < SHORT_TIMEOUT) return false;
    const watched = this.read(`fdinfo/${Number(descriptor)}`)?.matchAll(/^tfd:\s+(\d+)/gm) ?? [];
    return [...watched].some(([, fd]) => fd === "0" || isInput(Number(fd)));
  }

  private read(name: string): string | undefined {
    return attempt(() => {
      const file = this.files.get(name) ?? openSync(`/proc/${this.pid}/task/${this.id}/${name}`, "r");
      this.files.set(name, file);
      return buffer.toString("latin1", 0, readSync(file, buffer, 0, buffer.length, 0));
    });
  }
}

/** Gives every thread of a process and its descendants to `use`, and closes them afterwards. */
export function withTree<T>(pid: number, use: (tasks: readonly Task[]) => T): T {
  const tasks: Task[] = [];
  const pids = [pid];
  for (const each of pids) {
    for (const id of attempt(() => readdirSync(`/proc/${each}/task`)) ?? []) {
      const task = new Task(each, Number(id));
      tasks.push(task);
      pids.push(...task.children());
    }
  }
  try {
    return use(tasks);
  } finally {
    for (const task of tasks) task.close();
  }
}

/** Processor time so far, children that have ended included, and memory in use. */
export function usageOf(pid: number): { millis: number; kilobytes: number } {
  const read = (name: string): string => {
    const file = attempt(() => openSync(`/proc/${pid}/${name}`, "r"));
    if (file === undefined) return "";
    const length = attempt(() => readSync(file, buffer)) ?? 0;
    closeSync(file);
    return buffer.toString("latin1", 0, length);
  };
  const ticks = read("stat").split(") ").at(-1)?.split(" ").slice(11, 15) ?? [];
  const memory = [...read("status").matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm)];
  return {
    millis: MILLIS_PER_TICK * ticks.reduce((sum, count) => sum + Number(count), 0),
    kilobytes: memory.reduce((sum, [, size]) => sum + Number(size), 0),
  };
}

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
