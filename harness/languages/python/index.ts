import { assetPath } from "../../model/assets.js";
import type { Language } from "../language.js";
import { switches } from "./switches.js";
import { syntax } from "./syntax.js";

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  packageMarker: "__init__.py",
  shebang: /^#!.*python/,
  otherEncoding: /^(.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf[-_]?8)[\w.-]/i,
  clutter: {
    compiled: /\.pyc$/i,
    settings: /^activate_this\.py$/i,
    caches: /^__pycache__$/,
    packages: /^(site-packages|\.?venv)$/i,
  },
  testFrameworks: /\b(pytest|unittest)\b/,
  terminal: {
    command: /python3?\s+\S+/,
    crash: /^Traceback \(most recent call last\)/,
    // Python's own installers put py on the PATH of Windows. A build that was made there has the name that was found.
    retyped: ([name = "", ...words], isWindows) => [
      isWindows ? name.replace("python3", "py") : "python3",
      ...words,
    ],
  },
  seedingAdvice:
    "Give random.seed or random.Random no fixed number: left alone, Python seeds each run differently.",
  example: assetPath("languages/python", "example"),
  syntax,
  switches,
  caller: async () => (await import("./caller.js")).caller,
  tool: async () => (await import("./toolchain.js")).tool,
  builder: async () => (await import("./build.js")).openBuilder,
};
