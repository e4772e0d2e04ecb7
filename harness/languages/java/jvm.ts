import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { DEFAULT_LIMITS } from "../../model/program.js";
import { remove } from "../../model/remove.js";
import { gameOrders, openingOrders } from "../../run/host/orders.js";
import { encode } from "../../run/host/wire.js";
import { createFolder } from "../../run/scratch.js";
import type { Toolchain } from "../toolchain.js";
import { redirectCalls } from "./redirects.js";
import { madeReusable } from "./reuse.js";

export type Role = "Compiler" | "Host";

export const JAVA_OPTIONS: Readonly<Record<Role | "shared", readonly string[]>> = {
  shared: [
    ...[
      "-XX:+IgnoreUnrecognizedVMOptions",
      "-XX:TieredStopAtLevel=1",
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
    ],
    // The JVM's own warnings would otherwise land in the program's output.
    ...["-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:-OmitStackTraceInFastThrow"],
    ...["-Duser.language=en", "-Duser.country=US", "-Duser.name=student", "-Djava.awt.headless=true"],
    ...["file", "stdin", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
  ],
  Compiler: ["-Xss16m", "-Xmn48m"],
  // The JVM takes no notice of HOME or TMPDIR.
  Host: [
    ...["-Xss2m", "-Xmn8m", "-XX:ActiveProcessorCount=2", "-Duser.home=..", "-Djava.io.tmpdir=.."],
    // A method with hundreds of edits in it would otherwise stay interpreted.
    "-XX:-DontCompileHugeMethods",
  ],
};

/**
 * Starts the host or the compiler from the folder that they were built in. On Windows, Java reads its arguments in the
 * system's code page, which may lack letters of the user's name, so `folder` is best a relative path.
 */
export function javaCommand(
  { executable }: Toolchain,
  folder: string,
  role: Role,
  megabytes: number,
  archiveFlag = "SharedArchiveFile",
): [string, ...string[]] {
  return [
    executable,
    ...[...JAVA_OPTIONS.shared, ...JAVA_OPTIONS[role], `-Xmx${megabytes}m`],
    `-XX:${archiveFlag}=${join(folder, `${role}.jsa`)}`,
    ...["-cp", join(folder, "host.jar"), `playgrade.${role}`],
  ];
}

export async function buildJavaHost(toolchain: Toolchain, folder: string): Promise<void> {
  const env = { LC_ALL: "C.UTF-8", SystemRoot: process.env.SystemRoot, ...toolchain.environment };
  const run = execa({ cwd: folder, env, extendEnv: false });
  const bin = dirname(toolchain.executable);
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".java"),
  );
  const quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
  await run(join(bin, "javac"), [...quick, "-XDstringConcat=inline", "-d", "classes", ...sources]);
  await run(join(bin, "jar"), [...quick, "-c0f", "host.jar", "-C", "classes", "."]);

  // Each role rehearses once, and saves the classes that it loaded for later starts to map.
  const scratch = createFolder(folder, [["work/empty", ""]]);
  const rehearse = (role: Role, input: Buffer): Promise<unknown> => {
    const [java, ...args] = javaCommand(toolchain, folder, role, 256, "ArchiveClassesAtExit");
    return run(java, args, { input, reject: false, cwd: join(scratch, "work") });
  };
  const name = "Rehearsal";
  const source = readFileSync(join(folder, `${name}.java`), "utf8");
  const compiled = redirectCalls(
    madeReusable([{ name, bytes: readFileSync(join(folder, "classes", `${name}.class`)) }], name) ?? [],
  );
  const game = encode(gameOrders(0, { args: ["7"], input: ["3 5", "4 4"] }, DEFAULT_LIMITS, false));
  const builds = encode([
    [],
    [`${name}.java`],
    [source],
    [],
    ["Broken.java"],
    ["class Broken { int x = y; }"],
  ]);
  const opening = openingOrders(false, new Map(), [[name], ...compiled, name, 0, 1]);
  await Promise.all([rehearse("Compiler", builds), rehearse("Host", Buffer.concat([opening, game]))]);
  for (const path of [scratch, join(folder, "classes")]) remove(path);
}
