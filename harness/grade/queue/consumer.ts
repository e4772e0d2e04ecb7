import { UnrecoverableError, Worker } from "bullmq";
import type { Definition } from "../../assignments/assignment.js";
import { moduleDigest } from "../../assignments/module.js";
import type { Confinement } from "../../run/sandbox.js";
import type { Grading } from "../grader.js";
import { replyTo } from "../reply.js";
import { localGrading } from "../threads.js";
import { graderVersion } from "../version.js";
import { connect, errorReporter } from "./connection.js";
import { commit, keysOfRun, queueName, type Ticket } from "./protocol.js";

export interface WorkerOptions {
  readonly url: string;
  readonly jobs: number;
  readonly confinement: Confinement;
  /** The one module that this worker may run. */
  readonly module?: string;
  /** The source of each player that it may run. */
  readonly players?: readonly string[];
  log(line: string): void;
}

/** A killed worker's submissions go to another within about twice this. */
const LOCK_MILLIS = 10_000;
const IDLE_MILLIS = 30_000;
/** So often it looks whether a submission in hand is still wanted. */
const LOOK_MILLIS = 1000;

/** Grades jobs until the returned function is called. */
export async function startWorker(options: WorkerOptions): Promise<() => Promise<void>> {
  const { url, jobs, confinement, module, players = [], log } = options;
  const redis = await connect(url);
  const version = graderVersion();
  const report = errorReporter(log);
  /** By run, so that its compiler stays warm from one job to the next. */
  const gradings = new Map<string, { grading: Grading; busy: number; usedAt: number }>();

  /** A module or a player is code that runs outside the sandbox, so it is never taken from the queue. */
  function runnable(definition: Definition): Definition {
    const cases = definition.kind === "cases" ? definition.suite.cases : [];
    const unknown = cases.find(({ player }) => player !== undefined && !players.includes(player));
    if (unknown)
      throw new UnrecoverableError(
        `start each worker with --player and its own copy of ${unknown.playerPath}`,
      );
    if (definition.kind !== "module") return definition;
    if (module && moduleDigest(module) === definition.digest) return { ...definition, path: module };
    throw new UnrecoverableError(
      "start each worker with --module and its own copy of the assignment's module",
    );
  }

  async function work({ run, key, ...ticket }: Ticket): Promise<void> {
    if (ticket.version !== version)
      throw new UnrecoverableError(
        `the job is from playgrade ${ticket.version}, and the worker runs ${version}`,
      );
    const { parcels, answers } = keysOfRun(run);
    const [files, definition] = await redis.hmget(parcels, key, gradings.has(run) ? "" : "definition");
    // It has been answered already, or its run has ended.
    if (!files || !(definition || gradings.has(run))) return;
    const open = (): Grading => localGrading(runnable(JSON.parse(definition as string)), confinement, jobs);
    const entry = gradings.get(run) ?? { grading: open(), busy: 0, usedAt: 0 };
    gradings.set(run, entry);
    entry.busy++;
    const withdrawn = new AbortController();
    const look = async (): Promise<void> => {
      if (!(await redis.hexists(parcels, key))) withdrawn.abort(new Error("Nobody waits for it any more."));
    };
    const watch = setInterval(() => look().catch(report), LOOK_MILLIS);
    const answer = await replyTo(entry.grading.grade(JSON.parse(files), withdrawn.signal));
    clearInterval(watch);
    Object.assign(entry, { busy: entry.busy - 1, usedAt: Date.now() });
    // An outcome quotes the student's code, so none is left for a run that no longer waits for it.
    if (await redis.hexists(parcels, key))
      await commit(answers, redis.multi().rpush(answers, JSON.stringify([key, answer])));
    log("outcome" in answer ? "Graded a submission." : `Held a submission: ${answer.reason}`);
  }

  const worker = new Worker<Ticket>(queueName(version), ({ data }) => work(data), {
    connection: redis,
    concurrency: jobs,
    lockDuration: LOCK_MILLIS,
    stalledInterval: LOCK_MILLIS / 2,
    maxStalledCount: 2,
  })
    .on("error", report)
    .on("failed", (_, error) => log(`Refused a job: ${error.message}.`));
  const sweeper = setInterval(() => {
    for (const [run, { grading, busy, usedAt }] of gradings) {
      if (busy > 0 || Date.now() - usedAt < IDLE_MILLIS) continue;
      gradings.delete(run);
      void grading.close();
    }
  }, IDLE_MILLIS);
  await worker.waitUntilReady();
  log(`Worker ${version} is waiting for jobs.`);

  return async () => {
    clearInterval(sweeper);
    await worker.close(redis.status !== "ready");
    await Promise.all([...gradings.values()].map(({ grading }) => grading.close()));
    redis.disconnect();
  };
}
