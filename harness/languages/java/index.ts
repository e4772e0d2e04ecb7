import { assetPath } from "../../model/assets.js";
import type { Language } from "../language.js";
import { switches } from "./switches.js";
import { syntax } from "./syntax.js";

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  libraries: [".jar", ".class"],
  clutter: {
    compiled: /\.(class|ctxt)$/i,
    settings: /\.bluej$|^((module|package)-info\.java|(gradlew|mvnw)(\.\w+)?)$/i,
    packages: /^\.mvn$/i,
    output: /^javadoc$/i,
  },
  testFrameworks: /\b(junit|testng)\b/,
  terminal: {
    command: /java(?:\s+-(?:cp|classpath)\s+\S+|\s+-\S+)*\s+[\w./-]+/,
    retyped: (words, isWindows) =>
      words.map((word, n) => (isWindows && words[n - 1] === "-cp" ? word.replaceAll(":", ";") : word)),
    crash: /^Exception in thread "\w+" (?:java\.\w+\.)?(.*)/,
  },
  flags: { lenient: (flags) => [...flags.filter((flag) => flag !== "-Werror"), "-Xmaxerrs", "10000"] },
  seedingAdvice: "Make the generator with new Random(), and give it no fixed number as a seed.",
  example: assetPath("languages/java", "example"),
  syntax,
  switches,
  caller: async () => (await import("./caller.js")).caller,
  tool: async () => (await import("./toolchain.js")).tool,
  builder: async () => (await import("./build.js")).openBuilder,
};
