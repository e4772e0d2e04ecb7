import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Definition } from "../assignments/assignment.js";
import { languagesIn } from "../languages/index.js";
import { messageOf } from "../model/errors.js";
import { remove } from "../model/remove.js";
import type { LanguageId, Work } from "../model/submission.js";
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
    /** Stands for whatever about the machine could change an outcome in this language. */
    private readonly machine: (language: LanguageId) => Promise<string>,
  ) {
    mkdirSync(folder, { recursive: true });
    // What a killed run left half written.
    for (const name of readdirSync(folder))
      if (/^[\da-f]{32}\.json\.\d+$/.test(name)) remove(join(folder, name));
    // The total time limit only decides whether there is an outcome at all.
    this.setting = digestOf([
      graderVersion(),
      { ...definition, limits: { ...definition.limits, totalSeconds: 0 } },
      definition.kind === "module" && stateOfFilesBeside(definition.path, unrelated),
    ]);
  }

  async keyFor(work: Work): Promise<string> {
    const machines = languagesIn(work.sources).map((language) => this.machine(language).catch(messageOf));
    return digestOf([this.setting, await Promise.all(machines), work]);
  }

  /** A file that a power cut damaged is as good as none. */
  get(key: string): Outcome | undefined {
    try {
      return JSON.parse(readFileSync(join(this.folder, `${key}.json`), "utf8"));
    } catch {
      return undefined;
    }
  }

  put(key: string, outcome: Outcome): void {
    writeFileAtomic.sync(join(this.folder, `${key}.json`), JSON.stringify(outcome), { fsync: false });
  }
}
