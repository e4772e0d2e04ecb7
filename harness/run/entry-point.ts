import { posix } from "node:path";
import { codeOf, languageOf, pythonImports, stringsIn } from "../model/source-code.js";
import type { LanguageId, SourceFile } from "../model/submission.js";

const MAIN = /\b(void|int|auto|int32_t|signed)\s+main\s*\(|^main\s*\(/m;
const SCRIPT_MAIN = /__name__\s*==|\brequire\.main\b/;
const CONDITIONAL = /^[ \t]*#[ \t]*if[\s\S]*?^[ \t]*#[ \t]*endif/gm;
const READS_INPUT =
  /System\.(in|console)|readln|input\s*\(|stdin|scanf|gets|getchar|\bcin\b|read(File)?Sync|readline|prompt/;

export function hasMain(source: SourceFile): boolean {
  return MAIN.test(codeOf(source));
}

/** A `main` that no `#if` could leave out. */
export function hasPlainMain(source: SourceFile): boolean {
  return MAIN.test(codeOf(source).replace(CONDITIONAL, ""));
}

/** The files that a program could start from, the likeliest first. With no such file, the likeliest of any. */
export function entryPoints(sources: readonly SourceFile[], preferredName?: string): SourceFile[] {
  const programs = sources.filter(({ path }) => languageOf(path));
  if (programs.length < 2) return programs;
  const uses = usesAmong(programs);
  const used = new Set([...uses.values()].flat());
  const reach = (source: SourceFile): SourceFile[] => {
    const reached = new Set([source]);
    for (const each of reached) for (const other of uses.get(each) ?? []) reached.add(other);
    return [...reached];
  };
  const canStart = (source: SourceFile): boolean =>
    isScript(source)
      ? !used.has(source) ||
        SCRIPT_MAIN.test(source.text) ||
        reach(source)
          .slice(1)
          .some((other) => uses.get(other)?.includes(source))
      : hasMain(source) ||
        (uses.get(source) ?? []).some((other) => inherits(source, other) && hasMain(other));
  const readers = new Set(programs.filter((source) => READS_INPUT.test(codeOf(source))));
  const merits = (source: SourceFile): number[] => {
    const stem = stemOf(source);
    const preferred = preferredName === undefined ? undefined : simplify(preferredName);
    return [
      source.text.trim() !== "",
      !/^test|tests?$|tester$/i.test(stem),
      simplify(stem) === preferred,
      preferred !== undefined && simplify(stem).startsWith(preferred),
      reach(source).some((each) => readers.has(each)),
      isScript(source) ? !used.has(source) : hasPlainMain(source),
      /^(main|index|app)$/i.test(stem),
      !used.has(source),
      source.text.length,
    ].map(Number);
  };
  const starters = programs.filter(canStart);
  return (starters.length > 0 ? starters : programs)
    .map((source) => ({ source, merits: merits(source) }))
    .sort((a, b) => b.merits.map((merit, n) => merit - (a.merits[n] ?? 0)).find((gap) => gap !== 0) ?? 0)
    .map(({ source }) => source)
    .slice(0, starters.length > 0 ? undefined : 1);
}

export function languagesIn(sources: readonly Pick<SourceFile, "path">[]): LanguageId[] {
  return [...new Set(sources.flatMap(({ path }) => languageOf(path) ?? []))].sort();
}

/** Whether a file calls on any of these. In C and C++ that cannot be told by name, and its `main` is taken for a sign. */
export function drives(source: SourceFile, others: readonly SourceFile[]): boolean {
  const names = namesIn(source);
  return (
    ["c", "cpp"].includes(languageOf(source.path) ?? "") ||
    others.some((other) => names.includes(stemOf(other)))
  );
}

export function stemOf({ path }: Pick<SourceFile, "path">): string {
  return posix.parse(path).name;
}

/** For each file, the others of its language that it names. */
function usesAmong(programs: readonly SourceFile[]): Map<SourceFile, SourceFile[]> {
  return new Map(
    programs.map((source) => {
      const names = new Set(namesIn(source));
      const isUsed = (other: SourceFile): boolean =>
        other !== source && languageOf(other.path) === languageOf(source.path) && names.has(stemOf(other));
      return [source, programs.filter(isUsed)];
    }),
  );
}

function namesIn(source: SourceFile): string[] {
  const language = languageOf(source.path);
  if (language === "java") return codeOf(source).match(/[\p{L}\p{N}_$]+/gu) ?? [];
  if (language === "python") return pythonImports(source).flatMap((name) => name.split("."));
  const isPath = language === "javascript" ? /^\.\.?\// : /\.[ch]\w*$/;
  return stringsIn(source).flatMap((path) => (isPath.test(path) ? stemOf({ path }) : []));
}

function inherits(source: SourceFile, other: SourceFile): boolean {
  return [...codeOf(source).matchAll(/\bextends\s+([\w$]+)/g)].some(([, name]) => name === stemOf(other));
}

function isScript({ path }: SourceFile): boolean {
  return ["python", "javascript"].includes(languageOf(path) ?? "");
}

function simplify(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, "");
}
