import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import which from "which";
import type { LanguageId } from "../model/submission.js";
import { installAdvice, type Tool } from "./advice.js";
import type { Mount } from "./sandbox.js";

export interface Toolchain {
  /** The real program, past any link or version manager's shim. */
  readonly executable: string;
  /** What it needs beyond the system's folders. */
  readonly mounts: readonly Mount[];
  /** Changes when the tool does. */
  readonly fingerprint: string;
}

interface Finder {
  readonly title: string;
  readonly tool: Tool;
  locate(): Promise<string | null | undefined> | string | null | undefined;
  /** Folders of its installation that it reads. */
  readonly needs: readonly string[];
}

const COMPILER_FOLDERS = ["bin", "lib", "lib64", "libexec", "include"];

const FINDERS: Readonly<Record<LanguageId, Finder>> = {
  java: { title: "JDK", tool: "jdk", locate: locateJava, needs: ["lib", "conf", "release"] },
  python: { title: "Python 3", tool: "python", locate: locatePython, needs: ["lib", "lib64"] },
  c: {
    title: "C compiler",
    tool: "gcc",
    locate: () => onPath("gcc") ?? onPath("cc"),
    needs: COMPILER_FOLDERS,
  },
  cpp: {
    title: "C++ compiler",
    tool: "g++",
    locate: () => onPath("g++") ?? onPath("c++"),
    needs: COMPILER_FOLDERS,
  },
  javascript: { title: "Node.js", tool: "node", locate: () => process.execPath, needs: ["lib"] },
};

const found = new Map<LanguageId, Promise<Toolchain>>();

/** Rejects, with the command that installs it, when the tool is missing. */
export function toolchainFor(language: LanguageId): Promise<Toolchain> {
  const toolchain = found.get(language) ?? find(language);
  found.set(language, toolchain);
  return toolchain;
}

async function find(language: LanguageId): Promise<Toolchain> {
  const { title, tool, locate, needs } = FINDERS[language];
  if (language !== "java" && process.platform !== "linux") {
    throw new Error("Only Java programs can be played on this system. Other languages need Linux or WSL 2.");
  }
  const located = await locate();
  if (!located) throw new Error(`No ${title} was found. Install one with: ${installAdvice(tool)}`);
  const executable = realpathSync(located);
  const prefix = dirname(dirname(executable));
  // A tool in ~/bin must not bring the rest of the home folder along.
  const folders = prefix === homedir() ? [] : needs.map((name) => join(prefix, name)).filter(existsSync);
  const { size, mtimeMs } = statSync(executable);
  return {
    executable,
    mounts: [...folders, executable].map((source) => ({ source })),
    fingerprint: `${executable} ${size} ${mtimeMs}`,
  };
}

function onPath(name: string, path?: string): string | null {
  return which.sync(name, { nothrow: true, path });
}

/** The `java` beside `javac`, since one from a bare runtime cannot compile. */
async function locateJava(): Promise<string | null> {
  const { JAVA_HOME } = process.env;
  const javac = onPath("javac") ?? (JAVA_HOME && onPath("javac", join(JAVA_HOME, "bin")));
  if (!javac) return null;
  const home = dirname(dirname(realpathSync(javac)));
  if (existsSync(join(home, "release"))) return onPath("java", join(home, "bin"));
  const { stderr } = await execa(javac, ["-J-XshowSettings:properties", "-version"], { reject: false });
  const reported = /java\.home = (.*)/.exec(stderr ?? "")?.[1];
  return reported ? onPath("java", join(reported.trim(), "bin")) : null;
}

async function locatePython(): Promise<string | undefined> {
  return (await execa("python3", ["-IS", "-c", "import sys; print(sys.executable)"], { reject: false }))
    .stdout;
}
