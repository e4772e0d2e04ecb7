import type { ChainableCommander } from "ioredis";

/** In a cluster, keys that have the same name in braces lie on one node, and so can be changed together. */
const SLOT = "{playgrade}";

/** Each version has a queue of its own, so that a worker of another never takes a job from those that can do it. */
export function queueName(version: string): string {
  return `${SLOT}-${version}`;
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

export const EXPIRY_SECONDS = 120;

/** `parcels` is a hash with the `definition`, and a submission's files under each key. `answers` is a list of `[key, Reply]`. */
export function keysOfRun(run: string): { parcels: string; answers: string } {
  return { parcels: `${SLOT}:${run}:parcels`, answers: `${SLOT}:${run}:answers` };
}

/** Runs a transaction that writes to `key`, and renews the key. Each command's error is in the reply, where it is easily missed. */
export async function commit(key: string, transaction: ChainableCommander): Promise<void> {
  transaction.expire(key, EXPIRY_SECONDS);
  const replies = await transaction.exec().catch((error: { previousErrors?: Error[] }) => {
    throw error.previousErrors?.[0] ?? error;
  });
  const [error] = replies?.find(([each]) => each) ?? [];
  if (error) throw error;
}
