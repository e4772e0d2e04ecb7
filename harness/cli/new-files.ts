import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "../model/errors.js";
import { printable } from "../report/terminal/plain-text.js";
import { print } from "./terminal.js";

/** Writes all of the files or none. One that exists is only replaced if `isOwn` says that playgrade wrote it. */
export function writeNewFiles(
  files: Readonly<Record<string, string | Uint8Array>>,
  isOwn: (path: string, bytes: Buffer) => boolean = () => false,
): void {
  for (const [path, contents] of Object.entries(files)) {
    const present = existsSync(path) ? readFileSync(path) : undefined;
    if (present && !present.equals(Buffer.from(contents)) && !isOwn(path, present)) {
      throw new UsageError(
        `${path} already exists, and was left as it is. Move it, or choose another place.`,
      );
    }
  }
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    print(printable(`Wrote ${path}\n`));
  }
}
