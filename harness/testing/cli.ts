import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa, type Options, type ResultPromise } from "execa";
import { PACKAGE_ROOT } from "../model/assets.js";
import type { Results, SubmissionResult } from "../model/results.js";
import { lacks } from "./tools.js";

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

/** For `grade` and `worker` in tests that are not about the sandbox, so that they also run where there is none. */
export const SANDBOX_IF_ANY: readonly string[] = lacks("bwrap") ? ["--no-sandbox"] : [];

/** An assignment file for quick tests of everything around the judge. */
export const FEW_GAMES = "extends: scat-scout\ngames: 40\n";
