import { failuresOf } from "../model/failures.js";
import type { SubmissionResult } from "../model/results.js";
import type { CitedGame, Evidence } from "../model/verdict.js";
import { joinLines, shellWord } from "../model/wording.js";
import { oneLine } from "./terminal/plain-text.js";
import type { Course } from "./wording.js";

/** Whose work a report is about, and where the reader keeps it. */
export interface ReportScope {
  readonly result: SubmissionResult;
  readonly course: Course;
  readonly path?: string;
}

/** A printable shell command, and what to do or know once it runs. */
interface TryIt {
  readonly command: string;
  readonly advice?: string;
}

type TypedGame = Pick<Evidence, "args" | "input" | "shortenedFrom" | "takesNoSeed">;

/** A game as a report shows it. */
export interface ReportedGame extends TypedGame {
  /** A label and a value. Only a lone integer is called a seed. */
  readonly start: readonly [string, string];
  readonly tryIt: TryIt | undefined;
}

export const SECOND_GAME = "Compare it with this second game.";

/** A fault in the source itself has no first game. */
export function gamesOf(
  cited: CitedGame,
  scope: ReportScope,
): { first?: ReportedGame; second?: ReportedGame } {
  const { evidence } = cited;
  const isPlayed = evidence.args.length + evidence.input.length + evidence.steps.length > 0;
  const second = secondGameOf(evidence);
  return {
    first: isPlayed ? reported(evidence, tryItFor(cited, scope)) : undefined,
    second: second && reported(second, tryByHand(second, evidence, scope)),
  };
}

function reported(game: TypedGame, tryIt: TryIt | undefined): ReportedGame {
  const { args, takesNoSeed } = game;
  const isSeed = !takesNoSeed && args.length === 1 && /^-?\d+$/.test(args[0] ?? "");
  return { ...game, start: [isSeed ? "Seed" : "Arguments", shellWords(args) || "none"], tryIt };
}

/** The game to compare with, unless it is typed just like the first. */
function secondGameOf({ args, input, comparedWith }: Evidence): TypedGame | undefined {
  return JSON.stringify([args, input]) === JSON.stringify([comparedWith?.args, comparedWith?.input])
    ? undefined
    : comparedWith;
}

/** How the student can see a failure again, from their own folder and with what they were given. */
function tryItFor({ id, evidence }: CitedGame, scope: ReportScope): TryIt {
  const { result, course, path = pathOf(result) } = scope;
  const game = course.hasOwnGames && !evidence.isFixed && !evidence.isInputCut ? gameOptions(evidence) : [];
  const criterion = failuresOf(result.criteria).find((each) => each.id === id)?.criterion.id ?? id;
  const operands = [course.assignmentArgument, path].map((each) => each.replace(/^-/, "./-"));
  return (
    tryByHand(evidence, evidence, scope) ?? {
      command: shellWords(["playgrade", "replay", ...operands, criterion, ...game]),
      advice:
        evidence.entropy === undefined
          ? undefined
          : "Your program's own random choices shape this game, so typing the same lines will not repeat it. This command does.",
    }
  );
}

/** How to play one of the evidence's games at the keyboard, unless that would not repeat it. */
function tryByHand(game: TypedGame, evidence: Evidence, { result, course }: ReportScope): TryIt | undefined {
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

/** The line that starts a replayed game. */
export function promptLine(command: string, args: readonly string[]): string {
  return `$ ${`${oneLine(command)} ${shellWords(args)}`.trim()}\n`;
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

/** A main file does not build without its helpers, so several files are named by their folder. */
function pathOf({ sources, files }: SubmissionResult): string {
  return sources.length === 1 && !files && sources[0] ? sources[0].path : ".";
}
