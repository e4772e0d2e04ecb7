import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * Text that changes when one of these files does, or anything in one of these folders. A file that
 * has changed since `readAt` gets a stamp that no later one equals, for it may have been read too early.
 */
export function stampOf(paths: readonly string[], readAt = Number.POSITIVE_INFINITY): string {
  const stamp = (path: string): string => {
    try {
      const stats = statSync(path);
      if (stats.isDirectory())
        return stampOf(
          readdirSync(path).map((name) => join(path, name)),
          readAt,
        );
      const isFresh = stats.ctimeMs >= readAt && stats.ctimeMs <= Date.now();
      return isFresh ? "changing" : `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    } catch {
      return "missing";
    }
  };
  return paths.map((path) => `${path} ${stamp(path)}`).join("\n");
}
