import { posix } from "node:path";
import type { DataFile } from "../model/program.js";
import { languageOf } from "../model/source-code.js";
import { HEADER_EXTENSIONS, type LanguageId, type SourceFile } from "../model/submission.js";
import { decodeText } from "../model/text.js";
import type { BuildRequest, Project } from "./build.js";
import { stemOf } from "./entry-point.js";

/** The submission with what the instructor supplies for this language. That replaces a student's file of the same name. */
export function projectFor(language: LanguageId, request: BuildRequest): Project {
  const supply = request.supply ?? [];
  const isLibrary = ({ path }: DataFile): boolean => /\.(jar|class)$/i.test(path);
  const isCode = ({ path }: DataFile): boolean =>
    languageOf(path) !== undefined || HEADER_EXTENSIONS.includes(posix.extname(path));
  const isOutdone = (file: DataFile): boolean =>
    language === "cpp" &&
    file.path.endsWith(".c") &&
    supply.some(({ path }) => languageOf(path) === "cpp" && stemOf({ path }) === stemOf(file));
  const code = supply
    .filter((file) => isCode(file) && isPartOf(language, file.path) && !isOutdone(file))
    .map(sourceOf);
  const data = supply.filter((file) => !isCode(file) && !isLibrary(file));
  const sources = merge(request.sources, code);
  return {
    ...request,
    sources,
    supplied: new Set(sources.filter((source) => !request.sources.includes(source)).map(({ path }) => path)),
    files: merge(request.files ?? [], data),
    libraries: language === "java" ? supply.filter(isLibrary) : [],
  };
}

/** C++ takes C's files too, and both take headers. */
export function isPartOf(language: LanguageId, path: string): boolean {
  const own = languageOf(path) ?? "c";
  return own === language || (own === "c" && language === "cpp");
}

/** A replacement goes where the student's own file was, since that is where the rest looks for it. */
function merge<T extends { readonly path: string }>(own: readonly T[], supplied: readonly T[]): T[] {
  const nameOf = ({ path }: T): string => posix.basename(path);
  const replaced = own.map((file) => {
    const namesakes = supplied.filter((other) => nameOf(other) === nameOf(file));
    const replacement = namesakes.find(({ path }) => path === file.path) ?? namesakes[0];
    return replacement && nameOf(file) !== "__init__.py" ? { ...replacement, path: file.path } : file;
  });
  const isNew = (file: T): boolean =>
    !own.some(
      (other) => other.path === file.path || (!isScript(file.path) && nameOf(other) === nameOf(file)),
    );
  return [...replaced, ...supplied.filter(isNew)];
}

/** A module may be imported by its path, so it is there under that too. */
function isScript(path: string): boolean {
  return ["python", "javascript"].includes(languageOf(path) ?? "");
}

function sourceOf({ path, base64 }: DataFile): SourceFile {
  return { path, text: decodeText(Buffer.from(base64, "base64")) };
}
