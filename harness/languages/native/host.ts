import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import type { Toolchain } from "../toolchain.js";
import { hostOptions, loadableOptions } from "./linker.js";

export type NativeLanguage = "c" | "cpp";

/** The options that this compiler takes, of those that playgrade would like. */
export interface Abilities {
  /** For every build. They make a program behave alike on every processor and in every run. */
  readonly always: readonly string[];
  /** For a build without the course's own flags: what older compilers take, later ones must too. */
  readonly lenient: readonly string[];
  /** For the optimised build. They keep the optimiser from changing what a careless program does. */
  readonly optimised: readonly string[];
  /** The language standards to try, in order, when the compiler's own does not do. */
  readonly standards: readonly string[];
  /** For the search for unset variables. */
  readonly analysis: readonly string[];
  /** Of two definitions of a name, the first counts. Apple's linker has no such option. */
  readonly firstWins: readonly string[];
}

/** In the host's folder, for C++. */
export const STREAMS = "streams.so";

const EVERYWHERE = [
  ...["-fsigned-char", "-ffp-contract=off", "-ftrivial-auto-var-init=zero", "-fno-stack-protector"],
  // Arm would give 0 for a division by zero.
  "-fsanitize=integer-divide-by-zero -fsanitize-undefined-trap-on-error",
  ...["-fmax-errors=3", "-fno-diagnostics-show-caret", "-fno-caret-diagnostics", "-fdiagnostics-color=never"],
];
const OPTIMISED = [
  "-O2",
  "-U_FORTIFY_SOURCE",
  "-fwrapv",
  "-fno-strict-aliasing",
  "-fno-aggressive-loop-optimizations",
  "-fno-finite-loops",
];
const ANALYSIS = [
  "-O1",
  "-Wuninitialized",
  "-Wmaybe-uninitialized",
  "-Wconditional-uninitialized",
  "-fno-tree-ccp",
  "-fno-inline",
];
const FIRST_WINS = ["-Wl,--allow-multiple-definition"];
const OLD_C = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "return-mismatch",
];

const WISHES: Readonly<Record<NativeLanguage, Abilities>> = {
  c: {
    always: [...EVERYWHERE, "-fcommon"],
    lenient: ["-w", "-std=gnu17", ...OLD_C.map((name) => `-Wno-error=${name}`)],
    optimised: OPTIMISED,
    standards: ["-std=gnu2x"],
    analysis: ANALYSIS,
    firstWins: FIRST_WINS,
  },
  cpp: {
    always: EVERYWHERE,
    lenient: ["-w"],
    optimised: OPTIMISED,
    standards: ["-std=gnu++2a", "-std=gnu++2b", "-std=gnu++14"],
    analysis: ANALYSIS,
    firstWins: FIRST_WINS,
  },
};

/** Builds the host, and notes beside it which options the compiler takes. */
export async function buildNativeHost(
  { executable }: Toolchain,
  folder: string,
  language: NativeLanguage,
): Promise<void> {
  const run = execa({
    cwd: folder,
    env: { PATH: `${dirname(executable)}:/usr/bin:/bin`, LC_ALL: "C" },
    extendEnv: false,
  });
  // g++ takes every .c file for C++ unless it is told otherwise each time.
  const sources = readdirSync(folder).flatMap((name) => (name.endsWith(".c") ? ["-x", "c", name] : []));
  await run(executable, ["-O1", "-w", "-o", "host", "-std=gnu11", ...sources, "-pthread", ...hostOptions()]);
  if (language === "cpp")
    await run(executable, ["-O1", "-w", "-o", STREAMS, "streams.cpp", ...loadableOptions(folder)]);

  const takes = async (option: string): Promise<boolean> => {
    const goal = option.startsWith("-Wl,") ? ["-o", "trial"] : ["-fsyntax-only"];
    const trial = [...option.split(" "), "-Werror", ...goal, "-x", language === "c" ? "c" : "c++", "-"];
    return !(await run(executable, trial, { input: "int main(void) { return 0; }", reject: false })).failed;
  };
  const abilities: Record<string, string[]> = {};
  for (const [use, options] of Object.entries(WISHES[language]) as [string, string[]][]) {
    const taken = await Promise.all(options.map(takes));
    abilities[use] = options.filter((_, n) => taken[n]).flatMap((option) => option.split(" "));
  }
  writeFileSync(join(folder, "abilities.json"), JSON.stringify(abilities));
}

export function abilitiesIn(folder: string): Abilities {
  return JSON.parse(readFileSync(join(folder, "abilities.json"), "utf8"));
}
