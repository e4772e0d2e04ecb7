import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILDS, type Referee, type Rules } from "../judge/rules.js";
import { messageOf, UsageError } from "../model/errors.js";
import { describeEnding } from "../model/wording.js";

/** Lets a module import "playgrade" wherever it lies, and get the very copy that is running it. */
const RESOLVER = `export const resolve = (name, context, next) =>
  next(name === "playgrade" ? ${JSON.stringify(new URL("../api.js", import.meta.url).href)} : name, context);`;
let isRegistered = false;

/** The default export of an instructor's module. */
export async function importRules(path: string): Promise<Rules> {
  if (!isRegistered) register(`data:text/javascript,${encodeURIComponent(RESOLVER)}`);
  isRegistered = true;
  const { default: rules } = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw new UsageError(`${path} could not be loaded: ${messageOf(error)}`);
  });
  const isCriterion = ({ id, rule, points }: Record<string, unknown>): boolean =>
    typeof id === "string" && typeof rule === "string" && typeof points === "number";
  if (
    typeof rules?.explore === "function" &&
    Array.isArray(rules.criteria) &&
    rules.criteria.every(isCriterion)
  )
    return { ...rules, explore: async (table) => chargingEndings(await rules.explore(table)) };
  throw new UsageError(`${path} must export default { criteria: [{ id, rule, points }], explore(table) }.`);
}

/** A module that forgets about crashes and hangs must not give them full marks. */
function chargingEndings(referee: Referee): Referee {
  const review: Referee["review"] = (transcript) => {
    const { ending, input } = transcript;
    const own = referee.review(transcript);
    if (own.faults.length > 0 || own.forgivesEnding || ending.kind === "waiting" || ending.kind === "exited")
      return own;
    const explain = () => ({ summary: `Your program ${describeEnding(ending)}.` });
    return {
      ...own,
      faults: [{ criterion: BUILDS.id, kind: "crashes or hangs", turn: input.length, explain }],
    };
  };
  return Object.assign(Object.create(referee), { review });
}

/** A module and the files that it imports by relative path. */
export function moduleFiles(path: string, found = new Set<string>()): string[] {
  if (found.has(path) || !existsSync(path)) return [...found];
  found.add(path);
  for (const [, name = ""] of readFileSync(path, "utf8").matchAll(/["'](\.\.?\/[^"'\n]+\.\w+)["']/g)) {
    moduleFiles(resolve(dirname(path), name), found);
  }
  return [...found];
}

export function moduleDigest(path: string): string {
  return moduleFiles(path)
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
}
