import { chmodSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { threadId } from "node:worker_threads";
import { execa } from "execa";
import which from "which";
import type { DataFile } from "../model/program.js";
import {
  bubblewrapOptions,
  type Confinement,
  isSandboxed,
  type Mount,
  SCRATCH,
  SCRATCH_BYTES,
} from "./sandbox.js";
import { createFolder, removeFolder } from "./scratch.js";

export interface Launch {
  readonly command: readonly [string, ...string[]];
  readonly mounts: readonly Mount[];
  /** A hard ceiling on each process's data. */
  readonly megabytes: number;
  readonly dataFiles?: readonly DataFile[];
  readonly environment?: Readonly<Record<string, string>>;
  /** Adds descriptor 3, which reaches its end when the grader does. */
  readonly lifeline?: boolean;
}

/** A process tree, confined as far as the confinement allows. */
export interface Child {
  readonly pid: number;
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Its working folder, when that is an ordinary folder and not the sandbox's own. */
  readonly folder: string | undefined;
  /** Settles when it has ended, with the start of what it wrote to stderr. */
  readonly ended: Promise<{ readonly status: number | undefined; readonly stderr: string }>;
  /** Ends the whole tree and removes its working folder. */
  kill(): Promise<void>;
}

/** Processes and threads together. A JVM needs about twenty. */
export const MAX_TASKS = 96;
const MAX_STDERR = 16_384;

/** Every process that runs or compiles a submission starts here. */
export function spawnConfined(confinement: Confinement, launch: Launch): Child {
  const { isolation, scratchRoot } = confinement;
  const { dataFiles = [] } = launch;
  const sandboxed = isSandboxed(confinement);
  const files = dataFiles.map(({ path, base64 }) => [path, Buffer.from(base64, "base64")] as const);
  const folder = sandboxed && files.length === 0 ? undefined : createFolder(scratchRoot, files);
  if (folder && isolation === "other-user") chmodSync(folder, 0o777);
  const user = isolation === "none" || isolation === "namespaces" ? undefined : takeUser();

  const data = dataFiles.map(({ path }) => ({
    source: join(folder ?? "", path),
    target: `${SCRATCH}/${path}`,
  }));
  const [file = "", ...args] = [
    ...(sandboxed
      ? [which.sync("bwrap"), ...bubblewrapOptions(confinement, [...launch.mounts, ...data])]
      : []),
    ...(isolation === "root"
      ? ["setpriv", `--reuid=${user}`, `--regid=${user}`, "--clear-groups", "--inh-caps=-all"]
      : []),
    ...(isolation === "none" ? [] : ["prlimit", ...resourceLimits(launch.megabytes)]),
    ...launch.command,
  ];
  const home = sandboxed ? SCRATCH : (folder ?? scratchRoot);
  const subprocess = execa(file, args, {
    cwd: sandboxed ? "/" : home,
    env: { ...cleanEnvironment(home, launch.command[0]), ...launch.environment },
    extendEnv: false,
    stdio: ["pipe", "pipe", "pipe", launch.lifeline ? "pipe" : "ignore"],
    buffer: false,
    reject: false,
    // Its own process group, so that the tree can be ended as one.
    detached: process.platform !== "win32",
    ...(isolation === "nobody" || isolation === "other-user" ? { uid: user, gid: user } : {}),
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
  let killed: Promise<void> | undefined;
  const kill = async (): Promise<void> => {
    if (pid > 0) killQuietly(process.platform === "win32" ? pid : -pid);
    // A process that left the group may still hold the pipes.
    for (const stream of subprocess.stdio) stream?.destroy();
    await ended;
    if (user) usersInUse.delete(user);
    if (folder) removeFolder(folder);
  };
  return {
    pid,
    stdin,
    stdout,
    ended,
    folder: sandboxed ? undefined : folder,
    kill: () => (killed ??= kill()),
  };
}

export function killQuietly(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

function resourceLimits(megabytes: number): string[] {
  const limits = { data: megabytes * 2 ** 20, fsize: SCRATCH_BYTES, nproc: MAX_TASKS, nofile: 256, core: 0 };
  return Object.entries(limits).map(([name, value]) => `--${name}=${value}`);
}

function cleanEnvironment(home: string, program: string): Record<string, string> {
  const { SystemRoot } = process.env;
  const PATH = [dirname(program), "/usr/bin", "/bin"].join(delimiter);
  return {
    PATH,
    HOME: home,
    TMPDIR: home,
    LC_ALL: "C.UTF-8",
    TZ: "UTC",
    ...(SystemRoot ? { SystemRoot } : {}),
  };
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
