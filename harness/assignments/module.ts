import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { onExit } from "signal-exit";
import { BUILDS, type Referee, type Rules } from "../judge/rules.js";
import { messageOf, UsageError } from "../model/errors.js";
import { remove } from "../model/remove.js";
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
    return { ...rules, explore: async (session) => chargingEndings(await rules.explore(session)) };
  throw new UsageError(`${path} must export default { criteria: [{ id, rule, points }], explore(session) }.`);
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

/** Writes a pack's files to a folder that goes when the process does, and gives the module's path there. */
export function unpackModule(name: string, data: Readonly<Record<string, string>>): string {
  const root = mkdtempSync(join(tmpdir(), "playgrade-module-"));
  onExit(() => remove(root));
  // Deep enough for the imports that climb out of the assignment's folder.
  const folder = join(root, "a", "b", "c");
  const place = (path: string): string => {
    const target = resolve(folder, path.replaceAll("\\", "/"));
    if (!target.startsWith(root + sep))
      throw new UsageError(`The pack's file ${path} lies too far outside its folder.`);
    return target;
  };
  for (const [path, base64] of Object.entries({ "package.json": btoa('{"type":"module"}'), ...data })) {
    mkdirSync(dirname(place(path)), { recursive: true });
    writeFileSync(place(path), Buffer.from(base64, "base64"));
  }
  return place(name);
}

export function moduleDigest(path: string): string {
  return moduleFiles(path)
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
}
