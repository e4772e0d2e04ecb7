import { stringLiteralsIn } from "../languages/source-code.js";
import type { SourceFile } from "../model/submission.js";
import { listsWrittenIn } from "./chance/word-lists.js";

/** Where a value goes in a format string, and the escapes that end or space a line. */
const BREAK = /%(?!%)[-+#0,]*[\d*]*(?:\.[\d*]+)?[hlLz]*[a-zA-Z]|\$?\{[^{}]*\}|\\[nrt]|\n/;

/** The fixed text that a program can print: the pieces of its string literals, in lower case. Words that chance picks from a list are values. */
export async function phrasesIn(sources: readonly SourceFile[], hasChance = false): Promise<string[]> {
  const listed = new Set(
    hasChance ? (await listsWrittenIn(sources)).flat().filter((item) => /^\p{L}+$/u.test(item)) : [],
  );
  const literals = (await stringLiteralsIn(sources)).filter((literal) => !listed.has(literal));
  // An interpolation may have literals of its own, as `{'Name':<10}` has.
  const nested = literals.flatMap(
    (literal) =>
      literal
        .match(/\{[^{}]*\}/g)
        ?.join()
        .match(/(["']).*?\1/g) ?? [],
  );
  const pieces = [...literals, ...nested.map((quoted) => quoted.slice(1, -1))]
    .flatMap((literal) => literal.split(BREAK))
    .map((piece) => unescaped(piece).toLowerCase());
  // The spaces and symbols around its words are fixed text too, where they are printed with it.
  const phrases = pieces
    .filter((piece) => /\p{L}/u.test(piece))
    .flatMap((piece) => [piece, piece.trim(), piece.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "")]);
  return [...new Set(phrases)];
}

function unescaped(piece: string): string {
  return piece
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\(.)|%(%)/g, "$1$2");
}
