import { existsSync, lstatSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import which from "which";
import type { SourceFile } from "../model/submission.js";
import { installAdvice, type PackageNames } from "../run/advice.js";
import type { Mount } from "../run/sandbox.js";

/** A compiler or an interpreter, as it was found on this machine. */
export interface Toolchain {
  readonly title: string;
  /** The real program, past any version manager's shim. */
  readonly executable: string;
  /** What the user types to start it, where that differs from one machine to another. */
  readonly command?: string;
  /** The JDK's feature release, or Python's minor version. */
  readonly version?: number;
  /** What it needs beyond the system's folders. */
  readonly mounts: readonly Mount[];
  readonly environment?: Readonly<Record<string, string>>;
  /** Changes when the tool does. */
  readonly fingerprint: string;
  /** A sentence that says how to get a working one. */
  readonly cure: string;
}

export interface ToolLocation extends Pick<Toolchain, "executable" | "command" | "version" | "environment"> {
  /** Folders of packages, and other paths outside its installation. */
  readonly extras?: readonly string[];
}

/** How a language's compiler or interpreter is found, given a host, and tested. */
export interface Tool {
  readonly title: string;
  readonly packages: PackageNames;
  locate(): Promise<ToolLocation | undefined> | ToolLocation | undefined;
  /** Folders of its installation that it reads. */
  readonly needs: readonly string[];
  readonly oldest?: { readonly version: number; readonly name: string };
  /** The host's source. It is copied, and `build` runs on the copy: anew whenever it or `options` change. */
  readonly host: {
    readonly source: string;
    readonly options?: unknown;
    build?(toolchain: Toolchain, folder: string): Promise<unknown>;
  };
  /** A program that asks for a number with "?", and prints its double. */
  readonly sample: SourceFile;
}

/** Rejects, with the command that installs it, when the tool is missing or too old. */
export async function findToolchain({ title, packages, locate, needs, oldest }: Tool): Promise<Toolchain> {
  const located = await locate();
  if (!located) throw new Error(`No ${title} was found. Install one with: ${installAdvice(packages)}`);
  const { executable, command, version, environment, extras = [] } = located;
  if (oldest && !(Number(version) >= oldest.version)) {
    throw new Error(
      `The ${title} at ${executable} is too old: ${oldest.name} or later is needed. Put one first on PATH, or install one with: ${installAdvice(packages)}`,
    );
  }
  const real = realPathOf(executable);
  const prefix = dirname(dirname(real));
  // A tool in ~/bin must not bring the rest of the home folder along.
  const folders = prefix === homedir() ? [] : needs.map((name) => join(prefix, name));
  const stamps = [real, ...extras.filter(existsSync)].map((path) => {
    const { size, mtimeMs } = lstatSync(realPathOf(path));
    return [path, size, mtimeMs].join();
  });
  return {
    ...{ title, executable, command, version, environment },
    mounts: [...new Set([...folders, real, ...extras])].filter(existsSync).map((source) => ({ source })),
    fingerprint: [executable, ...stamps].join(" "),
    get cure() {
      return `Repair it, or install another with \`${installAdvice(packages)}\`.`;
    },
  };
}

/** Past any links. An app from the Microsoft Store is started by an alias, which nothing else may follow. */
export function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

export function onPath(name: string, path?: string): string[] {
  return [...(which.sync(name, { nothrow: true, all: true, path }) ?? [])];
}
