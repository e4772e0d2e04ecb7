import { Redis } from "ioredis";
import { messageOf, UsageError } from "../../model/errors.js";
import type { Outcome } from "../../model/verdict.js";

/** Each version has a queue of its own, so that a worker of another never takes a job from those that can do it. */
export function queueName(version: string): string {
  return `playgrade-${version}`;
}

/**
 * A job holds only this. The students' code and the outcomes are kept under keys of their own,
 * which expire unless the run renews them, so that even a killed run leaves no code in Redis.
 */
export interface Ticket {
  readonly version: string;
  readonly run: string;
  readonly key: string;
}

export type Answer = { readonly outcome: Outcome } | { readonly reason: string };

export const EXPIRY_SECONDS = 120;

/** A hash with the `definition`, and a submission's files under each key. */
export function parcelsKey(run: string): string {
  return `playgrade:${run}:parcels`;
}

/** A list of `[key, Answer]`. */
export function answersKey(run: string): string {
  return `playgrade:${run}:answers`;
}

/** Fails at once if there is no server; later, it waits for one that went away to come back. */
export async function connect(url: string): Promise<Redis> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new UsageError("--queue takes a URL such as redis://localhost:6379.");
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    lazyConnect: true,
    retryStrategy: (tries) => Math.min(tries * 100, 2000),
  });
  let cause: unknown;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    // The URL may hold a password.
    throw new UsageError(`Redis at ${new URL(url).host} could not be reached: ${messageOf(cause ?? error)}`);
  }
}
