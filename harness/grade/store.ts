import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Definition } from "../assignments/assignment.js";
import type { Work } from "../model/submission.js";
import type { Outcome } from "../model/verdict.js";
import { stateOfFilesBeside } from "./module-folder.js";
import { digestOf, graderVersion } from "./version.js";

/** Outcomes on disk, each under a key made of everything that could change it. */
export class OutcomeStore {
  private readonly setting: string;

  constructor(
    private readonly folder: string,
    definition: Definition,
    /** Files and folders of the run that are no part of the assignment. */
    unrelated: readonly string[],
  ) {
    mkdirSync(folder, { recursive: true });
    // The total time limit only decides whether there is an outcome at all.
    this.setting = digestOf([
      graderVersion(),
      { ...definition, limits: { ...definition.limits, totalSeconds: 0 } },
      definition.kind === "module" && stateOfFilesBeside(definition.path, unrelated),
    ]);
  }

  /** `machine` stands for the toolchains and the confinement. */
  keyFor(work: Work, machine: readonly string[]): string {
    return digestOf([this.setting, machine, work]);
  }

  /** A file that a power cut damaged is as good as none. */
  get(key: string): Outcome | undefined {
    const path = join(this.folder, `${key}.json`);
    try {
      return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
    } catch {
      return undefined;
    }
  }

  put(key: string, outcome: Outcome): void {
    writeFileAtomic.sync(join(this.folder, `${key}.json`), JSON.stringify(outcome), { fsync: false });
  }

  /** Removes what a killed run left half written. */
  sweep(): void {
    for (const name of readdirSync(this.folder))
      if (/^[\da-f]{32}\.json\.\d+$/.test(name)) rmSync(join(this.folder, name));
  }
}
