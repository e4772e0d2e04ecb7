import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { isAlive } from "../model/processes.js";
import { remove } from "../model/remove.js";

const PREFIX = "playgrade-run-";

/** The folder for all of this process's temporary files. It goes when the process does, on Ctrl-C too. */
export function createScratchRoot(): string {
  removeAbandoned();
  // By its real name, so that a relative path leads out of it: macOS gives a link, and Windows a short name.
  const root = mkdtempSync(join(realpathSync.native(tmpdir()), `${PREFIX}${process.pid}-`));
  // A program that runs as another user must be able to reach its own folder, but not to list the others.
  chmodSync(root, 0o711);
  onExit(() => removeFolder(root));
  return root;
}

/** A new folder that the program's user can read, whatever the umask. */
export function createFolder(root: string, files: Iterable<readonly [string, string | Uint8Array]>): string {
  const folder = mkdtempSync(join(root, "s"));
  makeReadable(writeFiles(folder, files));
  return folder;
}

/** Makes the folders on the way too. Gives `folder`. */
export function writeFiles(folder: string, files: Iterable<readonly [string, string | Uint8Array]>): string {
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export function makeReadable(folder: string): void {
  for (const path of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })]) {
    const stats = statSync(join(folder, path));
    chmodSync(join(folder, path), stats.isDirectory() || stats.mode & 0o100 ? 0o755 : 0o644);
  }
}

/** Whether any user could get to a path. */
export function isOpenToAll(path: string): boolean {
  const isClosed = ((statSync(path, { throwIfNoEntry: false })?.mode ?? 1) & 1) === 0;
  return !isClosed && (dirname(path) === path || isOpenToAll(dirname(path)));
}

/** Windows keeps a folder while any process is in it. What stays goes with the scratch root, or in a later run. */
export function removeFolder(folder: string): void {
  try {
    remove(folder);
  } catch {
    // No result depends on it.
  }
}

/** Folders left by a playgrade of this user that was killed outright. */
function removeAbandoned(): void {
  // On Windows each user has a folder of their own, and every file is user 0's.
  const user = process.getuid?.() ?? 0;
  for (const name of readdirSync(tmpdir())) {
    const pid = name.startsWith(PREFIX) ? Number.parseInt(name.slice(PREFIX.length), 10) : 0;
    if (!(pid > 0) || isAlive(pid)) continue;
    const folder = join(tmpdir(), name);
    if (statSync(folder, { throwIfNoEntry: false })?.uid === user) removeFolder(folder);
  }
}
