import { join } from "node:path";
import type { SourceFile } from "../../model/submission.js";
import type { OpenBuilder } from "../build.js";
import { buildScript } from "../script.js";
import type { Toolchain } from "../toolchain.js";

const WINDOWS_ONLY = ["msvcrt", "winsound", "winreg"];

/** What older Pythons say to code that a later one takes: the minor version that is needed, the error, and the code. */
const NEWER_PYTHON: readonly (readonly [number, RegExp, RegExp])[] = [
  [9, /^TypeError: 'type' object is not subscriptable/, /[:>] *(list|dict|set|tuple)\[/],
  [9, /no attribute 'remove(prefix|suffix)'/, /./],
  [10, /(attribute|import name) '(pairwise|bit_count)'|zip\(\) takes no keyword/, /./],
  [11, /(attribute|import name) '(StrEnum|Self|TaskGroup|cbrt|UTC)'/, /./],
  [12, /(attribute|import name) '(batched|sumprod|override)'/, /./],
  [10, /^SyntaxError/, /^\s*match .*:\s*\n\s*case /m],
  [10, /^TypeError: unsupported operand type\(s\) for \|: '(type|types\.)/, /./],
  [12, /^SyntaxError/, /\bf(["'])(?:(?!\1).)*\{[^}\n]*(\1|\\)[^}\n]*\}/],
];

export const openBuilder: OpenBuilder = (installation) => ({
  build: (project, entry) =>
    buildScript(installation, project, entry, {
      byHand: commandOf(installation.toolchain),
      options: ["-B", join(installation.host, "host.py")],
      // Numerical libraries would start a thread for each core, past the limit on threads.
      environment: { PYTHONHASHSEED: "0", PYTHONUTF8: "1", OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" },
      ownMegabytes: 32,
      forks: process.platform !== "win32",
      modulePlaces: (path, usual) => (path === "__init__.py" ? [] : usual),
      cureFor: (name) =>
        WINDOWS_ONLY.includes(name)
          ? "It exists only on Windows, so run the program there."
          : `Install its package for ${installation.toolchain.executable}, with \`${commandOf(installation.toolchain)} -m pip install\`, or add the module to supply, and grade again.`,
      machinesFault: (error) => machinesFault(error, installation.toolchain, project.parts),
    }),
});

function commandOf({ command = "python3" }: Toolchain): string {
  return command;
}

function machinesFault(
  error: string,
  toolchain: Toolchain,
  sources: readonly SourceFile[],
): string | undefined {
  if (/^AttributeError: module '(ctypes|os)' has no attribute '(windll|startfile)'/.test(error))
    return "It calls Windows itself, so run the program there.";
  if (/^TclError: (no display|couldn't connect)/.test(error))
    return "It opens a window, which playgrade cannot play. Run it by hand.";
  const { executable, version = 0 } = toolchain;
  for (const [needed, said, code] of NEWER_PYTHON)
    if (version < needed && said.test(error) && sources.some(({ text }) => code.test(text)))
      return `It seems to need Python 3.${needed}, and ${executable} is 3.${version}. Put a later one first on PATH and grade again.`;
  return undefined;
}
