import { distance } from "fastest-levenshtein";
import type { SourceFile } from "../../model/submission.js";
import { stemOf } from "../entry-point.js";
import type { Toolchain } from "../toolchain.js";

const COMMON_MODULES = [
  "math",
  "random",
  "time",
  "string",
  "datetime",
  "statistics",
  "collections",
  "json",
  "readline",
];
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
  [
    12,
    /^SyntaxError: f-string(: unmatched '[[(]'|: expecting '}'| expression part)/,
    /\bf(["']).*\{[^}\n]*(\1|\\)[^}\n]*\}/,
  ],
];

const NEWER_NODE =
  /^TypeError: .*\b((?:Object|Map)\.groupBy|Promise\.withResolvers|Array\.fromAsync|\.(?:union|intersection|difference|isSubsetOf)) is not a function/;

/** Why a crash is the machine's fault and what cures it, if it is. */
export function machinesFault(
  error: string,
  toolchain: Toolchain,
  sources: readonly SourceFile[],
): string | undefined {
  const name = /(?:No module named|Cannot find module) '([\w@][^'.]*)/.exec(error)?.[1];
  const isOwn = sources.some(
    (source) => stemOf(source) === name || source.path.split("/").includes(name ?? ""),
  );
  if (/^Error: Cannot find module 'readline-sync' with/.test(error))
    return "It uses a part of readline-sync that needs a real terminal. Run it by hand.";
  if (name && !isOwn && couldBePackage(name)) return missingPackage(name, toolchain);
  if (/^AttributeError: module '(ctypes|os)' has no attribute '(windll|startfile)'/.test(error))
    return "It calls Windows itself, so run the program there.";
  if (/^TclError: (no display|couldn't connect)/.test(error))
    return "It opens a window, which playgrade cannot play. Run it by hand.";
  const newer = NEWER_NODE.exec(error)?.[1];
  if (newer && Number.parseInt(process.versions.node, 10) < 22)
    return `It seems to need Node.js 22, for ${newer}. Run playgrade with a later Node.js and grade again.`;
  const [needed] =
    NEWER_PYTHON.find(
      ([version, said, code]) =>
        Number(toolchain.version) < version &&
        said.test(error) &&
        sources.some(({ text }) => code.test(text)),
    ) ?? [];
  return needed
    ? `It seems to need Python 3.${needed}, and ${toolchain.executable} is 3.${toolchain.version}. Put a later one first on PATH and grade again.`
    : undefined;
}

/** A slip in a standard module's name is the student's own. */
export function couldBePackage(name: string): boolean {
  return !COMMON_MODULES.some((each) => name !== each && distance(name.toLowerCase(), each) <= 1);
}

export function missingPackage(name: string, { executable, version }: Toolchain): string {
  const cure = WINDOWS_ONLY.includes(name)
    ? "It exists only on Windows, so run the program there."
    : version === undefined
      ? "Install it with npm, put its node_modules folder in NODE_PATH, and grade again."
      : `Install its package with \`${executable} -m pip install\`, or add the module to supply, and grade again.`;
  return `It needs ${name}, which this machine does not have. ${cure}`;
}
