import { createHash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { UsageError } from "../model/errors.js";
import { withLock } from "../model/lock.js";
import { remove } from "../model/remove.js";
import { Ledger } from "./ledger.js";

/** A file's contents, or its text in pieces. */
export type FileContents = string | Uint8Array | Generator<string>;

/** Tells the user of something while the work goes on. */
export type Say = (line: string) => void;

/** The folder that `grade` writes to. One run has it at a time, and it replaces only what playgrade wrote. */
export class OutputFolder {
  /** For playgrade's own records. */
  readonly own: string;
  readonly ledger: Ledger;

  private constructor(
    readonly path: string,
    private readonly say: Say,
  ) {
    this.own = ownFolderIn(path);
    this.ledger = new Ledger(this.own);
  }

  static async use<T>(path: string, say: Say, action: (folder: OutputFolder) => Promise<T>): Promise<T> {
    return withFolderLock(path, "lock", say, () => action(new OutputFolder(path, say)));
  }

  /** Stops the run before any work is done if one of these files is someone else's. */
  claim(paths: readonly string[]): void {
    const foreign = paths.find((path) => !this.ledger.has(path) && existsSync(join(this.path, path)));
    if (foreign)
      throw new UsageError(
        `${join(this.path, foreign)} was not written by playgrade, so it is left as it is. Move it, or choose another --out.`,
      );
  }

  /** Makes these the files that playgrade has here. Their contents are made one at a time, in order. */
  async publish(
    files: ReadonlyMap<string, () => FileContents>,
    unchanged: ReadonlySet<string> = new Set(),
  ): Promise<void> {
    this.claim([...files.keys()]);
    const digests = new Map<string, string>();
    for (const [path, make] of files) {
      const isKept = unchanged.has(path) && existsSync(join(this.path, path));
      digests.set(path, (isKept && this.ledger.settledDigest(path)) || (await this.write(path, make())));
    }
    for (const path of this.ledger.paths) {
      const isStale = !digests.has(path) && !path.split(/[\\/]/).includes("..");
      if (isStale && this.ledger.isOwnWork(path, digestAt(join(this.path, path))))
        unlinkSync(join(this.path, path));
    }
    this.ledger.settle(digests);
  }

  /** Writes beside the ledger and then moves the file in, so that a failure leaves nothing half done. Gives its digest. */
  private async write(path: string, contents: FileContents): Promise<string> {
    const [target, draft] = [join(this.path, path), join(this.own, "writing")];
    const pieces = typeof contents === "string" || contents instanceof Uint8Array ? [contents] : contents;
    const known = Array.isArray(pieces) ? digestOf(pieces) : undefined;
    if (known && known === digestAt(target)) return known;
    try {
      writeFileSync(draft, "");
      for (const piece of pieces) {
        appendFileSync(draft, piece);
        // A server that publishes goes on answering.
        await setImmediate();
      }
      const [digest, present] = [known ?? digestOf(chunksOf(draft)), digestAt(target)];
      if (present && present !== digest && !this.ledger.isOwnWork(path, present))
        this.say(`${target} had been edited. Your version is kept as ${setAside(target)}.`);
      this.ledger.willWrite(path, digest);
      mkdirSync(dirname(target), { recursive: true });
      renameSync(draft, target);
      return digest;
    } finally {
      remove(draft);
    }
  }
}

/** Copies a file to a free name beside it, and gives that. The folder is never without the file itself. */
export function setAside(path: string): string {
  const { dir, name, ext } = parse(path);
  let count = 1;
  while (existsSync(join(dir, `${name}.edited-${count}${ext}`))) count++;
  const kept = join(dir, `${name}.edited-${count}${ext}`);
  copyFileSync(path, kept);
  return kept;
}

/** Another whenever the file has been written. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
}

export function ownFolderIn(path: string): string {
  return join(path, ".playgrade");
}

/** Does `action` under one of the folder's locks. */
export function withFolderLock<T>(
  folder: string,
  name: string,
  say: Say,
  action: () => Promise<T>,
): Promise<T> {
  mkdirSync(ownFolderIn(folder), { recursive: true });
  return withLock(join(ownFolderIn(folder), name), action, (holder) =>
    say(`Another run is using ${folder} (${holder}). Waiting for it to finish.`),
  );
}

function digestAt(path: string): string | undefined {
  return existsSync(path) ? digestOf(chunksOf(path)) : undefined;
}

function* chunksOf(path: string): Generator<Uint8Array> {
  const [file, buffer] = [openSync(path, "r"), Buffer.allocUnsafe(2 ** 16)];
  try {
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer))
      yield buffer.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function digestOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("base64url").slice(0, 22);
}
