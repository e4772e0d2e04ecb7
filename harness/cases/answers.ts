import seedrandom from "seedrandom";
import { draw } from "../judge/draw.js";
import type { Game, Transcript } from "../model/program.js";
import { remembered } from "../model/remembered.js";
import { isFormOf } from "../output/reading/spelling.js";
import { linesOf, seedFor } from "./generate.js";
import { choiceOf, viewOf } from "./player.js";
import { type Case, isInteractive, type Recording } from "./suite.js";

/** A game that goes on past this many lines is stopped, and judged up to there. */
const MOST_LINES = 40;
/** A player heads for the end of a game, where `answers` only wander. */
const MOST_LINES_OF_A_PLAYER = 200;
const CHOICES = 200;
/** The share of answers that are the ends of their range, which is where faults hide. */
const ENDS = 0.1;
/** The same, in the games that look for the end of a draw's range. */
export const MOSTLY_ENDS = 0.7;

/** Says which of a case's `answers` a turn's output calls for. */
export type Recogniser = (output: string) => string | undefined;

/** Makes the player of the nth game. `ends` is the share of its answers that are the end of a range. */
export type Players = (n: number, recognise?: Recogniser, ends?: number) => Game["player"];

type Player = NonNullable<Game["player"]>;

/** A player that, where it has no line, says why. */
type Chooser = (...game: Parameters<Player>) => readonly string[] | string;

const choosers = new WeakMap<Player, Chooser>();

/** The prompt that stands last in the output. */
export function promptIn({ answers = {} }: Case, output: string): string | undefined {
  const end = (prompt: string): number =>
    output.includes(prompt) ? output.lastIndexOf(prompt) + prompt.length : -1;
  return Object.keys(answers)
    .filter((prompt) => end(prompt) >= 0)
    .sort((a, b) => end(b) - end(a) || b.length - a.length)[0];
}

/** The words of the last line, by which a program's own prompt is known. */
export function lastWords(output = ""): string {
  return (
    output
      .trimEnd()
      .split("\n")
      .at(-1)
      ?.toLowerCase()
      .match(/\p{L}+/gu)
      ?.join(" ") ?? ""
  );
}

/** Recognises prompts that may be worded otherwise, by half of their words. `known` has the ones that have been learnt, by their last words. */
export function recogniserFor(
  each: Case,
  known: ReadonlyMap<string, string | undefined> = new Map(),
): Recogniser {
  const nearest = remembered((words: string) => {
    const [best, next] = Object.keys(each.answers ?? {})
      .map((prompt) => {
        const due = lastWords(prompt).split(" ");
        const kept = due.filter((word) => words.split(" ").some((own) => isFormOf(word, own)));
        return { prompt, share: kept.length / due.length };
      })
      .sort((a, b) => b.share - a.share);
    return best && 2 * best.share >= 1 && best.share !== next?.share ? best.prompt : null;
  });
  return (output) =>
    promptIn(each, output.trimEnd().split("\n").at(-1) ?? "") ??
    known.get(lastWords(output)) ??
    nearest(lastWords(output)) ??
    undefined;
}

/**
 * Types a recorded game for as long as the program asks what the solution asked. Other draws can lead to
 * another prompt, and "y" typed for a number sends many a right program into an endless loop.
 */
export function inStep(each: Case, { input, turns, draws }: Recording): Pick<Game, "input" | "player"> {
  if (!draws || (each.player === undefined && Object.keys(each.answers ?? {}).length < 2)) return { input };
  const recognise = recogniserFor(each);
  // A player knows no prompts by name, but what it would type shows what it takes a prompt to ask for.
  const formAfter = (shown: readonly string[]): string | undefined => {
    const typed = input.slice(0, shown.length - 1);
    const choice = each.player === undefined ? [] : choiceOf(each, viewOf(shown, typed, seedrandom.alea("")));
    return Array.isArray(choice)
      ? choice[0]?.replace(/\S+/g, (word) => (/\d/.test(word) ? "0" : "a"))
      : undefined;
  };
  const differ = (due?: string, asked?: string): boolean =>
    due !== undefined && asked !== undefined && due !== asked;
  return {
    input: input.slice(0, draws[0]?.turn ?? input.length),
    player: (shown, { length }) => {
      const [due = "", asked = ""] = [turns[length], shown.at(-1)];
      const isApart =
        due !== asked &&
        (differ(promptIn(each, due), recognise(asked)) ||
          differ(formAfter(turns.slice(0, length + 1)), formAfter(shown)));
      return isApart ? [] : input.slice(length, length + 1);
    },
  };
}

/** A case's `player` chooses first, and leaves to `answers` what it has no line for. */
export async function playersFor(each: Case, seed: number): Promise<Players> {
  if (!isInteractive(each)) return () => undefined;
  const choices = new Map(
    Object.entries(each.answers ?? {}).map(([prompt, item]) => {
      const range = typeof item === "object" && "int" in item ? item.int : undefined;
      return [
        prompt,
        { any: draw(linesOf(item), CHOICES, seedFor(each, seed)), ends: range?.map((end) => [String(end)]) },
      ];
    }),
  );
  return (n, recognise = (output) => promptIn(each, output), ends = ENDS) => {
    const next: Chooser = (turns, typed) => {
      const random = seedrandom.alea(`${seed} ${each.name} ${n} ${typed.length}`);
      const own = each.player === undefined ? [] : choiceOf(each, viewOf(turns, typed, random));
      if (!Array.isArray(own)) return `on which the player ${own.mistake}`;
      if (own.length > 0) return own.slice(0, MOST_LINES_OF_A_PLAYER);
      // A program may read twice after one prompt.
      const choice = choices.get(recognise(turns.findLast((turn) => turn.trim() !== "") ?? "") ?? "");
      const pool = (random() < ends ? choice?.ends : undefined) ?? choice?.any ?? [];
      const lines = pool[Math.floor(random() * pool.length)];
      return lines?.length ? lines : `for which ${each.playerPath ?? "answers"} has nothing`;
    };
    const chooser: Chooser = (turns, typed) => (isTooLong(typed, each) ? [] : next(turns, typed));
    const player: Player = (turns, typed) => {
      const lines = chooser(turns, typed);
      return typeof lines === "string" ? [] : lines;
    };
    choosers.set(player, chooser);
    return player;
  };
}

/** Whether a game is stopped for its length. */
export function isTooLong(input: readonly string[], each?: Case): boolean {
  return input.length >= (each?.player === undefined ? MOST_LINES : MOST_LINES_OF_A_PLAYER);
}

/** Why a game was left waiting, unless for its length. It goes on from "… printed this prompt,". */
export function whyUnanswered({ game, turns, input, ending }: Transcript): string | undefined {
  const choice = game.player && ending.kind === "waiting" && choosers.get(game.player)?.(turns, input);
  return typeof choice === "string" ? choice : undefined;
}
