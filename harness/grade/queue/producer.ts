import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Definition } from "../../assignments/assignment.js";
import { messageOf, UsageError } from "../../model/errors.js";
import type { Work } from "../../model/submission.js";
import type { Outcome } from "../../model/verdict.js";
import type { Grading } from "../grader.js";
import { outcomeOf, type Reply } from "../reply.js";
import { graderVersion } from "../version.js";
import { connect, errorReporter, isRefusal } from "./connection.js";
import { commit, EXPIRY_SECONDS, keysOfRun, queueName, type Ticket } from "./protocol.js";

interface Pending {
  readonly work: Work;
  resolve(reply: Reply<Outcome>): void;
}

const TEND_MILLIS = 2000;
/** Once Redis has refused commands for this long, what is waiting is held. */
const PATIENCE_MILLIS = 6000;
/** A job that fails this often, as by killing each worker that takes it, is held. */
const MAX_FAILURES = 3;

/** Hands submissions to workers. Redis is trusted with nothing: whatever it loses is sent again. */
export async function queuedGrading(
  url: string,
  definition: Definition,
  log: (line: string) => void,
): Promise<Grading> {
  const redis = await connect(url);
  const listener = await connect(url);
  const version = graderVersion();
  const report = errorReporter(log);
  const queue = new Queue<Ticket>(queueName(version), {
    connection: redis,
    streams: { events: { maxLen: 100 } },
  }).on("error", report);
  const run = randomUUID();
  const { parcels, answers } = keysOfRun(run);
  const pending = new Map<string, Pending>();
  const failures = new Map<string, number>();
  const idOf = (key: string): string => `grade-${run}-${key}`;
  let refusing: { since: number; last: number } | undefined;
  let [count, isClosed, complaint] = [0, false, ""];

  async function send(key: string, { work }: Pending): Promise<void> {
    await commit(parcels, redis.multi().hset(parcels, key, JSON.stringify(work)));
    await queue.add(
      "grade",
      { version, run, key },
      { jobId: idOf(key), removeOnComplete: true, removeOnFail: { age: EXPIRY_SECONDS } },
    );
  }

  /** An answer that comes twice finds nothing pending the second time. */
  function settle(key: string, answer: Reply<Outcome>): void {
    const waiting = pending.get(key);
    pending.delete(key);
    redis.hdel(parcels, key).catch(report);
    waiting?.resolve(answer);
  }

  /** A server that keeps refusing would otherwise leave the run waiting for ever. */
  function trouble(error: unknown): void {
    if (isClosed) return;
    report(error);
    if (!isRefusal(error)) return;
    const now = Date.now();
    refusing = { since: refusing && now - refusing.last < PATIENCE_MILLIS ? refusing.since : now, last: now };
    if (now - refusing.since < PATIENCE_MILLIS) return;
    for (const key of [...pending.keys()]) settle(key, { reason: `Redis refused it: ${messageOf(error)}` });
  }

  async function pause(error: unknown): Promise<null> {
    trouble(error);
    return isClosed ? null : setTimeout(TEND_MILLIS, null);
  }

  async function listen(): Promise<void> {
    while (!isClosed) {
      const [, entry] = (await listener.blpop(answers, 1).catch(pause)) ?? [];
      if (entry) settle(...(JSON.parse(entry) as [string, Reply<Outcome>]));
    }
  }

  async function tend(): Promise<void> {
    await commit(parcels, redis.multi().hsetnx(parcels, "definition", JSON.stringify(definition)));
    const tendOne = async ([key, job]: [string, Pending]): Promise<void> => {
      const state = await queue.getJobState(idOf(key));
      if (!pending.has(key) || (state !== "unknown" && state !== "failed")) return;
      const failed = state === "failed" ? await queue.getJob(idOf(key)) : undefined;
      await failed?.remove();
      failures.set(key, (failures.get(key) ?? 0) + Number(state === "failed"));
      if (Number(failures.get(key)) >= MAX_FAILURES)
        settle(key, { reason: `No worker could grade it: ${failed?.failedReason}` });
      else await send(key, job);
    };
    await Promise.all([...pending].map(tendOne));
    complain(pending.size > 0 && (await queue.getWorkersCount()) === 0 ? await noWorkers() : "");
  }

  async function noWorkers(): Promise<string> {
    const clients = String(await redis.client("LIST"));
    const others = / name=bull:/.test(clients)
      ? ` The workers there run another version than this one, ${version}, and refuse its jobs.`
      : "";
    return `There are no workers on this queue.${others} Waiting; start one with: playgrade worker --queue <the same URL>`;
  }

  function complain(message: string): void {
    if (message !== complaint && message !== "") log(message);
    complaint = message;
  }

  await tend().catch(async (error: unknown) => {
    for (const connection of [redis, listener]) connection.disconnect();
    await queue.close();
    throw new UsageError(`Redis cannot be used as a queue: ${messageOf(error)}`);
  });
  let tending = false;
  const timer = setInterval(() => {
    if (redis.status !== "ready")
      complain("Redis has gone away. Waiting for it to come back; nothing is lost.");
    if (tending) return;
    tending = true;
    // Whatever fails now is tried again next time.
    tend()
      .catch(trouble)
      .finally(() => {
        tending = false;
      });
  }, TEND_MILLIS);
  void listen();

  return {
    async grade(work, signal) {
      signal?.throwIfAborted();
      const key = String(count++);
      const withdraw = (): void => settle(key, { reason: "It was withdrawn." });
      signal?.addEventListener("abort", withdraw);
      const reply = await new Promise<Reply<Outcome>>((resolve) => {
        pending.set(key, { work, resolve });
        send(key, { work, resolve }).catch(trouble);
      });
      signal?.removeEventListener("abort", withdraw);
      return outcomeOf(reply);
    },
    async close() {
      isClosed = true;
      clearInterval(timer);
      listener.disconnect();
      if (redis.status === "ready") await redis.del(parcels, answers).catch(report);
      await queue.close();
      redis.disconnect();
    },
  };
}
