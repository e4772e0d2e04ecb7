import type { SourceFile } from "../model/submission.js";

const IMPORT = /^[ \t]*(?:import|from|#[ \t]*include)\b.*|\b(?:require\(|from )["'].*/gm;
const TEST_FRAMEWORK = /\b(junit|testng|pytest|unittest|gtest|catch2|vitest|jest|node:test)\b/;

/** Every word in the files' import and include lines: the modules and folders that they may need. */
export function importedNames(files: readonly SourceFile[]): Set<string> {
  return new Set(files.flatMap(({ text }) => importLines(text).match(/[\p{L}\p{N}_-]+/gu) ?? []));
}

/** Whether it needs a test framework, which no build here has. */
export function isUnitTest({ path, text }: SourceFile): boolean {
  return TEST_FRAMEWORK.test(importLines(text)) && (/test/i.test(path) || text.includes("@Test"));
}

/** A Python file that names an encoding other than UTF-8 on one of its first two lines. */
export function declaresEncoding({ path, text }: SourceFile): boolean {
  return /\.py\b/i.test(path) && /^(.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf[-_]?8)[\w.-]/i.test(text);
}

export function javaPackage(text: string): string {
  return /^[ \t]*package\s+([\w.]+)/m.exec(text)?.[1] ?? "";
}

export function declaredTypes(text: string): string[] {
  return [...text.matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu)].map(
    ([, name = ""]) => name,
  );
}

/** The lines that say something: no blank lines, lone braces or imports. */
export function tellingLines(text: string): Set<string> {
  const lines = text.replace(IMPORT, "").split("\n");
  return new Set(lines.map((line) => line.trim()).filter((line) => /\w/.test(line)));
}

/** Whether most of the shorter text's lines are in the longer, as in two versions of one file. */
export function areAlike(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  if (a.size > b.size) return areAlike(b, a);
  return [...a].filter((line) => b.has(line)).length > a.size / 2;
}

function importLines(text: string): string {
  return text.match(IMPORT)?.join("\n") ?? "";
}
