import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../model/errors.js";
import { DEFAULT_LIMITS } from "../model/program.js";
import type { LanguageId, SourceFile } from "../model/submission.js";
import { describeEnding } from "../model/wording.js";
import type { Build, BuildRequest } from "./build.js";
import { hostFolder } from "./install.js";
import type { Confinement } from "./sandbox.js";
import { toolchainFor } from "./toolchain.js";

/** Each asks for a number and prints its double. */
const PROGRAMS: Readonly<Record<LanguageId, SourceFile>> = {
  java: {
    path: "Twice.java",
    text: 'class Twice { public static void main(String[] a) { System.out.print("?"); System.out.print(2 * new java.util.Scanner(System.in).nextInt()); } }',
  },
  python: { path: "twice.py", text: 'import random\nprint(2 * int(input("?")), end="")' },
  javascript: {
    path: "twice.js",
    text: 'require("readline").createInterface(process.stdin, process.stdout).question("?", (n) => process.stdout.write(String(2 * n)));',
  },
  c: {
    path: "twice.c",
    text: '#include <math.h>\n#include <stdio.h>\nint main(void) { double n; printf("?"); scanf("%lf", &n); printf("%g", sqrt(4 * n * n)); }',
  },
  cpp: {
    path: "twice.cpp",
    text: '#include <iostream>\nint main() { int n; std::cout << "?"; std::cin >> n; std::cout << 2 * n; }',
  },
};

/** Rejects, with what to do, unless the toolchain builds and plays a tiny program. */
export async function selfTest(
  language: LanguageId,
  build: (request: BuildRequest) => Promise<Build>,
): Promise<void> {
  const { title, executable, cure } = await toolchainFor(language);
  const complaint = await complaintAbout(
    build({ sources: [PROGRAMS[language]], limits: DEFAULT_LIMITS }),
  ).catch(messageOf);
  if (complaint !== undefined)
    throw new Error(
      `The ${title} at ${executable} fails a tiny test program. ${cure} ${complaint.slice(0, 400)}`,
    );
}

/** Runs the test unless this toolchain has passed it before, confined in this way. */
export async function testOnce(
  language: LanguageId,
  confinement: Confinement,
  test: () => Promise<void>,
): Promise<void> {
  const mark = join(await hostFolder(language, confinement), `tested-${confinement.isolation}`);
  if (existsSync(mark)) return;
  await test();
  writeFileSync(mark, "");
}

async function complaintAbout(building: Promise<Build>): Promise<string | undefined> {
  const build = await building;
  if (build.kind === "failed") return `It said: ${build.message}`;
  const [game] = await build.program
    .play([{ args: [], input: ["21"], closeInput: true }])
    .finally(() => build.program.close());
  if (game?.ending.kind === "exited" && game.turns.join("|") === "?|42") return undefined;
  return `The program printed ${JSON.stringify(game?.turns.join(""))} and ${game && describeEnding(game.ending)}.`;
}
