import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join, parse } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { UsageError } from "../model/errors.js";
import { isAlive } from "../run/scratch.js";
import { remark } from "./terminal.js";

export type Files = Iterable<readonly [path: string, contents: string | Uint8Array]>;

/** By path, the digest of what playgrade last wrote there; null while a write is under way. */
type Ledger = Record<string, string | null>;

const LEDGER_VERSION = 1;
const STALE_MILLIS = 60_000;

/** The folder that `grade` writes to. One run has it at a time, and it replaces only what playgrade wrote. */
export class OutputFolder {
  /** For playgrade's own records. */
  readonly own: string;
  private ledger: Ledger = {};

  private constructor(readonly path: string) {
    this.own = join(path, ".playgrade");
  }

  static async use<T>(path: string, action: (folder: OutputFolder) => Promise<T>): Promise<T> {
    const folder = new OutputFolder(path);
    mkdirSync(folder.own, { recursive: true });
    const unlock = await folder.lock();
    try {
      const ledger = join(folder.own, "written.json");
      if (existsSync(ledger)) folder.ledger = JSON.parse(readFileSync(ledger, "utf8")).files;
      return await action(folder);
    } finally {
      await unlock();
    }
  }

  /** Stops the run before any work is done if one of these files is someone else's. */
  claim(paths: readonly string[]): void {
    const foreign = paths.find(
      (path) => !Object.hasOwn(this.ledger, path) && existsSync(join(this.path, path)),
    );
    if (foreign)
      throw new UsageError(
        `${join(this.path, foreign)} was not written by playgrade, so it is left as it is. Move it, or choose another --out.`,
      );
  }

  /** Makes `paths` the files that playgrade has here. `files` makes their contents one at a time. */
  publish(paths: readonly string[], files: Files): void {
    this.claim(paths);
    const before = this.ledger;
    const after: Ledger = {};
    this.saveLedger({ ...before, ...Object.fromEntries(paths.map((path) => [path, null])) });
    for (const [path, contents] of files) {
      const target = join(this.path, path);
      const [present, digest] = [digestAt(target), digestOf(contents)];
      after[path] = digest;
      if (present === digest) continue;
      if (present && before[path] && present !== before[path]) this.setAside(target);
      mkdirSync(dirname(target), { recursive: true });
      // Written beside the ledger and moved in, so that a killed run leaves nothing half done among the results.
      writeFileSync(join(this.own, "writing"), contents);
      renameSync(join(this.own, "writing"), target);
    }
    for (const [path, digest] of Object.entries(before)) {
      const isStale = !Object.hasOwn(after, path) && !path.split(/[\\/]/).includes("..");
      if (isStale && digestAt(join(this.path, path)) === digest) rmSync(join(this.path, path));
    }
    this.saveLedger(after);
  }

  private setAside(path: string): void {
    const { dir, name, ext } = parse(path);
    let count = 1;
    while (existsSync(join(dir, `${name}.edited-${count}${ext}`))) count++;
    const kept = join(dir, `${name}.edited-${count}${ext}`);
    renameSync(path, kept);
    remark(`${path} had been edited. Your version is kept as ${kept}.`);
  }

  private saveLedger(files: Ledger): void {
    this.ledger = files;
    writeFileAtomic.sync(
      join(this.own, "written.json"),
      JSON.stringify({ formatVersion: LEDGER_VERSION, files }),
    );
  }

  /** Waits for another run to finish. The lock of one that was killed is taken over at once. */
  private async lock(): Promise<() => Promise<void>> {
    const [lockfilePath, ownerPath] = [join(this.own, "lock"), join(this.own, "owner")];
    for (let tries = 0; ; tries++) {
      const unlock = await lock(this.own, { lockfilePath, stale: STALE_MILLIS }).catch(
        (error: NodeJS.ErrnoException) => {
          if (error.code !== "ELOCKED") throw error;
        },
      );
      if (unlock) {
        writeFileSync(ownerPath, `${process.pid} ${hostname()}`);
        return unlock;
      }
      if (tries === 1) remark(`Another run is using ${this.path}. Waiting for it to finish.`);
      // A new owner needs a moment to write its name, so the name is only read after a wait.
      await setTimeout(200);
      const [pid, host] = existsSync(ownerPath) ? readFileSync(ownerPath, "utf8").split(" ") : [];
      if (host === hostname() && !isAlive(Number(pid)))
        for (const path of [ownerPath, lockfilePath]) rmSync(path, { recursive: true, force: true });
    }
  }
}

function digestAt(path: string): string | undefined {
  return existsSync(path) ? digestOf(readFileSync(path)) : undefined;
}

function digestOf(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("base64url").slice(0, 22);
}
