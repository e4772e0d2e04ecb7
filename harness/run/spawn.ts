import { chmodSync, mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { Readable, Writable } from "node:stream";
import { threadId } from "node:worker_threads";
import { execa } from "execa";
import { endGroup, endTreeOnWindows } from "./end-tree.js";
import { cleanEnvironment } from "./environment.js";
import { type Confinement, isSandboxed, type Mount, SCRATCH, sandboxCommand, WORK } from "./sandbox.js";
import { createFolder, removeFolder } from "./scratch.js";

export interface Launch {
  readonly command: readonly [string, ...string[]];
  readonly mounts: readonly Mount[];
  /** A hard ceiling on each process's data. */
  readonly megabytes: number;
  /** Room in the scratch folder for the files that it starts with. */
  readonly folderBytes?: number;
  readonly environment?: Readonly<Record<string, string>>;
}

/** A process tree, confined as far as the confinement allows. It starts in an empty working folder inside a scratch folder. */
export interface Child {
  readonly pid: number;
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Settles when it has ended, with the start of what it wrote to stderr. */
  readonly ended: Promise<{ readonly status: number | undefined; readonly stderr: string }>;
  /** Ends the whole tree and removes its scratch folder. */
  kill(): Promise<void>;
}

/** Processes and threads together. A JVM needs about twenty. */
export const MAX_TASKS = 96;
const MAX_STDERR = 2 ** 18;
const SCRATCH_BYTES = 32 * 2 ** 20;
/** Descriptor 3 reaches its end when the grader does, however that ends; the subshell then ends the group. */
const LIFELINE = '(read -r _ <&3; kill -9 0) <&- >&- 2>&- & exec "$@" 3<&-';

/** Every process that runs or compiles a submission starts here. */
export function spawnConfined(confinement: Confinement, launch: Launch): Child {
  const { isolation, scratchRoot } = confinement;
  const isPosix = process.platform !== "win32";
  const sandboxed = isSandboxed(confinement);
  const folder = sandboxed ? undefined : createScratch(scratchRoot, isolation === "other-user");
  const user = isolation === "root" || isolation === "other-user" ? takeUser() : undefined;
  const scratchBytes = SCRATCH_BYTES + (launch.folderBytes ?? 0);
  const [file = "", ...args] = [
    ...(sandboxed ? sandboxCommand(confinement, launch.mounts, scratchBytes) : []),
    ...(!sandboxed && isPosix ? ["/bin/sh", "-c", LIFELINE, "sh"] : []),
    ...(isolation === "root"
      ? ["setpriv", `--reuid=${user}`, `--regid=${user}`, "--clear-groups", "--inh-caps=-all"]
      : []),
    ...(isolation === "none" ? [] : ["prlimit", ...resourceLimits(launch.megabytes)]),
    ...launch.command,
  ];
  const subprocess = execa(file, args, {
    cwd: folder ? join(folder, WORK) : "/",
    env: { ...cleanEnvironment(folder ?? SCRATCH, launch.command[0]), ...launch.environment },
    extendEnv: false,
    stdio: ["pipe", "pipe", "pipe", folder && isPosix ? "pipe" : "ignore"],
    buffer: false,
    reject: false,
    // Its own process group, so that the tree can be ended as one.
    detached: isPosix,
    ...(isolation === "other-user" ? { uid: user, gid: user } : {}),
  });
  let stderr = "";
  subprocess.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    if (stderr.length < MAX_STDERR) stderr += chunk;
  });
  const ended = subprocess.then(({ exitCode, originalMessage }) => ({
    status: exitCode,
    stderr: stderr || (originalMessage ?? ""),
  }));
  const { pid = 0, stdin, stdout } = subprocess;
  if (folder && isPosix) subprocess.once("exit", () => endGroup(pid));
  let killed: Promise<void> | undefined;
  const kill = async (): Promise<void> => {
    if (subprocess.exitCode === null && isPosix) endGroup(pid);
    else if (subprocess.exitCode === null) await endTreeOnWindows(subprocess, ended);
    // A process that left the group may still hold the pipes.
    for (const stream of subprocess.stdio) stream?.destroy();
    await ended;
    if (user) usersInUse.delete(user);
    if (folder) removeFolder(folder);
  };
  return { pid, stdin, stdout, ended, kill: () => (killed ??= kill()) };
}

/** A path as a confined process can follow it from its working folder, without the user's name if that can be done. */
export function fromWorkingFolder(confinement: Confinement, path: string): string {
  return isSandboxed(confinement) ? path : relative(join(confinement.scratchRoot, "scratch", WORK), path);
}

function createScratch(root: string, isForAnotherUser: boolean): string {
  const folder = createFolder(root, []);
  mkdirSync(join(folder, WORK));
  if (isForAnotherUser) for (const path of [folder, join(folder, WORK)]) chmodSync(path, 0o777);
  return folder;
}

function resourceLimits(megabytes: number): string[] {
  const limits = { data: megabytes * 2 ** 20, fsize: SCRATCH_BYTES, nproc: MAX_TASKS, nofile: 1024, core: 0 };
  return Object.entries(limits).map(([name, value]) => `--${name}=${value}`);
}

const usersInUse = new Set<number>();

/**
 * The kernel counts processes by user, so each sandbox of root's gets its own: one program's
 * fork bomb must not use up a classmate's allowance. No account is given an id in this range.
 */
function takeUser(): number {
  const [first, count, perThread] = [61_184, 4336, 128];
  for (let slot = 0; ; slot++) {
    const user = first + ((process.pid * 1009 + threadId * perThread + slot) % count);
    if (usersInUse.has(user)) continue;
    usersInUse.add(user);
    return user;
  }
}
