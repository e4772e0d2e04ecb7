import { posix } from "node:path";
import { type LanguageId, SOURCE_EXTENSIONS, type SourceFile } from "./submission.js";

const STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const TOKENS = {
  python: new RegExp(`(#.*)|'''[\\s\\S]*?'''|${STRING.source}`, "g"),
  other: new RegExp(`(//.*|/\\*[\\s\\S]*?\\*/)|\`[^\`]*\`|${STRING.source}`, "g"),
};

export function languageOf(path: string): LanguageId | undefined {
  const extension = posix.extname(path).toLowerCase();
  return (Object.keys(SOURCE_EXTENSIONS) as LanguageId[]).find((id) =>
    SOURCE_EXTENSIONS[id].includes(extension),
  );
}

export function withoutComments(source: SourceFile): string {
  return source.text.replace(tokensOf(source), (token, comment) => (comment ? " " : token));
}

/** With neither comments nor the insides of strings. */
export function codeOf(source: SourceFile): string {
  return source.text.replace(tokensOf(source), (_, comment) => (comment ? " " : '""'));
}

/** The text of its string literals, with doubled backslashes made single. */
export function stringsIn(source: SourceFile): string[] {
  return rawStringsIn(source).map((text) => text.replaceAll("\\\\", "\\"));
}

/** The same, with their escapes as they are written. */
export function rawStringsIn(source: SourceFile): string[] {
  return [...source.text.matchAll(tokensOf(source))].flatMap(([token, comment]) =>
    comment ? [] : token.slice(1, -1),
  );
}

/** The dotted names that a Python file imports. `from a import b` gives `a.b`, which may or may not be a module. */
export function pythonImports(source: SourceFile): string[] {
  const statements = codeOf(source).matchAll(
    /(?:^|[;:])[ \t]*(?:from\s+([\w.]+)\s+)?import[ \t]+([^\n;]+)/gm,
  );
  return [...statements].flatMap(([, from, names = ""]) =>
    names.split(",").map((name) => [from, /[\w.]+/.exec(name)?.[0]].filter(Boolean).join(".")),
  );
}

function tokensOf({ path }: SourceFile): RegExp {
  return languageOf(path) === "python" ? TOKENS.python : TOKENS.other;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
