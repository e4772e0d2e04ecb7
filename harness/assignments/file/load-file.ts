import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, parse, resolve } from "node:path";
import { z } from "zod";
import { BUILDS } from "../../judge/rules.js";
import type { DataFile } from "../../model/program.js";
import type { Assignment, Definition, ProgramReader } from "../assignment.js";
import type { Case, CaseSuite } from "../cases/suite.js";
import { BUILT_INS, DEFAULTS, scatScoutGames } from "../defaults.js";
import { moduleDigest, moduleFiles } from "../module.js";
import { REQUIRED_FILES } from "../required-files.js";
import { playbookFor } from "../rules.js";
import { PACK, type Pack } from "./pack.js";
import { SCHEMAS, type Settings, TEXT_KEYS } from "./schema.js";
import { goldDiggerVariation, scatScoutVariation } from "./variations.js";
import { type Path, readYamlFile, unknownKey, type YamlFile } from "./yaml-file.js";

export interface FileAssignment extends Assignment {
  readonly settings: Settings;
  /** The data files in base64, by the names that the settings give them. */
  readonly data: Readonly<Record<string, string>>;
}

interface Context {
  readonly folder: string;
  readonly pack: Pack | undefined;
  readonly fail: YamlFile["fail"];
  readonly readProgram: ProgramReader;
  /** Collects the files that the settings name. */
  readonly paths: string[];
  readonly data: Record<string, string>;
}

const MAX_DATA_BYTES = 8 * 2 ** 20;
const KINDS = ["extends", "reference", "cases", "module"];

/** An assignment file or a pack. `change` edits the settings before they are used. */
export async function loadFile(
  path: string,
  readProgram: ProgramReader,
  change = (settings: Settings): Settings => settings,
): Promise<FileAssignment> {
  const file = readYamlFile(path, TEXT_KEYS);
  const pack = z.object({ format: PACK.shape.format }).safeParse(file.data).success
    ? file.parse(PACK)
    : undefined;
  const base = pack ? ["settings"] : [];
  const fail = (at: Path, message: string): never => file.fail([...base, ...at], message);
  const settings = change(
    file.parse<Settings>(
      schemaFor(file.parse(z.looseObject({}, "This must be an assignment's keys and values."), base), fail),
      base,
    ),
  );
  const context: Context = {
    folder: dirname(resolve(path)),
    pack,
    fail,
    readProgram,
    paths: [resolve(path)],
    data: { ...pack?.data },
  };
  const definition = await definitionFrom(settings, context);

  const required = settings.required ?? [];
  const { rules } = await playbookFor(definition);
  const ids = [...rules.criteria, ...(required.length > 0 ? [REQUIRED_FILES] : [])].map(({ id }) => id);
  for (const id of Object.keys(settings.points ?? {}))
    if (!ids.includes(id)) fail(["points", id], unknownKey(id, ids));
  const casePoints = "cases" in settings ? settings.cases.map(({ name, points = 1 }) => [name, points]) : [];
  const points = { ...Object.fromEntries(casePoints), ...settings.points };
  const deadline = settings.deadline && (await import("./deadline.js")).deadlineFrom(settings.deadline, fail);

  const name = settings.name ?? ("extends" in settings ? settings.extends : parse(path).name);
  const argument = definition.kind === "cases" && !pack ? packNameFor(name) : basename(path);
  return {
    name,
    argument,
    definition,
    policy: { points, required, deadline },
    paths: context.paths,
    settings,
    data: context.data,
  };
}

export function packNameFor(name: string): string {
  return `${name.replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^[.-]+/, "")}.pack.json`;
}

function schemaFor(keys: Record<string, unknown>, fail: YamlFile["fail"]): z.ZodType<Settings> {
  if (keys.extends === "scat-scout" || keys.extends === "gold-digger") return SCHEMAS[keys.extends];
  if ("extends" in keys) return fail(["extends"], "This must be scat-scout or gold-digger.");
  if ("module" in keys) return SCHEMAS.module;
  if ("cases" in keys || "reference" in keys) return SCHEMAS.cases;
  const known = Object.values(SCHEMAS).flatMap(({ shape }) => Object.keys(shape));
  const stray = Object.keys(keys).find((key) => !known.includes(key));
  return stray
    ? fail([stray], unknownKey(stray, [...KINDS, ...known]))
    : fail([], "An assignment file needs extends, or reference and cases, or module.");
}

