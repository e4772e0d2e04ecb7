import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";

/**
 * How programs are kept from the rest of the machine.
 * - `namespaces`: bubblewrap, for an ordinary user.
 * - `root`: bubblewrap mounts as root, so that it can reach a toolchain in root's home folder,
 *   and the program then runs as a user of its own.
 * - `nobody`: bubblewrap started as an unused user, for a root that may not mount, as in a container.
 * - `other-user`: no sandbox, but an unused user, for a container that is itself thrown away.
 */
export type Isolation = "namespaces" | "root" | "nobody" | "other-user" | "none";

/** Plain data, so that it can be handed to another thread. */
export interface Confinement {
  readonly isolation: Isolation;
  /** Paths to cover up, should they lie inside a system folder or a toolchain. */
  readonly hidden: readonly string[];
  readonly scratchRoot: string;
}

export interface Mount {
  readonly source: string;
  /** Where it appears; by default in the same place. */
  readonly target?: string;
  readonly writable?: boolean;
}

export const SCRATCH = "/tmp";
export const SCRATCH_BYTES: number = 32 * 2 ** 20;

const SYSTEM_FOLDERS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\..*|java.*|\.java|crypto-policies)$/;

export function isSandboxed({ isolation }: Confinement): boolean {
  return isolation !== "none" && isolation !== "other-user";
}

/** The options that give a program the system's tools, the mounts and a scratch folder, and nothing else. */
export function bubblewrapOptions({ isolation, hidden }: Confinement, mounts: readonly Mount[]): string[] {
  const system = systemPaths();
  const links = system.filter((path) => lstatSync(path).isSymbolicLink());
  const shared = system.filter((path) => !links.includes(path));
  const extra = mounts.filter(({ source, target }) => target || !shared.some((top) => isInside(source, top)));
  const visible = [...shared, ...extra.flatMap(({ source, target }) => (target ? [] : source))];
  const covered = hidden
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => visible.some((top) => path !== top && isInside(path, top)))
    .filter((path, _, all) => !all.some((other) => other !== path && isInside(path, other)));
  const bind = ({ source, target = source, writable }: Mount): string[] => [
    ...parentsOf(target).flatMap((parent) => ["--dir", parent]),
    ...[writable ? "--bind" : "--ro-bind", source, target],
  ];
  const folders = covered.filter((path) => statSync(path).isDirectory());
  return [
    ...["ipc", "pid", "net", "uts", "cgroup-try"].map((namespace) => `--unshare-${namespace}`),
    ...["--die-with-parent", "--new-session", "--hostname", "playgrade", "--cap-drop", "ALL"],
    ...(isolation === "root" ? ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"] : ["--unshare-user"]),
    ...["--proc", "/proc", "--dev", "/dev"],
    ...["--perms", "1777", "--size", String(SCRATCH_BYTES), "--tmpfs", SCRATCH],
    ...[...shared.map((source) => ({ source })), ...extra].flatMap(bind),
    ...links.flatMap((path) => ["--symlink", readlinkSync(path), path]),
    ...covered.flatMap((path) =>
      folders.includes(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
    ),
    // A toolchain may itself lie in a folder that was just covered.
    ...mounts
      .filter(({ source, target }) => !target && folders.some((top) => isInside(source, top)))
      .flatMap(bind),
    ...[...new Set(folders), "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", SCRATCH],
  ];
}

function systemPaths(): string[] {
  const settings = readdirSync("/etc").filter((name) => SYSTEM_SETTINGS.test(name));
  return [
    ...SYSTEM_FOLDERS.flatMap((name) => [`/usr/${name}`, `/${name}`]),
    ...settings.map((name) => `/etc/${name}`),
  ].filter((path) => existsSync(path));
}

/** Made by name, because the ones that bubblewrap makes by itself are closed to other users. */
function parentsOf(path: string): string[] {
  const names = path.split("/");
  return names.slice(2).map((_, depth) => names.slice(0, depth + 2).join("/"));
}

function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}
