import { MessageChannel, type MessagePort } from "node:worker_threads";
import { outcomeOf, type Reply, replyTo } from "./reply.js";

/** Work that stops soon after its signal is aborted. */
export type Job<Task, Result> = (task: Task, signal?: AbortSignal) => Promise<Result>;

export interface ThreadPool<Task, Result> {
  readonly run: Job<Task, Result>;
  close(): Promise<void>;
}

interface PoolOptions {
  readonly threads?: number;
  /** Tasks that are in hand at once, in all the threads together. */
  readonly jobs?: number;
  /** Each thread finds it in `workerData[1]`, after Tinypool's own. */
  readonly workerData?: unknown;
}

export interface Order<Task> {
  readonly task: Task;
  /** Any message on it says to stop. Ending the whole thread would take its other tasks along. */
  readonly stop: MessagePort;
}

/** Threads that run a module. It exports `threadJob(...)` as its default, and a function `close`. */
export async function openThreads<Task, Result>(
  module: URL,
  { threads = 1, jobs = 1, workerData }: PoolOptions = {},
): Promise<ThreadPool<Task, Result>> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: module.href,
    workerData,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: Math.ceil(jobs / threads),
    useAtomics: false,
    teardown: "close",
  });
  // An idle thread that dies is replaced, and has lost nothing.
  pool.on("error", () => {});

  async function send(task: Task, signal?: AbortSignal): Promise<Reply<Result>> {
    signal?.throwIfAborted();
    const { port1, port2 } = new MessageChannel();
    const stop = (): void => port1.postMessage("stop");
    signal?.addEventListener("abort", stop);
    try {
      return await pool.run({ task, stop: port2 }, { transferList: [port2] as never });
    } finally {
      signal?.removeEventListener("abort", stop);
      port1.close();
    }
  }

  return {
    // A thread that dies takes all its tasks along, so each gets a second try.
    run: async (task, signal) => outcomeOf(await send(task, signal).catch(() => send(task, signal))),
    close: () => pool.destroy(),
  };
}

/** Runs one task in a thread of its own, which then gives back all its memory and forgets what it imported. */
export async function runInThread<Task, Result>(
  module: URL,
  task: Task,
  signal?: AbortSignal,
): Promise<Result> {
  const pool = await openThreads<Task, Result>(module);
  return pool.run(task, signal).finally(pool.close);
}

/** The other end of `openThreads`. */
export function threadJob<Task, Result>(
  job: Job<Task, Result>,
): (order: Order<Task>) => Promise<Reply<Result>> {
  return ({ task, stop }) => {
    const stopping = new AbortController();
    stop.once("message", () => stopping.abort());
    return replyTo(job(task, stopping.signal)).finally(() => stop.close());
  };
}
