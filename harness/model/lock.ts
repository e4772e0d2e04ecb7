import { randomUUID } from "node:crypto";
import { readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { lock } from "proper-lockfile";
import { UsageError } from "./errors.js";
import { isAlive } from "./processes.js";
import { remove } from "./remove.js";

/** A holder that cannot be seen, as on another machine, is taken for dead after so long without a sign of life. */
const SILENT_MILLIS = 60_000;
const POLL_MILLIS = 50;
const PATIENT_POLLS = 10;

interface Holder {
  readonly run: string;
  readonly pid: number;
  readonly host: string;
  /** It tells a lock from one that came along in a copy of its folder. */
  readonly path: string;
}

/** The same on every thread of a process, and in no other process, whatever its number. */
const RUN = String(getEnvironmentData("playgrade run") ?? randomUUID());
setEnvironmentData("playgrade run", RUN);

/**
 * Does `action` while no other run does one under the same lock, which is a folder that is made at `place`.
 * A run that was killed is taken over from at once, and one that is only suspended never.
 */
export async function withLock<T>(
  place: string,
  action: () => Promise<T>,
  onWait: (holder: string) => void = () => {},
): Promise<T> {
  const path = join(realpathSync(dirname(place)), basename(place));
  const unlock = await acquire(path, onWait);
  try {
    writeFileSync(holderPath(path), JSON.stringify({ run: RUN, pid: process.pid, host: hostname(), path }));
    return await action();
  } finally {
    remove(holderPath(path));
    await unlock();
  }
}

async function acquire(path: string, onWait: (holder: string) => void): Promise<() => Promise<void>> {
  const onCompromised = (): never => {
    throw new UsageError(
      `Another run has taken over ${dirname(path)}. Run this command again when it is done.`,
    );
  };
  for (let polls = 0; ; polls++) {
    const holder = holderOf(path);
    const isHere = holder?.host === hostname();
    if (isHere && isGone(holder, path)) for (const each of [holderPath(path), path]) remove(each);
    else if (polls === PATIENT_POLLS && holder) onWait(`process ${holder.pid} on ${holder.host}`);
    const options = { stale: isHere ? Number.MAX_SAFE_INTEGER : SILENT_MILLIS, update: SILENT_MILLIS / 6 };
    try {
      return await lock(path, { ...options, lockfilePath: path, realpath: false, onCompromised });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    await setTimeout(POLL_MILLIS);
  }
}

function isGone(holder: Holder, path: string): boolean {
  if (holder.pid === process.pid) return holder.run !== RUN || holder.path !== path;
  // After a restart of the machine, its number may be another process's.
  const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  return holder.path !== path || touched < Date.now() - 1000 * uptime() || !isAlive(holder.pid);
}

function holderOf(path: string): Holder | undefined {
  try {
    return JSON.parse(readFileSync(holderPath(path), "utf8"));
  } catch {
    // Nobody has it, or a new holder has yet to write its name.
    return undefined;
  }
}

function holderPath(path: string): string {
  return `${path}.holder`;
}
