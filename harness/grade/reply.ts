import { messageOf, UsageError } from "../model/errors.js";

/** How some work ended, as plain data that can leave its thread or its machine. */
export type Reply<T> = { readonly outcome: T } | { readonly reason: string; readonly isUsageError?: boolean };

export function replyTo<T>(work: Promise<T>): Promise<Reply<T>> {
  return work.then(
    (outcome) => ({ outcome }),
    (error: unknown) => ({ reason: messageOf(error), isUsageError: error instanceof UsageError }),
  );
}

/** Gives what the work gave, or throws what it threw. */
export function outcomeOf<T>(reply: Reply<T>): T {
  if ("outcome" in reply) return reply.outcome;
  throw reply.isUsageError ? new UsageError(reply.reason) : new Error(reply.reason);
}
