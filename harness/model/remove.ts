import { lstatSync, readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { sep } from "node:path";

/**
 * Removes a file, or a folder with all in it, if it is there. It follows no link.
 * On Windows, the `rmSync` of Node.js 23 to 24.13 skips a path that is not ASCII, or dies of it.
 */
export function remove(path: string | Buffer): void {
  try {
    if (lstatSync(path).isDirectory()) {
      // As bytes, since a program may write a name that is not UTF-8.
      for (const name of readdirSync(path, "buffer"))
        remove(Buffer.concat([Buffer.from(path), Buffer.from(sep), name]));
      rmdirSync(path);
    } else unlinkSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}
