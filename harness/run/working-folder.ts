import { posix } from "node:path";
import type { Game } from "../model/program.js";
import { stringsIn } from "../model/source-code.js";
import type { SourceFile } from "../model/submission.js";
import type { Project } from "./build.js";

export type FolderFor = (game: Pick<Game, "files" | "writes">) => Map<string, Buffer>;

/**
 * What a program finds in its working folder: what was handed in, under the game's own files. At home
 * it may have been started from another folder, or on a system that ignores case, so each file is also
 * at the top, beside the entry point, and wherever the source names it.
 */
export function workingFolder(project: Project, entry: string, code: readonly SourceFile[] = []): FolderFor {
  const named = [...new Set(project.sources.flatMap(stringsIn))]
    .filter(isInReach)
    .map((name) => posix.normalize(name));
  const home = posix.dirname(entry);
  // A program that looks in its parent folder was started from its own.
  const climbs = home !== "." && named.some((name) => name.startsWith(".."));
  const seenFromHome = (path: string): string[] => {
    const place = posix.relative(home, path) + (path.endsWith("/") ? "/" : "");
    return isInReach(place) && (climbs || !place.startsWith("../")) ? [place] : [];
  };
  /** If the source names one of a file's places, any other path that it names is for a file that it makes. */
  const withNamed = (path: string, aliases: readonly string[]): string[] => {
    const names = named.filter((name) => keyOf(name) !== "" && keyOf(name) === keyOf(path));
    return [...aliases, ...(names.some((name) => name === path || aliases.includes(name)) ? [] : names)];
  };
  const sources = code.map(({ path, text, base64 }): Entry => {
    const aliases = [
      ...(climbs ? seenFromHome(path) : []),
      ...(project.supplied.has(path) ? modulePlaces(path, home) : []),
    ];
    return { path, aliases, contents: base64 ? Buffer.from(base64, "base64") : Buffer.from(text) };
  });

  return ({ files = [], writes = [] }) => {
    const given = files.map(({ path, base64 }): Entry => {
      const name = posix.basename(path);
      const aliases = withNamed(path, [name, posix.join(home, name), posix.join(home, path)]);
      return { path, aliases, contents: Buffer.from(base64, "base64") };
    });
    const stale = new Set(writes.map(keyOf));
    const own = project.files
      .filter(({ path }) => !stale.has(keyOf(path)))
      .map(({ path, base64 }): Entry => {
        const replacement = given.find((file) => keyOf(file.path) === keyOf(path));
        return {
          path,
          aliases: withNamed(path, seenFromHome(path)),
          contents: replacement?.contents ?? Buffer.from(base64, "base64"),
        };
      });
    return layOut([...sources, ...given, ...own]);
  };
}

interface Entry {
  readonly path: string;
  readonly aliases: readonly string[];
  readonly contents: Buffer;
}

/** Every file gets its own path before any gets an alias. */
function layOut(entries: readonly Entry[]): Map<string, Buffer> {
  const folder = new Folder();
  for (const { path, contents } of entries) folder.put(path, contents);
  for (const { aliases, contents } of entries) for (const alias of aliases) folder.put(alias, contents);
  return folder.files;
}

/** The first to claim a path, as a file or as a folder, keeps it. A path that ends in a slash is an empty folder. */
class Folder {
  readonly files = new Map<string, Buffer>();
  private readonly folders = new Set<string>();

  put(name: string, contents: Buffer): void {
    const path = posix.normalize(name);
    const parents = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
    if (this.folders.has(path) || [path, ...parents].some((each) => this.files.has(each))) return;
    this.files.set(path, contents);
    for (const parent of parents) this.folders.add(parent);
  }
}

/** A supplied module is found beside the entry point, with or without the folders that the instructor keeps it in. */
function modulePlaces(path: string, home: string): string[] {
  const names = path.split("/");
  const tails = names.map((_, n) => names.slice(n).join("/")).filter((tail) => tail !== "__init__.py");
  return tails.flatMap((tail) => [
    posix.join(home, tail),
    tail,
    ...(path.endsWith("js") ? [`node_modules/${tail}`] : []),
  ]);
}

function keyOf(path: string): string {
  return (path.split(/[\\/]/).at(-1) ?? "").toLowerCase();
}

/** A relative path that stays within the scratch folder, one level above the working folder, on any system. */
function isInReach(name: string): boolean {
  const path = posix.normalize(name.replaceAll("\\", "/"));
  return name.length < 200 && !/^(\/|\.\.\/\.\.|\.\.\/work\b)|\p{Cc}|:/u.test(path);
}
