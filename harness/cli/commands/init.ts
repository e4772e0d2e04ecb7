import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isBuiltIn } from "../../assignments/defaults.js";
import { jsonSchema } from "../../assignments/file/schema.js";
import { assetPath } from "../../model/assets.js";
import { UsageError } from "../../model/errors.js";
import { shellWord } from "../../model/wording.js";
import { writeNewFiles } from "../new-files.js";
import { remark, toJson } from "../terminal.js";

export default async function init(dir: string, options: { extends?: string }): Promise<void> {
  const game = options.extends;
  if (game !== undefined && !isBuiltIn(game))
    throw new UsageError("--extends takes scat-scout or gold-digger.");
  const template = (name: string): string => readFileSync(assetPath("cli", name), "utf8");
  const [file, solution] = [join(dir, "assignment.yaml"), join(dir, "solution")];
  writeNewFiles({
    [file]: template(`${game ?? "cases"}.yaml`) + template("course.yaml"),
    [join(dir, "assignment.schema.json")]: toJson(jsonSchema()),
    ...(game ? {} : { [join(solution, "Guess.java")]: template("Guess.java") }),
  });
  remark(
    `Try it: playgrade ${game ? `play ${shellWord(file)}` : `check ${shellWord(file)} ${shellWord(solution)}`}`,
  );
}
