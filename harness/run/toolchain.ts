import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { execa } from "execa";
import which from "which";
import type { LanguageId } from "../model/submission.js";
import { installAdvice, type Tool } from "./advice.js";
import type { Mount } from "./sandbox.js";

export interface Toolchain {
  readonly title: string;
  /** The real program, past any version manager's shim. */
  readonly executable: string;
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

interface Found extends Pick<Toolchain, "executable" | "version" | "environment"> {
  /** Folders of packages, and other paths outside its installation. */
  readonly extras?: readonly string[];
}

interface Finder {
  readonly title: string;
  readonly tool: Tool;
  locate(): Promise<Found | undefined> | Found | undefined;
  /** Folders of its installation that it reads. */
  readonly needs: readonly string[];
  readonly oldest?: { readonly version: number; readonly name: string };
}

const COMPILER_FOLDERS = ["bin", "lib", "lib64", "libexec", "include"];
/** These pose as a compiler, and then look for the real one on a PATH that a build does not get. */
const COMPILER_CACHES = /^(s?ccache|distcc|icecc|buildcache|colorgcc)/;

const FINDERS: Readonly<Record<LanguageId, Finder>> = {
  java: {
    title: "JDK",
    tool: "jdk",
    locate: locateJava,
    needs: ["lib", "conf", "release"],
    oldest: { version: 17, name: "JDK 17" },
  },
  python: {
    title: "Python 3",
    tool: "python",
    locate: locatePython,
    needs: ["lib", "lib64"],
    oldest: { version: 8, name: "Python 3.8" },
  },
  c: { title: "C compiler", tool: "gcc", locate: () => locateCompiler("gcc", "cc"), needs: COMPILER_FOLDERS },
  cpp: {
    title: "C++ compiler",
    tool: "g++",
    locate: () => locateCompiler("g++", "c++"),
    needs: COMPILER_FOLDERS,
  },
  javascript: { title: "Node.js", tool: "node", locate: locateNode, needs: ["lib"] },
};

const found = new Map<LanguageId, Promise<Toolchain>>();

/** Rejects, with the command that installs it, when the tool is missing or too old. */
export function toolchainFor(language: LanguageId): Promise<Toolchain> {
  const toolchain = found.get(language) ?? find(language);
  found.set(language, toolchain);
  return toolchain;
}

async function find(language: LanguageId): Promise<Toolchain> {
  const { title, tool, locate, needs, oldest } = FINDERS[language];
  if (needs === COMPILER_FOLDERS && process.platform === "win32")
    throw new Error("C and C++ programs cannot be played on Windows itself. Use WSL 2.");
  const located = await locate();
  if (!located) throw new Error(`No ${title} was found. Install one with: ${installAdvice(tool)}`);
  const { executable, version, environment, extras = [] } = located;
  if (oldest && !(Number(version) >= oldest.version)) {
    throw new Error(
      `The ${title} at ${executable} is too old: ${oldest.name} or later is needed. Put one first on PATH, or install one with: ${installAdvice(tool)}`,
    );
  }
  const real = realpathSync(executable);
  const prefix = dirname(dirname(real));
  // A tool in ~/bin must not bring the rest of the home folder along.
  const folders = prefix === homedir() ? [] : needs.map((name) => join(prefix, name));
  const stamps = [real, ...extras.filter(existsSync)].map((path) => [
    path,
    statSync(path).size,
    statSync(path).mtimeMs,
  ]);
  return {
    ...{ title, executable, version, environment },
    mounts: [...new Set([...folders, real, ...extras])].filter(existsSync).map((source) => ({ source })),
    fingerprint: [executable, ...stamps].join(" "),
    get cure() {
      return `Repair it, or install another with \`${installAdvice(tool)}\`.`;
    },
  };
}

function onPath(name: string, path?: string): string[] {
  return [...(which.sync(name, { nothrow: true, all: true, path }) ?? [])];
}

/** clang tells C from C++ by the name that it is started under, so only gcc is taken past its links. */
function locateCompiler(...names: string[]): Found | undefined {
  const path = names
    .flatMap((name) => onPath(name))
    .find((each) => !COMPILER_CACHES.test(basename(realpathSync(each))));
  if (!path) return undefined;
  const real = realpathSync(path);
  const driver = join(dirname(real), "clang++");
  const isClangForCpp = basename(real).includes("clang") && path.endsWith("++") && existsSync(driver);
  // A cross-named compiler, as conda's is, keeps its C library in a folder of its own.
  const target = /^(\w+-\w+-linux-\w+)-/.exec(basename(real))?.[1];
  return {
    executable: isClangForCpp ? driver : real,
    extras: target ? [join(dirname(real), "..", target)] : [],
  };
}

/** The `java` beside `javac`, since one from a bare runtime cannot compile. */
async function locateJava(): Promise<Found | undefined> {
  const { JAVA_HOME } = process.env;
  const [javac] = [...onPath("javac"), ...(JAVA_HOME ? onPath("javac", join(JAVA_HOME, "bin")) : [])];
  if (!javac) return undefined;
  let home = dirname(dirname(realpathSync(javac)));
  if (!existsSync(join(home, "release"))) {
    const { stderr } = await execa(javac, ["-J-XshowSettings:properties", "-version"], { reject: false });
    home = /java\.home = (.*)/.exec(stderr ?? "")?.[1]?.trim() ?? home;
  }
  const [java] = onPath("java", join(home, "bin"));
  if (!java) return undefined;
  const release = existsSync(join(home, "release")) ? readFileSync(join(home, "release"), "utf8") : "";
  return {
    executable: realpathSync(java),
    version: Number(/JAVA_VERSION="(\d+)/.exec(release)?.[1]),
    // Without /proc the launcher cannot work out where its own libraries are.
    environment:
      existsSync("/proc/self") || process.platform !== "linux" ? {} : { LD_LIBRARY_PATH: join(home, "lib") },
  };
}

/** Its first lines keep it from importing a `json.py` from the current folder. */
const DESCRIBE_PYTHON = `import sys
del sys.path[0]
import json, site
user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
print(json.dumps([sys.executable, sys.version_info[1] * (sys.version_info[0] == 3), sys.prefix, site.getuserbase(), site.getsitepackages() + user]))`;

/** A virtual environment's Python is known by the path that it is started under, so that is kept. */
async function locatePython(): Promise<Found | undefined> {
  for (const name of ["python3", "python", "py"].filter((each) => onPath(each).length > 0)) {
    const { stdout, failed } = await execa(name, ["-E", "-c", DESCRIBE_PYTHON], { reject: false });
    if (failed) continue;
    const [executable, version, prefix, userBase, packages] = JSON.parse(stdout.split("\n").at(-1) ?? "");
    const settings = join(prefix, "pyvenv.cfg");
    const isVirtual = existsSync(settings);
    return {
      executable: isVirtual ? executable : realpathSync(executable),
      version,
      environment: { PYTHONUSERBASE: userBase },
      extras: [...packages, ...(isVirtual ? [settings, dirname(executable), ...linksFrom(executable)] : [])],
    };
  }
  return undefined;
}

/** The links that lead from a path to the real file, past those in its own folder. */
function linksFrom(path: string): string[] {
  const links: string[] = [];
  for (let link = path; lstatSync(link).isSymbolicLink(); links.push(link))
    link = resolve(dirname(link), readlinkSync(link));
  return links.filter((link) => dirname(link) !== dirname(path));
}

function locateNode(): Found {
  const packages = (process.env.NODE_PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((path) => resolve(path));
  return {
    executable: process.execPath,
    environment: { NODE_PATH: packages.join(delimiter) },
    extras: packages,
  };
}
