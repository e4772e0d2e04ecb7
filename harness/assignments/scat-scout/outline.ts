import type { Review } from "../../judge/rules.js";
import type { LanguageId, SourceFile } from "../../model/submission.js";

const COMMENTS_AND_LITERALS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const TWO_DIMENSIONS = String.raw`\s*\[\s*\]\s*\[\s*\]`;
/** Earlier names in the same declaration, as in `boolean[][] board = …, exposed`. */
const EARLIER = "(?:[^;()]{0,400},)?";

const array = (type: string, name: string): [string, RegExp] => [
  `${type}[][] ${name}`,
  new RegExp(
    [
      String.raw`\b${type}${TWO_DIMENSIONS}${EARLIER}\s*${name}\b`,
      String.raw`\b${type}\b${EARLIER}\s*${name}${TWO_DIMENSIONS}`,
      String.raw`\b${name}\s*=\s*new\s+${type}\s*\[[^\]]*\]\s*\[`,
    ].join("|"),
  ),
];
const constant = (name: string): [string, RegExp] => [
  `boolean ${name}`,
  new RegExp(String.raw`\b(?:boolean|var)\b${EARLIER}\s*${name}\b`),
];
const DECLARATIONS = [
  array("boolean", "board"),
  array("boolean", "exposed"),
  array("int", "counts"),
  constant("SCAT"),
  constant("CLEAR"),
];

/** The starter is Java, so other languages get the points. */
export function inspectOutline(sources: readonly SourceFile[], language: LanguageId): Review {
  const files = language === "java" ? sources.filter(({ path }) => path.toLowerCase().endsWith(".java")) : [];
  const code = files.map(({ text }) => text.replace(COMMENTS_AND_LITERALS, " ")).join("\n");
  const missing =
    files.length === 0 ? [] : DECLARATIONS.filter(([, pattern]) => !pattern.test(code)).map(([name]) => name);
  const fault = (kind: string, summary: string, hint?: string): Review => ({
    faults: [{ criterion: "outline", kind, turn: 0, explain: () => ({ summary, hint }) }],
    saw: [],
  });
  if (files.length > 1) {
    return fault(
      "more than one file",
      `The handout asks for one source file, and there are ${files.length}: ${files.map(({ path }) => path).join(", ")}.`,
    );
  }
  if (missing.length === 0) return { faults: [], saw: [] };
  return fault(
    "the starter's names are missing",
    `These declarations of the starter are missing: ${missing.join(", ")}.`,
    "The command playgrade starter writes the starter again.",
  );
}
