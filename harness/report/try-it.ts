import type { Failure } from "../model/failures.js";
import type { SubmissionResult } from "../model/results.js";
import type { Evidence } from "../model/verdict.js";
import { joinLines, shellWord } from "../model/wording.js";
import { oneLine } from "./terminal/plain-text.js";
import type { Course } from "./wording.js";

/** Whose work a report is about, and where the reader keeps it. */
export interface Subject {
  readonly result: SubmissionResult;
  readonly course: Course;
  readonly path?: string;
}

/** A printable shell command, and what to do or know once it runs. */
export interface Trial {
  readonly command: string;
  readonly advice?: string;
}

export type Played = Pick<Evidence, "args" | "input" | "shortenedFrom" | "takesNoSeed">;

export const SECOND_GAME = "Compare it with this second game.";

/** False for a fault in the source itself. */
export function hasGame({ args, input, steps }: Evidence): boolean {
  return args.length + input.length + steps.length > 0;
}

/** The game to compare with, unless it is typed just like the first. */
export function secondGameOf({ args, input, comparedWith }: Evidence): Played | undefined {
  return JSON.stringify([args, input]) === JSON.stringify([comparedWith?.args, comparedWith?.input])
    ? undefined
    : comparedWith;
}

/** How the student can see a failure again, from their own folder and with what they were given. */
export function trialOf({ criterion, evidence }: Failure, subject: Subject): Trial {
  const { result, course, path = pathOf(result) } = subject;
  const game = course.hasOwnGames && !evidence.isFixed && !evidence.isInputCut ? gameOptions(evidence) : [];
  return (
    trialByHand(evidence, evidence, subject) ?? {
      command: shellWords([
        "playgrade",
        "replay",
        ...[course.assignmentArgument, path].map(asOperand),
        criterion.id,
        ...game,
      ]),
      advice:
        evidence.entropy === undefined
          ? undefined
          : "Your program's own random choices shape this game, so typing the same lines will not repeat it. This command does.",
    }
  );
}

/** How to play one of the evidence's games at the keyboard, unless that would not repeat it. */
export function trialByHand(
  game: Played,
  evidence: Evidence,
  { result, course }: Subject,
): Trial | undefined {
  if (
    evidence.entropy !== undefined ||
    evidence.isInputCut ||
    result.command === undefined ||
    course.hasOwnFiles
  )
    return undefined;
  const typing =
    game.input.length === 1 ? "the line above and press Enter" : "the lines above, pressing Enter after each";
  const advice = [
    ...(game.input.length === 0 ? [] : [`Then type ${typing}.`]),
    ...(evidence.closesInput
      ? ["If it still waits, end the input with Ctrl-D (on Windows, Ctrl-Z and Enter)."]
      : []),
  ];
  const run = `${result.command} ${shellWords(game.args)}`.trimEnd();
  return {
    command: oneLine([result.buildCommand ?? [], run].flat().join(" && ")),
    advice: advice.join(" ") || undefined,
  };
}

/** The options that make `playgrade replay` play this very game. */
function gameOptions(evidence: Evidence): string[] {
  const { args, input, entropy = 0, draws, closesInput, comparedWith } = evidence;
  const twin = comparedWith && !secondGameOf(evidence) ? [comparedWith.entropy ?? 0] : [];
  return [
    `--entropy=${[...twin, entropy].join(",")}`,
    ...(draws ? [`--draws=${draws.map((fraction) => Number(fraction.toPrecision(12))).join(",")}`] : []),
    ...args.map((arg) => `--arg=${arg}`),
    ...(input.length > 0 ? [`--type=${joinLines(input)}`] : []),
    ...(closesInput ? ["--end-input"] : []),
  ];
}

/** A label and a value. Only a lone integer is called a seed. */
export function describeArguments({ args, takesNoSeed }: Played): readonly [string, string] {
  const isSeed = !takesNoSeed && args.length === 1 && /^-?\d+$/.test(args[0] ?? "");
  return [isSeed ? "Seed" : "Arguments", shellWords(args) || "none"];
}

/** Printable text that a POSIX shell splits into exactly these words. */
export function shellWords(words: readonly string[]): string {
  return words.map(quote).join(" ");
}

function quote(word: string): string {
  if (oneLine(word) === word) return shellWord(word);
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, "0")}`;
  return `$'${word.replace(/[^\w ./-]/gu, (character) => [...Buffer.from(character)].map(octal).join(""))}'`;
}

function asOperand(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

/** A main file does not build without its helpers, so several files are named by their folder. */
function pathOf({ sources, files }: SubmissionResult): string {
  return sources.length === 1 && !files && sources[0] ? sources[0].path : ".";
}
