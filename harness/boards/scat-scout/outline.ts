import { notebook } from "../../judge/notebook.js";
import type { Review } from "../../judge/rules.js";
import { languageOf, STARTER_LANGUAGE } from "../../languages/index.js";
import { nodesOf } from "../../languages/syntax/parse.js";
import { variablesIn } from "../../languages/syntax/variables.js";
import type { LanguageId, SourceFile } from "../../model/submission.js";

const DECLARATIONS = [
  "boolean[][] board",
  "boolean[][] exposed",
  "int[][] counts",
  "boolean SCAT",
  "boolean CLEAR",
];

/** The starter is Java, so other languages get the points. */
export async function inspectOutline(sources: readonly SourceFile[], language: LanguageId): Promise<Review> {
  const notes = notebook();
  const files = sources.filter(
    ({ path }) => language === STARTER_LANGUAGE.id && languageOf(path) === STARTER_LANGUAGE,
  );
  const missing = files.length === 1 ? await missingFrom(files[0] as SourceFile) : [];
  if (files.length > 1)
    notes.charge("outline", "more than one file", { turn: 0 }, () => ({
      summary: `The handout asks for one source file, and there are ${files.length}: ${files.map(({ path }) => path).join(", ")}.`,
    }));
  if (missing.length > 0)
    notes.charge("outline", "the starter's names are missing", { turn: 0 }, () => ({
      summary: `These declarations of the starter are missing: ${missing.join(", ")}.`,
      hint: "To get the starter again, use playgrade starter, or the link on your class's check page.",
    }));
  return notes.review();
}

async function missingFrom(source: SourceFile): Promise<string[]> {
  const { syntax } = STARTER_LANGUAGE;
  const nodes = await nodesOf(source, syntax);
  // `var` is taken for the constants' type, and an array has the type of what it is set to.
  const declared = variablesIn(nodes, syntax).map(
    ({ type, name }) => (type === "var" ? "boolean" : type) + name,
  );
  const made = nodes
    .filter(({ type }) => type === "array_creation_expression")
    .map(({ parent, children }) => {
      const type = children.map(({ field, type, text }) =>
        type === "dimensions_expr" ? "[]" : field === "type" || field === "dimensions" ? text : "",
      );
      return type.join("") + parent?.parts[0]?.text;
    });
  const squeezed = (text: string): string => text.replaceAll(" ", "");
  const found = new Set([...declared, ...made].map(squeezed));
  // One lost quote can make a string of any code.
  const unsure = nodes.some(({ type }) => type === "ERROR") ? squeezed(source.text) : "";
  return DECLARATIONS.filter((each) => !found.has(squeezed(each)) && !unsure.includes(squeezed(each)));
}
