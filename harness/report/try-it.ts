import { languageWithId } from "../languages/index.js";
import { failuresOf } from "../model/failures.js";
import { type GameOptions, gameCode } from "../model/game-code.js";
import type { SubmissionResult } from "../model/results.js";
import type { CitedGame, Evidence } from "../model/verdict.js";
import { joinLines } from "../model/wording.js";
import {
  ALL_SHELLS,
  type Command,
  isPlain,
  type Shell,
  type Spelling,
  shellWords,
  spellings,
  wordsOf,
} from "./shell.js";
import { oneLine } from "./terminal/plain-text.js";
import type { Course } from "./wording.js";

/** Whose work a report is about, and where the reader keeps it. */
export interface ReportScope {
  readonly result: SubmissionResult;
  readonly course: Course;
  readonly path?: string;
  /** Those that the reader may have. By default, all. */
  readonly shells?: readonly Shell[];
}

/** Printable commands, and what to do or know once it runs. */
interface TryIt {
  readonly spellings: readonly Spelling[];
  readonly advice?: string;
  /** The lines to paste into it. */
  readonly paste?: readonly string[];
}

type TypedGame = Pick<Evidence, "args" | "input" | "shortenedFrom" | "takesNoSeed" | "isCalls" | "code">;

/** A game as a report shows it. */
export interface ReportedGame extends TypedGame {
  /** A label and a value. Only a lone integer is called a seed. */
  readonly start: readonly [string, string];
  readonly tryIt: TryIt | undefined;
}

export const SECOND_GAME = "Compare it with this second game.";

const LONGEST_COMMAND = 199;
const OWN_CHANCE =
  "Your program's own random choices shape this game, so typing the same lines will not repeat it. This command does.";
const PASTE_CALLS = "Or paste the calls into your own program.";
const PASTE = "Then paste this code, which stands for the game, and press Enter.";
const TOO_LONG =
  "This game's input is too long to give here, so the command looks for the fault in other games.";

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
    second: second && reported(second, tryByHand(second, evidence, scope) ?? trySecond(second, cited, scope)),
  };
}

function reported(game: TypedGame, tryIt: TryIt | undefined): ReportedGame {
  const { args, takesNoSeed } = game;
  const isSeed = !takesNoSeed && args.length === 1 && /^-?\d+$/.test(args[0] ?? "");
  return { ...game, start: [isSeed ? "Seed" : "Arguments", shellWords(args, "posix") || "none"], tryIt };
}

/** The game to compare with, unless it is typed just like the first. */
function secondGameOf({ args, input, comparedWith }: Evidence): TypedGame | undefined {
  return JSON.stringify([args, input]) === JSON.stringify([comparedWith?.args, comparedWith?.input])
    ? undefined
    : comparedWith;
}

/** How the student can see a failure again, from their own folder and with what they were given. */
function tryItFor({ id, evidence }: CitedGame, scope: ReportScope): TryIt | undefined {
  const byHand = tryByHand(evidence, evidence, scope);
  if (byHand || scope.course.isServed) return byHand;
  const { result, course } = scope;
  const criterion = failuresOf(result.criteria).find((each) => each.id === id)?.criterion.id ?? id;
  const why = evidence.entropy !== undefined ? OWN_CHANCE : evidence.isCalls ? PASTE_CALLS : undefined;
  const search = (advice?: string): TryIt => ({
    spellings: spelt(replayCommand(criterion, scope), scope),
    advice,
  });
  // The calls themselves are the game, so the command can go on to say what is wrong.
  if (!course.hasOwnGames || evidence.isFixed || why === PASTE_CALLS) return search(why);
  if (evidence.isInputCut) return search(TOO_LONG);
  const { comparedWith } = evidence;
  const twin = comparedWith && !secondGameOf(evidence) ? [comparedWith.entropy ?? 0] : [];
  return replayOf(replayCommand(evidence.case ?? criterion, scope), gameOptions(evidence, twin), scope, why);
}

