import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestOf } from "./version.js";

/** A folder with more entries than this is no assignment's own, and nothing is assumed about it. */
const MOST_ENTRIES = 20_000;

/**
 * A module may read any file beside it, under a name that it works out, so this stands for all of them as they are now.
 * Output folders, hidden folders, packages and the paths in `except` are left out.
 */
export function stateOfFilesBeside(module: string, except: readonly string[]): string {
  const states: unknown[] = [];
  const folders = [dirname(module)];
  for (const folder of folders) {
    for (const name of readdirSync(folder).sort()) {
      const path = join(folder, name);
      const stats = except.includes(path) ? undefined : statSync(path, { throwIfNoEntry: false });
      if (stats?.isFile()) states.push([path, stats.size, stats.ctimeMs]);
      else if (
        stats?.isDirectory() &&
        !/^(\.|node_modules$)/.test(name) &&
        !existsSync(join(path, ".playgrade"))
      )
        folders.push(path);
    }
    if (states.length + folders.length > MOST_ENTRIES) return randomUUID();
  }
  return digestOf(states);
}
