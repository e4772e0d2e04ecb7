import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { remove } from "../model/remove.js";

/** What tells one assignment from another of the same name. */
export interface AssignmentMark {
  readonly name: string;
  /** Its file, from the output folder, and a digest of its cases or rules. A built-in game has neither. */
  readonly path?: string;
  readonly digest?: string;
  /** Its file, also where that extends a built-in game. `review` opens it to try edits. */
  readonly file?: string;
}

const LEDGER_VERSION = 1;

/**
 * What playgrade has written in an output folder. Each write is noted before it happens, and nothing is forgotten until
 * all are done, so after a failure at any step an instructor's edit can still be told from playgrade's own work.
 */
export class Ledger {
  assignment: AssignmentMark | undefined;
  /** By path, the digests of whatever playgrade may have left there. */
  private readonly written = new Map<string, (string | null)[]>();
  private readonly path: string;
  private readonly journal: string;

  constructor(folder: string) {
    this.path = join(folder, "written.json");
    this.journal = join(folder, "writing.log");
    const saved = existsSync(this.path) ? JSON.parse(readFileSync(this.path, "utf8")) : { files: {} };
    this.assignment = saved.assignment;
    for (const [path, digest] of Object.entries<string | null>(saved.files)) this.add(path, digest);
    const notes = existsSync(this.journal) ? readFileSync(this.journal, "utf8") : "";
    for (const [, digest = "", path = ""] of notes.matchAll(/^(\S+) (.+)\t$/gm)) this.add(path, digest);
  }

  get paths(): string[] {
    return [...this.written.keys()];
  }

  has(path: string): boolean {
    return this.written.has(path);
  }

  isOwnWork(path: string, digest: string | undefined): boolean {
    return digest !== undefined && this.written.get(path)?.includes(digest) === true;
  }

  /** Undefined if a run that was cut short may have replaced the file. */
  settledDigest(path: string): string | undefined {
    const [digest, ...others] = this.written.get(path) ?? [];
    return (others.length === 0 && digest) || undefined;
  }

  willWrite(path: string, digest: string): void {
    // The tab tells a whole note from one that a full disk cut short.
    appendFileSync(this.journal, `\n${digest} ${path}\t`);
    this.add(path, digest);
  }

  /** Records that these are now all of playgrade's files. */
  settle(files: ReadonlyMap<string, string>): void {
    const saved = {
      formatVersion: LEDGER_VERSION,
      assignment: this.assignment,
      files: Object.fromEntries(files),
    };
    writeFileAtomic.sync(this.path, JSON.stringify(saved));
    remove(this.journal);
  }

  private add(path: string, digest: string | null): void {
    this.written.set(path, [...(this.written.get(path) ?? []), digest]);
  }
}
