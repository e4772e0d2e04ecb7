import { compileFunction } from "node:vm";
import seedrandom from "seedrandom";
import { RAND } from "../judge/picks.js";
import type { Draw, Ending, Game, Transcript } from "../model/program.js";
import { remembered } from "../model/remembered.js";
import { isWorded } from "../output/terminal-text.js";

const OUT_OF_INPUT = Symbol("out of input");
const NAMES = ["write", "input", "print", "below", "random", "rand", "shuffle", "unseen"];

const compiled = remembered((script: string) => compileFunction(script, NAMES));

/**
 * Plays a game with no process. A script is JavaScript with `print`, `write` and `input`. It draws with `below(n)`,
 * `random()`, `rand()` and `shuffle(list)`, or with `unseen()`, which is not recorded. `typedAs` says what `input` gives.
 */
export function playScript(script: string, game: Game, typedAs?: (n: number) => string | number): Transcript {
  const [turns, typed, draws] = [[""], [...game.input], [] as Draw[]];
  const unseen = seedrandom.alea(String(game.entropy ?? 0));
  const write = (text: unknown): void => void turns.push(`${turns.pop()}${text}`);
  const print = (...all: unknown[]): void => write(`${all.join(" ")}\n`);
  const input = (prompt = ""): string | number | undefined => {
    write(prompt);
    if (turns.length > typed.length) typed.push(...(game.player?.(turns, typed) ?? []));
    if (turns.length > typed.length) throw OUT_OF_INPUT;
    const n = turns.push("") - 2;
    return typedAs ? typedAs(n) : typed[n];
  };
  const below = (range: number): number => {
    const own = unseen();
    const fraction = game.draws?.[draws.length] ?? own;
    const value = range > 0 ? Math.floor(fraction * range) : fraction;
    const line = turns.at(-1)?.split("\n").slice(0, -1).filter(isWorded).length ?? 0;
    draws.push({ range, value, turn: turns.length - 1, line });
    return value;
  };
  const shuffle = (list: unknown[]): void => {
    for (let n = list.length - 1; n > 0; n--) {
      const other = below(n + 1);
      [list[n], list[other]] = [list[other], list[n]];
    }
  };
  let ending: Ending = { kind: "exited" };
  try {
    compiled(script)(
      write,
      input,
      print,
      below,
      () => below(0),
      () => below(RAND),
      shuffle,
      unseen,
    );
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ReferenceError) throw error;
    ending =
      error === OUT_OF_INPUT ? { kind: "waiting" } : { kind: "crashed", error: String(error), trace: [] };
  }
  return { game, input: typed.slice(0, turns.length - 1), turns, ending, ...(game.draws && { draws }) };
}
