import seedrandom from "seedrandom";
import { draw } from "../judge/draw.js";
import type { Game } from "../model/program.js";
import { remembered } from "../model/remembered.js";
import { isFormOf } from "../output/reading/spelling.js";
import { linesOf, seedFor } from "./generate.js";
import type { Case, Recording } from "./suite.js";

/** A game that goes on past this many lines is stopped, and judged up to there. */
const MOST_LINES = 40;
const CHOICES = 200;
/** The share of answers that are the ends of their range, which is where faults hide. */
const ENDS = 0.1;
/** The same, in the games that look for the end of a draw's range. */
export const MOSTLY_ENDS = 0.7;

/** Says which of a case's `answers` a turn's output calls for. */
export type Recogniser = (output: string) => string | undefined;

/** Makes the player of the nth game. `ends` is the share of its answers that are the end of a range. */
export type Players = (n: number, recognise?: Recogniser, ends?: number) => Game["player"];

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
  if (!draws || Object.keys(each.answers ?? {}).length < 2) return { input };
  const recognise = recogniserFor(each);
  return {
    input: input.slice(0, draws[0]?.turn ?? input.length),
    player: (shown, { length }) => {
      const [due, asked] = [promptIn(each, turns[length] ?? ""), recognise(shown.at(-1) ?? "")];
      return due && asked && due !== asked ? [] : input.slice(length, length + 1);
    },
  };
}

export async function playersFor(each: Case, seed: number): Promise<Players> {
  if (!each.answers) return () => undefined;
  const choices = new Map(
    Object.entries(each.answers).map(([prompt, item]) => {
      const range = typeof item === "object" && "int" in item ? item.int : undefined;
      return [
        prompt,
        { any: draw(linesOf(item), CHOICES, seedFor(each, seed)), ends: range?.map((end) => [String(end)]) },
      ];
    }),
  );
  return (n, recognise = (output) => promptIn(each, output), ends = ENDS) =>
    (turns, typed) => {
      // A program may read twice after one prompt.
      const last = turns.findLast((turn) => turn.trim() !== "") ?? "";
      const choice = typed.length < MOST_LINES ? choices.get(recognise(last) ?? "") : undefined;
      const random = seedrandom.alea(`${seed} ${each.name} ${n} ${typed.length}`);
      const pool = (random() < ends ? choice?.ends : undefined) ?? choice?.any ?? [];
      return pool[Math.floor(random() * pool.length)] ?? [];
    };
}

/** Whether a game was stopped for its length, and not for want of an answer. */
export function isTooLong(input: readonly string[]): boolean {
  return input.length >= MOST_LINES;
}
