import { LANGUAGES, languageOf } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import type { ListedEntry } from "./entry.js";

/** Why something is no part of the program. Each completes "Passed over …". */
export const ASIDE = {
  system: "files that an operating system or a tool made",
  compiled: "compiled files",
  backup: "backups",
  project: "project settings",
  output: "build output",
  library: "libraries",
  history: "version control data",
  test: "tests",
  link: "symbolic links, which are never followed",
  special: "pipes and devices",
} as const;

export type Aside = keyof typeof ASIDE;

/** A student may have saved a file at the top of such a folder or in its `src`; the rest is the tool's. */
export const TOOLS_OWN: readonly Aside[] = ["system", "history", "library"];

const clutter = (kind: keyof Language["clutter"]): RegExp[] =>
  LANGUAGES.flatMap((language) => language.clutter[kind] ?? []);

const FILES: readonly (readonly [Aside, ...RegExp[]])[] = [
  ["system", /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|Icon_|.*:Zone\.Identifier)$/i],
  ["compiled", ...clutter("compiled")],
  ["backup", /~$|\.(bak|orig|old|sw[op]|tmp)$|^(#.*#|\.#.*|~\$.*)$/i],
  ["project", /^\.|\.iml$/i, ...clutter("settings")],
];

const FOLDERS: typeof FILES = [
  ["system", /^__MACOSX$/, ...clutter("caches")],
  ["history", /^(\.git|\.svn|\.hg|CVS)$/],
  ["library", ...clutter("packages")],
  ["project", /^(\..*|nbproject|gradle)$/],
  ["output", /^(bin|build|out|target|dist|obj|debug|release)$/i, ...clutter("output")],
  ["test", /^(tests?|__tests__)$/i],
  ["backup", /^(backups?|old)$/i],
];

/** Files that give away a folder that a tool made, whatever it is called. */
const MARKERS: ReadonlyMap<string, Aside> = new Map([
  ["pyvenv.cfg", "library"],
  ["conda-meta", "library"],
  ["CMakeCache.txt", "output"],
  ["element-list", "output"],
  ["package-list", "output"],
]);

/** Those of them that stand in a folder of libraries. */
export const LIBRARY_MARKERS: readonly string[] = [...MARKERS].flatMap(([name, aside]) =>
  aside === "library" ? name : [],
);

const EXTENSIONS = LANGUAGES.flatMap(({ extensions, headers = [] }) => [...extensions, ...headers]);
const SOURCE_NAME = new RegExp(`^(.+?)(\\${EXTENSIONS.join("|\\")})(?:\\2|\\.txt)*$`, "i");

/** Folders that only tools fill, which are not worth sending to a server. */
export const TOOL_FOLDERS: readonly RegExp[] = FOLDERS.flatMap(([aside, ...patterns]) =>
  TOOLS_OWN.includes(aside) ? patterns : [],
);

export const asideFile = asideBy(FILES);
export const asideFolder = asideBy(FOLDERS);

function asideBy(table: typeof FILES): (name: string) => Aside | undefined {
  return (name) => table.find(([, ...patterns]) => patterns.some((pattern) => pattern.test(name)))?.[0];
}

export function asideByMarker(children: readonly ListedEntry[]): Aside | undefined {
  return children.map(({ name }) => MARKERS.get(name)).find(Boolean);
}

/** Splits the name of a source or header file, seeing through `.JAVA` and `.java.txt`. */
export function sourceName(name: string): { stem: string; extension: string } | undefined {
  const [, stem, extension] = SOURCE_NAME.exec(name) ?? [];
  return stem && extension ? { stem, extension: extension.toLowerCase() } : undefined;
}

/** A name that tells the language of a file which may not have its proper name yet. */
export function plainName(name: string): string {
  return `file${sourceName(name)?.extension ?? ""}`;
}

export function languageByName(name: string): Language | undefined {
  return languageOf(plainName(name));
}

export function isHeader(name: string): boolean {
  return sourceName(name) !== undefined && !languageByName(name);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isOtherArchive(name: string): boolean {
  return /\.(rar|7z|tar|tgz|gz|bz2|xz|zst)$/i.test(name);
}

/** Whether an entry of a download could hold somebody's program. */
export function mayBeWork({ kind, name }: ListedEntry): boolean {
  return kind === "folder" || (kind === "file" && (isZip(name) || sourceName(name) !== undefined));
}
