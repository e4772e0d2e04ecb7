import { MessageChannel, type MessagePort, parentPort, Worker } from "node:worker_threads";
import { outcomeOf, type Reply, replyTo } from "./reply.js";

interface Order<Task> {
  /** None says to close. */
  readonly task?: Task;
  /** The reply comes back on it, and any message the other way says to stop. */
  readonly port: MessagePort;
}

interface Thread {
  readonly worker: Worker;
  /** How to reject each task in hand. */
  readonly tasks: Set<(error: unknown) => void>;
}

/** A thread that takes longer than this to stop a task is stuck, and is ended. */
const STOPPING_MILLIS = 10_000;

/**
 * Threads that run a module, which calls `takeTasks`. Each works on several tasks at once, and one
 * of them can be stopped alone. Pool libraries stop a task only by ending its whole thread.
 */
export class ThreadPool<Task, Result> {
  private readonly threads = new Set<Thread>();

  constructor(
    private readonly module: URL,
    private readonly size = 1,
    private readonly workerData?: unknown,
  ) {}

  /** A thread that dies takes all its tasks along, so each gets a second try. */
  async run(task: Task, signal?: AbortSignal): Promise<Result> {
    const attempt = async (): Promise<Reply<Result>> => {
      signal?.throwIfAborted();
      return send(this.leastBusy(), task, signal);
    };
    return outcomeOf(await attempt().catch(attempt));
  }

  async close(): Promise<void> {
    const closing = [...this.threads].map(async (thread) => {
      await send(thread, undefined, AbortSignal.abort()).catch(() => {});
      await thread.worker.terminate();
    });
    await Promise.all(closing);
  }

  private leastBusy(): Thread {
    const [least] = [...this.threads].sort((a, b) => a.tasks.size - b.tasks.size);
    if (least && (least.tasks.size === 0 || this.threads.size >= this.size)) return least;
    const thread: Thread = {
      worker: new Worker(this.module, { workerData: this.workerData }),
      tasks: new Set(),
    };
    const lose = (error: unknown): void => {
      this.threads.delete(thread);
      for (const reject of thread.tasks) reject(error);
    };
    thread.worker.on("error", lose).on("exit", () => lose(new Error("The thread that worked on it ended.")));
    this.threads.add(thread);
    return thread;
  }
}

/** Runs one task in a thread of its own, which then gives back all its memory and forgets what it imported. */
export function runInThread<Task, Result>(module: URL, task: Task, signal?: AbortSignal): Promise<Result> {
  const pool = new ThreadPool<Task, Result>(module);
  return pool.run(task, signal).finally(() => pool.close());
}

/** The other end of a pool. `work` should stop soon after its signal is aborted. */
export function takeTasks<Task>(
  work: (task: Task, signal: AbortSignal) => Promise<unknown>,
  close = async (): Promise<void> => {},
): void {
  parentPort?.on("message", async ({ task, port }: Order<Task>) => {
    const stopping = new AbortController();
    port.once("message", () => stopping.abort());
    port.postMessage(await replyTo(task === undefined ? close() : work(task, stopping.signal)));
  });
}

function send<Result>(
  { worker, tasks }: Thread,
  task: unknown,
  signal?: AbortSignal,
): Promise<Reply<Result>> {
  const { port1, port2: port } = new MessageChannel();
  let timer: NodeJS.Timeout | undefined;
  let forget = (): unknown => undefined;
  const stop = (): void => {
    port1.postMessage("stop");
    timer = setTimeout(() => worker.terminate(), STOPPING_MILLIS);
  };
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  return new Promise<Reply<Result>>((resolve, reject) => {
    tasks.add(reject);
    forget = () => tasks.delete(reject);
    port1.once("message", resolve);
    worker.postMessage({ task, port }, [port]);
  }).finally(() => {
    forget();
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    port1.close();
  });
}