/** Where the first game's command does not show the second as well. */
function trySecond(game: TypedGame, { id, evidence }: CitedGame, scope: ReportScope): TryIt | undefined {
  const { hasOwnGames, isServed } = scope.course;
  if (!hasOwnGames || isServed || evidence.isFixed || evidence.isInputCut) return undefined;
  return replayOf(replayCommand(id, scope), gameOptions(game), scope);
}

/** How to play one of the evidence's games at the keyboard, unless that would not repeat it. */
function tryByHand(game: TypedGame, evidence: Evidence, scope: ReportScope): TryIt | undefined {
  const { result, course, shells = ALL_SHELLS } = scope;
  if (
    evidence.entropy !== undefined ||
    evidence.isInputCut ||
    evidence.isCalls ||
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
  const language = result.language ? languageWithId(result.language) : undefined;
  const wordsFor = (stored: string, shell: Shell): Command =>
    language?.terminal.retyped?.(wordsOf(stored), shell !== "posix") ?? wordsOf(stored);
  const { buildCommand, command } = result;
  const ways = spellings(
    (shell) => [
      ...(buildCommand ? [wordsFor(buildCommand, shell)] : []),
      [...wordsFor(command, shell), ...game.args],
    ],
    shells,
  );
  return isEasy(ways, game.args, scope)
    ? { spellings: ways, advice: advice.join(" ") || undefined }
    : undefined;
}

function replayCommand(criterion: string, { result, course, path = pathOf(result) }: ReportScope): Command {
  const operands = [course.assignmentArgument, path].map((each) => each.replace(/^-/, "./-"));
  return ["playgrade", "replay", ...operands, criterion];
}

/** What makes `playgrade replay` play this very game, after one with each of the `earlier` entropies. */
function gameOptions(
  {
    args,
    input,
    entropy = 0,
    draws,
    closesInput,
  }: Pick<Evidence, "args" | "input" | "entropy" | "draws" | "closesInput">,
  earlier: readonly number[] = [],
): GameOptions {
  return {
    entropy: [...earlier, entropy].join(","),
    draws: draws?.length ? draws.join(",") : undefined,
    arg: args,
    type: input.length > 0 ? joinLines(input) : undefined,
    endInput: closesInput,
  };
}

/** The game is spelt out if it can be. Otherwise it is a code, which is pasted if that is too long as well. */
function replayOf(start: Command, options: GameOptions, scope: ReportScope, why?: string): TryIt {
  const { entropy, draws, arg = [], type, endInput } = options;
  const inFull = [
    `--entropy=${entropy}`,
    ...(draws === undefined ? [] : [`--draws=${draws}`]),
    ...arg.map((each) => `--arg=${each}`),
    ...(type === undefined ? [] : [`--type=${type}`]),
    ...(endInput ? ["--end-input"] : []),
  ];
  const code = gameCode(options);
  for (const words of [inFull, [`--game=${code}`]]) {
    const ways = spelt([...start, ...words], scope);
    if (isEasy(ways, words, scope)) return { spellings: ways, advice: why };
  }
  return {
    spellings: spelt([...start, "--game"], scope),
    advice: [why ?? [], PASTE].flat().join(" "),
    paste: code.match(/.{1,64}/g) ?? [],
  };
}

function spelt(command: Command, { shells = ALL_SHELLS }: ReportScope): Spelling[] {
  return spellings(() => [command], shells);
}

/** Whether the commands are short, and the game's words in them need no more than double quotes. */
function isEasy(
  ways: readonly Spelling[],
  words: readonly string[],
  { shells = ALL_SHELLS }: ReportScope,
): boolean {
  return (
    ways.every(({ lines }) => lines.join().length <= LONGEST_COMMAND) &&
    words.every((word) => isPlain(word, shells))
  );
}

/** The line that starts a replayed game. */
export function promptLine(command: string, args: readonly string[]): string {
  return `$ ${`${oneLine(command)} ${shellWords(args, "posix")}`.trim()}\n`;
}

/** A main file does not build without its helpers, so several files are named by their folder. */
function pathOf({ sources, files }: SubmissionResult): string {
  return sources.length === 1 && !files && sources[0] ? sources[0].path : ".";
}
