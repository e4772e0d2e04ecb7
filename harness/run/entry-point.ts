import { posix } from "node:path";
import { type LanguageId, SOURCE_EXTENSIONS, type SourceFile } from "../model/submission.js";

const MAIN = /\b(void|int)\s+main\s*\(|^main\s*\(|__name__\s*==|^require\.main\b/m;
const READS_INPUT = /System\.in|readln|input\s*\(|stdin|scanf|fgets|getchar|\bcin\b|readSync|readline/;

export function languageOf(path: string): LanguageId | undefined {
  const extension = posix.extname(path).toLowerCase();
  return (Object.keys(SOURCE_EXTENSIONS) as LanguageId[]).find((id) =>
    SOURCE_EXTENSIONS[id].includes(extension),
  );
}

export function hasMain({ text }: SourceFile): boolean {
  return MAIN.test(text);
}

/** The source files, the likeliest entry point first. Its language is the submission's. */
export function rankEntryPoints(sources: readonly SourceFile[], preferredName = "main"): SourceFile[] {
  const programs = sources.filter(({ path }) => languageOf(path));
  const merits = (source: SourceFile): number[] => {
    const stem = posix.parse(source.path).name;
    const isCompiled = !["python", "javascript"].includes(languageOf(source.path) ?? "");
    const isImported = !isCompiled && programs.some((other) => other !== source && imports(other.text, stem));
    return [
      !isImported && (hasMain(source) || !isCompiled),
      !/^test|tests?$|tester$/i.test(stem),
      simplify(stem) === simplify(preferredName),
      simplify(stem).startsWith(simplify(preferredName)),
      READS_INPUT.test(source.text),
      /^(main|index|app)$/i.test(stem),
      source.text.length,
    ].map(Number);
  };
  return programs
    .map((source) => ({ source, merits: merits(source) }))
    .sort((a, b) => b.merits.map((merit, n) => merit - (a.merits[n] ?? 0)).find((gap) => gap !== 0) ?? 0)
    .map(({ source }) => source);
}

function imports(text: string, stem: string): boolean {
  const lines = text.match(/^.*\b(import|require|from)\b.*$/gm) ?? [];
  return lines.some(
    (line) => /^\s*(import|from)\s|require\s*\(/.test(line) && line.split(/[^\w-]+/).includes(stem),
  );
}

function simplify(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, "");
}

export function languageOfSubmission(request: {
  sources: readonly SourceFile[];
  preferredName?: string;
}): LanguageId | undefined {
  return languageOf(rankEntryPoints(request.sources, request.preferredName)[0]?.path ?? "");
}
