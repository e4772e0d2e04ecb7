import { posix } from "node:path";
import type { DataFile } from "../model/program.js";
import { HEADER_EXTENSIONS, type LanguageId, type SourceFile } from "../model/submission.js";
import { decodeText } from "../model/text.js";
import type { BuildRequest, Project } from "./build.js";
import { languageOf } from "./source-code.js";

/** The submission with what the instructor supplies for this language. That replaces a student's file of the same name. */
export function projectFor(language: LanguageId, request: BuildRequest): Project {
  const supply = request.supply ?? [];
  const isLibrary = ({ path }: DataFile): boolean => /\.(jar|class)$/i.test(path);
  const isCode = ({ path }: DataFile): boolean =>
    languageOf(path) !== undefined || HEADER_EXTENSIONS.includes(posix.extname(path));
  const code = supply.filter((file) => isCode(file) && isPartOf(language, file.path)).map(sourceOf);
  const data = supply.filter((file) => !isCode(file) && !isLibrary(file));
  return {
    ...request,
    sources: merge(request.sources, code),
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
      (other) => other.path === file.path || (isCompiled(file.path) && nameOf(other) === nameOf(file)),
    );
  return [...replaced, ...supplied.filter(isNew)];
}

function isCompiled(path: string): boolean {
  return ["java", "c", "cpp"].includes(languageOf(path) ?? "");
}

function sourceOf({ path, base64 }: DataFile): SourceFile {
  return { path, text: decodeText(Buffer.from(base64, "base64")) };
}
