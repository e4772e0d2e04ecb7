import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonSchema } from "../../assignments/file/schema.js";
import { GAME_NAMES, isBuiltIn } from "../../boards/games.js";
import { LANGUAGES, STARTER_LANGUAGE } from "../../languages/index.js";
import { assetPath, readAsset } from "../../model/assets.js";
import { UsageError } from "../../model/errors.js";
import { commandText } from "../../report/shell.js";
import { writeNewFiles } from "../new-files.js";
import { remark, toJson } from "../terminal.js";

const CASES = "cases.yaml";

export default async function init(
  dir: string,
  options: { extends?: string; calls?: string },
): Promise<void> {
  const { extends: game, calls } = options;
  if (game !== undefined && !isBuiltIn(game))
    throw new UsageError(`--extends takes ${GAME_NAMES.join(" or ")}.`);
  if (game !== undefined && calls !== undefined) throw new UsageError("Give --extends or --calls, not both.");
  const [file, solution] = [join(dir, "assignment.yaml"), join(dir, "solution")];
  const { [CASES]: cases, ...sources } = game
    ? { [CASES]: readAsset(`boards/${game}`, "assignment.yaml") }
    : exampleFor(calls);
  writeNewFiles({
    [file]: cases + readAsset("cli", "course.yaml"),
    [join(dir, "assignment.schema.json")]: toJson(jsonSchema()),
    ...Object.fromEntries(Object.entries(sources).map(([name, text]) => [join(solution, name), text])),
  });
  remark(`Try it: ${commandText(["playgrade", ...(game ? ["play", file] : ["check", file, solution])])}`);
}

/** Its cases and its solution's files, by name. With no language it is a console game. */
function exampleFor(language: string | undefined): Record<string, string> {
  const { example } =
    LANGUAGES.find(({ id, name }) => [id, name.toLowerCase()].includes(language?.toLowerCase() ?? "")) ?? {};
  if (language !== undefined && !example)
    throw new UsageError(`--calls takes one of: ${LANGUAGES.map(({ id }) => id).join(", ")}.`);
  const names = example ? readdirSync(example) : [CASES, `Guess${STARTER_LANGUAGE.extensions[0]}`];
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(join(example ?? assetPath("cli", ""), name), "utf8")]),
  );
}
