import { assetPath } from "../../model/assets.js";
import type { Language } from "../language.js";
import { switchesFor } from "./switches.js";
import { cppSyntax, cSyntax, HEADERS } from "./syntax.js";

const STEPS = { mostSteps: 30e6, leastSteps: 150_000 };

export const c: Language = {
  id: "c",
  name: "C",
  extensions: [".c"],
  headers: HEADERS,
  clutter: { compiled: /\.(o|obj|exe)$|^a\.out$/i, output: /^cmake-build-/i },
  testFrameworks: /\b(gtest|catch2)\b/,
  terminal: {
    command: /\.\/\S+/,
    retyped: (words: readonly string[], isWindows: boolean) =>
      isWindows && words[0] === "./a.out" ? [".\\a.exe"] : words,
  },
  flags: {
    unplayable: /^-([cESo]$|static$|(no-)?pie$|m32$|fsanitize=.*(address|thread|memory|leak))/,
    lenient: (flags) => (flags.length > 0 ? [...flags, "-w"] : []),
  },
  seedingAdvice: "Call srand(time(NULL)) once, at the start of main, and give srand no fixed number.",
  example: assetPath("languages/native", "example-c"),
  syntax: cSyntax,
  switches: switchesFor(".c", { ...STEPS, switched: 3000, rebuilt: 24, turns: 300_000, games: 40_000 }),
  caller: async () => (await import("./caller.js")).cCaller,
  tool: async () => (await import("./toolchain.js")).cTool,
  builder: async () => (await import("./build.js")).builderFor("c"),
};

export const cpp: Language = {
  ...c,
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  adopts: {
    extension: ".c",
    sign: /^\s*#\s*include\s*<(iostream|iomanip|fstream|sstream|vector|cstdio|bits\/stdc\+\+\.h)>/m,
  },
  seedingAdvice:
    "Seed the generator once, with srand(time(nullptr)) for rand or with std::random_device for an engine, and not with a fixed number.",
  example: assetPath("languages/native", "example-cpp"),
  syntax: cppSyntax,
  switches: switchesFor(".cpp", { ...STEPS, switched: 2000, rebuilt: 6, turns: 150_000, games: 25_000 }),
  caller: async () => (await import("./caller.js")).cppCaller,
  tool: async () => (await import("./toolchain.js")).cppTool,
  builder: async () => (await import("./build.js")).builderFor("cpp"),
};
