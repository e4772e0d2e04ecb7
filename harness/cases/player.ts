import { inspect, stripVTControlCharacters, types } from "node:util";
import { type Context, createContext, runInContext, Script } from "node:vm";
import { UsageError } from "../model/errors.js";
import type { Case } from "./suite.js";

/** Only a player that never returns takes this long. It then stops grading, so no score depends on the clock. */
const MOST_SECONDS = 5;
const EXPORT = /(?<=^|[;}])([ \t]*)export\s+(default\b|(?=const|let|function|class))/gm;

/** What a player is given for each line. */
export interface View {
  /** The last turn that printed anything. */
  readonly last: string;
  readonly output: string;
  readonly typed: readonly string[];
  random(): number;
}

/** The player's own mistake, with its place. It completes "The player …". */
export interface Mistake {
  readonly mistake: string;
}

interface Loaded {
  readonly script: Script;
  readonly context: Context;
}

const loaded = new WeakMap<Case, Loaded>();

export function viewOf(turns: readonly string[], typed: readonly string[], random: () => number): View {
  const plain = turns.map(stripVTControlCharacters);
  const last = plain.findLast((turn) => turn.trim() !== "") ?? "";
  return { last, output: plain.join(""), typed: [...typed], random };
}

/** The lines that a case's player types next. Throws if it does not return. */
export function choiceOf(each: Case, view: View): string[] | Mistake {
  return withPlayer(each, view.random, (choose) => {
    const choice: unknown = (choose as (view: View) => unknown)(view);
    if (types.isPromise(choice)) {
      choice.catch(() => {});
      return { mistake: `${each.playerPath} returned a promise. It must not be async` };
    }
    const lines = [choice ?? []].flat();
    return lines.every((line) => typeof line === "string" || Number.isFinite(line))
      ? lines.flatMap((line) =>
          String(line)
            .replace(/\r?\n$/, "")
            .split(/\r?\n/),
        )
      : { mistake: `${each.playerPath} returned ${inspect(choice).slice(0, 200)}, which is no line to type` };
  });
}

/** What keeps a case's player from being used at all. */
export function checkPlayer(each: Case): Mistake | undefined {
  return withPlayer(
    each,
    () => 0,
    (choose) =>
      typeof choose === "function"
        ? undefined
        : { mistake: `${each.playerPath} must export default a function, such as ({ last }) => "yes"` },
  );
}

/** The whole file is run again each time, with no clock and no chance of its own, so the same view gives the same lines. */
function withPlayer<T>(each: Case, random: () => number, use: (choose: unknown) => T): T | Mistake {
  try {
    const { script, context } = loaded.get(each) ?? load(each);
    Object.assign(context, { __random: random, __use: use });
    return script.runInContext(context, { timeout: MOST_SECONDS * 1000, displayErrors: false });
  } catch (error) {
    const { code, stack } = Object(error);
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
      throw new UsageError(`The player ${each.playerPath} did not return within ${MOST_SECONDS} seconds.`);
    const line = Number.parseInt(String(stack).split(`${each.playerPath}:`)[1] ?? "", 10);
    const what = types.isNativeError(error) ? String(error) : inspect(error);
    return {
      mistake: `failed at ${each.playerPath}${line ? `:${line}` : ""} with ${what.replace(/\.$/, "")}`,
    };
  }
}

/** Node cannot stop a module that it has imported, nor forget its variables, so the source is run as a function's body. */
function load(each: Case): Loaded {
  const body = (each.player ?? "")
    .replace(/^\uFEFF?(#!.*)?/, "")
    .replace(EXPORT, (_, gap, isDefault) => gap + (isDefault ? "__player =" : ""));
  const script = new Script(`(() => { "use strict"; let __player; ${body}\n;return __use(__player); })()`, {
    filename: each.playerPath,
  });
  const context = createContext({}, { microtaskMode: "afterEvaluate" });
  runInContext("Math.random = () => __random(); delete globalThis.Date;", context);
  loaded.set(each, { script, context });
  return { script, context };
}
