import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa, type Options, type ResultPromise } from "execa";
import { PACKAGE_ROOT } from "../model/assets.js";
import type { Results, SubmissionResult } from "../model/results.js";

export const MAIN: string = join(PACKAGE_ROOT, "dist", "harness", "cli", "main.cjs");

/** Runs the built command. It never rejects, so that tests can look at the exit code. */
export function playgrade(args: readonly string[], options: Options = {}): ResultPromise<{ reject: false }> {
  return execa(process.execPath, [MAIN, ...args], {
    reject: false,
    stripFinalNewline: false,
    ...options,
  }) as never;
}

export function resultsIn(folder: string): Results {
  return JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
}

/** The criteria that did not pass, as `id` for a failure and `id?` for one that is blocked. */
export function lost({ criteria }: SubmissionResult): string[] {
  return criteria.flatMap(({ id, status }) => (status === "pass" ? [] : status === "fail" ? id : `${id}?`));
}