async function definitionFrom(settings: Settings, context: Context): Promise<Definition> {
  const effort = (defaults: Pick<Definition, "games">): Pick<Definition, "games" | "seed" | "limits"> => ({
    games: ("games" in settings && settings.games) || defaults.games,
    seed:
      settings.seed === undefined
        ? DEFAULTS.seed
        : createHash("sha256").update(String(settings.seed)).digest().readInt32BE(),
    limits: { ...DEFAULTS.limits, ...settings.limits },
  });
  if ("cases" in settings)
    return { ...effort(DEFAULTS), kind: "cases", suite: await suiteFrom(settings, context) };
  if ("module" in settings) {
    const path = existing(settings.module, ["module"], context);
    context.paths.push(...moduleFiles(path));
    return { ...effort(DEFAULTS), kind: "module", path, digest: moduleDigest(path) };
  }
  const defaults = BUILT_INS[settings.extends];
  const shared = { ...defaults, ...effort(defaults), strict: { ...defaults.strict, ...settings.strict } };
  if (settings.extends === "gold-digger")
    return { ...shared, kind: "gold-digger", variation: goldDiggerVariation(settings, context.fail) };
  const variation = scatScoutVariation(settings, context.fail);
  return { ...shared, ...effort({ games: scatScoutGames(variation) }), kind: "scat-scout", variation };
}

async function suiteFrom(
  settings: Extract<Settings, { cases: unknown }>,
  context: Context,
): Promise<CaseSuite> {
  const { pack, fail } = context;
  const dataFiles = (names: readonly string[] = [], at: Path): DataFile[] =>
    names.map((name, n) => dataFile(name, [...at, n], context));
  const shared = dataFiles(settings.files, ["files"]);
  const cases = settings.cases.map(
    ({ name, hidden = false, args = [], input = [], count = 50, files }, n): Case => {
      const taken = [BUILDS.id, REQUIRED_FILES.id, ...settings.cases.slice(0, n).map((each) => each.name)];
      if (taken.includes(name)) fail(["cases", n, "name"], `The name ${name} is taken.`);
      const own = dataFiles(files, ["cases", n, "files"]);
      return {
        name,
        hidden,
        args,
        input,
        count,
        files: [...shared.filter(({ path }) => !own.some((file) => file.path === path)), ...own],
      };
    },
  );
  const compare = {
    whitespace: "trailing",
    ignoreCase: false,
    ignoreLines: [],
    turnByTurn: true,
    ...settings.compare,
  } as const;
  if (pack)
    return {
      cases,
      compare,
      recordings: pack.recordings ?? {},
      solution: pack.solution && { sources: pack.solution, files: pack.solutionFiles },
    };
  const contents = await context.readProgram(existing(settings.reference, ["reference"], context));
  return contents.kind === "files"
    ? { cases, compare, solution: { sources: contents.sources, files: contents.files } }
    : fail(["reference"], contents.reason);
}

/** The program finds it under its base name, so that two cases can each have their own `words.txt`. */
function dataFile(name: string, at: Path, context: Context): DataFile {
  const { pack, data, fail } = context;
  if (!pack) {
    const source = existing(name, at, context);
    const stats = statSync(source);
    if (!stats.isFile() || stats.size > MAX_DATA_BYTES) fail(at, `${name} must be a file of at most 8 MB.`);
    data[name] = readFileSync(source, "base64");
  }
  return {
    path: basename(name.replaceAll("\\", "/")),
    base64: data[name] ?? fail(at, "The pack lacks this file."),
  };
}

function existing(name: string, at: Path, { folder, paths, fail }: Context): string {
  const path = resolve(folder, name.replaceAll("\\", "/"));
  if (!statSync(path, { throwIfNoEntry: false })) fail(at, `There is nothing at ${path}.`);
  paths.push(path);
  return path;
}
