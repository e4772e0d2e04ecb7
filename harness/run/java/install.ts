import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { execa } from "execa";
import { assetPath } from "../../model/assets.js";
import { messageOf } from "../../model/errors.js";
import type { Mount } from "../sandbox.js";
import { makeReadable, removeFolder } from "../scratch.js";
import { toolchainFor } from "../toolchain.js";
import { encode } from "./wire.js";

export type Role = "Compiler" | "Host";

export interface JavaInstall {
  command(role: Role, megabytes: number): [string, ...string[]];
  readonly mounts: readonly Mount[];
  /** The JDK's major version. */
  readonly version: number;
}

const FLAGS = [
  ...["-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"],
  // The JVM's own warnings would otherwise land in the program's output.
  ...["-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:-OmitStackTraceInFastThrow"],
  ...["-Duser.language=en", "-Duser.country=US", "-Djava.awt.headless=true"],
  ...["file", "stdin", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
];
const ROLE_FLAGS: Readonly<Record<Role, readonly string[]>> = {
  Compiler: ["-Xss16m", "-Xmn48m"],
  Host: ["-Xss2m", "-Xmn8m", "-XX:ActiveProcessorCount=2"],
};

let install: Promise<JavaInstall> | undefined;

/** The host and the compiler, built on first use into the user's cache folder. */
export function javaInstall(): Promise<JavaInstall> {
  install ??= findOrBuild();
  return install;
}

async function findOrBuild(): Promise<JavaInstall> {
  const { executable, mounts, fingerprint } = await toolchainFor("java");
  const sourceFolder = assetPath("run", "java");
  const sources = readdirSync(sourceFolder).map((name) => join(sourceFolder, name));
  const hash = createHash("sha256").update(JSON.stringify([fingerprint, FLAGS, ROLE_FLAGS]));
  for (const source of sources) hash.update(readFileSync(source));
  const folder = join(envPaths("playgrade", { suffix: "" }).cache, `java-${hash.digest("hex").slice(0, 16)}`);
  const command = (
    role: Role,
    megabytes: number,
    archiveFlag = "SharedArchiveFile",
  ): [string, ...string[]] => [
    executable,
    ...[
      ...FLAGS,
      ...ROLE_FLAGS[role],
      `-Xmx${megabytes}m`,
      `-XX:${archiveFlag}=${join(folder, `${role}.jsa`)}`,
    ],
    ...["-cp", join(folder, "host.jar"), `playgrade.${role}`],
  ];

  const isReady = (): boolean => ["ready", "host.jar"].every((name) => existsSync(join(folder, name)));
  if (!isReady()) {
    const { lock } = await import("proper-lockfile");
    try {
      mkdirSync(dirname(folder), { recursive: true });
      const unlock = await lock(folder, {
        realpath: false,
        retries: { retries: 600, factor: 1, minTimeout: 200 },
      });
      try {
        if (!isReady()) await build(dirname(executable), sources, folder, command);
      } finally {
        await unlock();
      }
    } catch (error) {
      throw new Error(
        `The Java host could not be built in ${folder}. It needs JDK 17 or later. ${messageOf(error)}`,
      );
    }
  }
  const release = readFileSync(join(dirname(executable), "..", "release"), "utf8");
  const version = Number(/JAVA_VERSION="(\d+)/.exec(release)?.[1]);
  return { command, mounts: [...mounts, { source: folder }], version };
}

async function build(
  bin: string,
  sources: readonly string[],
  folder: string,
  command: (role: Role, megabytes: number, archiveFlag: string) => [string, ...string[]],
): Promise<void> {
  const run = execa({ env: { LC_ALL: "C.UTF-8", SystemRoot: process.env.SystemRoot }, extendEnv: false });
  const classes = join(folder, "classes");
  removeFolder(folder);
  const quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
  await run(join(bin, "javac"), [...quick, "-XDstringConcat=inline", "-d", classes, ...sources]);
  await run(join(bin, "jar"), [...quick, "-c0f", join(folder, "host.jar"), "-C", classes, "."]);

  // Each role rehearses once, and saves the classes that it loaded for later starts to map.
  const rehearse = (role: Role, input: Buffer): Promise<unknown> => {
    const [java, ...args] = command(role, 256, "ArchiveClassesAtExit");
    return run(java, args, { input, reject: false });
  };
  const name = "Rehearsal";
  const source = readFileSync(sources.find((path) => path.endsWith(`${name}.java`)) ?? "", "utf8");
  const compiled = readFileSync(join(classes, `${name}.class`));
  await Promise.all([
    rehearse(
      "Compiler",
      encode([[`${name}.java`], [source], ["Broken.java"], ["class Broken { int x = y; }"]]),
    ),
    rehearse("Host", encode([[name], compiled, name, 10_000, 0, 0, 60_000, 0, ["7"], 0, "3 5\n4 4\n"])),
  ]);
  rmSync(classes, { recursive: true });
  writeFileSync(join(folder, "ready"), "");
  makeReadable(folder);
}
