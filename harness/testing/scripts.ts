import { type Finding, Judge } from "../cases/judge.js";
import type { Pair } from "../cases/outputs.js";
import { recordingOf } from "../cases/recording.js";
import { Standard } from "../cases/standard.js";
import type { CaseSuite, Recording } from "../cases/suite.js";
import type { Comparing } from "../model/comparing.js";
import type { Transcript } from "../model/program.js";
import { summaryOf } from "../output/solution/summary.js";
import { playScript } from "./script-host.js";

export type Input = readonly (string | number)[];

const VERDICTS = ["fails", "asks", "wording", "same"] as const;

export interface Judgement {
  /** The worst of the games'. */
  readonly verdict: (typeof VERDICTS)[number];
  readonly findings: readonly Finding[];
  /** Each as `expected | actual`. */
  readonly questions: readonly string[];
}

/**
 * Judges one script by another with no process, which makes the comparison quick to test. A script is JavaScript
 * with `print`, `write` and `input`. That gives a number where one is typed.
 */
export async function judged(
  solution: string,
  program: string,
  inputs: readonly Input[],
  settings: Partial<Comparing> = {},
  learntFrom = inputs.length,
): Promise<Judgement> {
  const [standard, recordings] = standardFor(solution, inputs, settings);
  const judge = new Judge(standard);
  const pairs = recordings.map((recording, n): Pair => [recording, played(program, inputs[n] ?? [])]);
  await judge.learn(pairs.slice(0, learntFrom));
  const findings = pairs.map((pair) => judge.find(...pair));
  const verdicts = findings.map(({ difference, reworded }) =>
    difference ? "fails" : reworded?.doubts.length ? "asks" : reworded ? "wording" : "same",
  );
  const doubts = findings.flatMap(({ reworded }) => reworded?.doubts ?? []);
  return {
    verdict: VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "same",
    findings,
    questions: [...new Set(doubts.map(({ question }) => `${question.expected} | ${question.actual}`))],
  };
}

/** The solution's messages, each as its kind and its text. */
export async function learnt(
  solution: string,
  inputs: readonly Input[],
  settings: Partial<Comparing> = {},
): Promise<string[]> {
  const [standard] = standardFor(solution, inputs, settings);
  return summaryOf(await standard.catalogue()).map(({ kind, text }) => `${kind} ${text}`);
}

function standardFor(
  solution: string,
  inputs: readonly Input[],
  settings: Partial<Comparing>,
): [Standard, Recording[]] {
  const suite: CaseSuite = {
    cases: [],
    compare: { whitespace: "trailing", ignoreCase: false, ignoreLines: [], turnByTurn: true, ...settings },
    solution: { sources: [{ path: "solution.js", text: solution }] },
  };
  const recordings = inputs.map((input) => recordingOf(played(solution, input), suite));
  return [new Standard({ ...suite, recordings: { all: recordings } }), recordings];
}

export function played(script: string, lines: Input): Transcript {
  return playScript(script, { args: [], input: lines.map(String) }, (n) => lines[n] ?? "");
}
