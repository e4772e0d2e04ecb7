import { readFileSync } from "node:fs";
import { assetPath } from "../model/assets.js";
import type { SourceFile } from "../model/submission.js";
import type { GameDefinition } from "./assignment.js";
import { GAMES } from "./games.js";

/** The game's starter, in which a name such as `{{rows}}` stands for that part of the variation. */
export function starterFor({ kind, variation }: GameDefinition): SourceFile {
  const path = `${GAMES[kind].mainClass}.java`;
  const values = new Map(Object.entries(variation));
  const template = readFileSync(assetPath(`assignments/${kind}`, `${path}.txt`), "utf8");
  return {
    path,
    text: template.replace(/\{\{(\w+)\}\}/g, (_, name) => [values.get(name)].flat().join(", ")),
  };
}
