import { shellWord } from "../model/wording.js";
import { oneLine } from "./terminal/plain-text.js";

/** What a command is typed into. `posix` is bash or zsh, and `powershell` is 5.1 or later. */
export type Shell = "powershell" | "cmd" | "posix";

/** For a reader whose machine is not known. */
export const ALL_SHELLS: readonly Shell[] = ["powershell", "cmd", "posix"];

/** A program's name, which is playgrade's own text, and then words that may be anyone's. */
export type Command = readonly string[];

/** How some commands are typed, one to a line. It has a label unless it serves every reader. */
export interface Spelling {
  readonly label?: string;
  readonly lines: readonly string[];
}

const NAMES: Readonly<Record<Shell, string>> = {
  powershell: "PowerShell",
  cmd: "Command Prompt",
  posix: "macOS, Linux",
};

/** No shell changes it. zsh expands a first =, and PowerShell a first @, a comma, and a dot or colon in an option. */
const BARE = /^(?![=@]|--$|-.*[.:])[\w./:=@+-]+$/;

/** What double quotes do not protect. */
const ACTIVE: Readonly<Record<Shell, RegExp>> = {
  powershell: /["$`\u201c-\u201e]/,
  cmd: /"|\\$/,
  posix: /["$`\\!]/,
};

/**
 * PowerShell 5.1 quotes a word for a program only if it has a space, and escapes nothing. So it loses an empty word,
 * a quote and a last backslash, and lets a batch file, as npm's playgrade.cmd is, act on what is left.
 */
const LOST_IN_POWERSHELL = /^$|^--%$|"|\s.*\\$|^\S*[&|<>^]\S*$/;
/** cmd.exe fills it in even within quotes, and so does a batch file. No name starts with a digit, as in a%20b%20c. */
const VARIABLE = /%[^%\d][^%]*%/;

/** The shells that someone at such a machine may be using. Nothing tells the two of Windows apart for certain. */
export function shellsOn(platform: NodeJS.Platform): readonly Shell[] {
  return platform === "win32" ? ["powershell", "cmd"] : ["posix"];
}

/** Each different way to type the commands. A shell that cannot pass on one of the words is left out, and bash can pass on any. */
export function spellings(
  commandsFor: (shell: Shell) => readonly Command[],
  shells: readonly Shell[],
): Spelling[] {
  const readers = new Map<string, Shell[]>();
  for (const shell of shells) {
    const commands = commandsFor(shell);
    if (!commands.flat().every((word) => canPass(word, shell))) continue;
    const text = commands
      .map(([program = "", ...words]) => `${oneLine(program)} ${shellWords(words, shell)}`.trimEnd())
      .join("\n");
    readers.set(text, [...(readers.get(text) ?? []), shell]);
  }
  if (readers.size === 0)
    return spellings(commandsFor, ["posix"]).map(({ lines }) => ({ label: "bash", lines }));
  return [...readers].map(([text, some]) => ({
    label: some.length < shells.length ? labelFor(some) : undefined,
    lines: text.split("\n"),
  }));
}

/** One command, to end a sentence with. By default it is for whoever is running playgrade. */
export function commandText(command: Command, shells = shellsOn(process.platform)): string {
  return spellings(() => [command], shells)
    .map(({ label, lines }) => `${label ? `(${label}) ` : ""}${lines.join()}`)
    .join("  or  ");
}

/** Printable text that the shell splits into exactly these words, if it can pass them on at all. */
export function shellWords(words: readonly string[], shell: Shell): string {
  return words.map((word) => quote(word, shell)).join(" ");
}

/** The words of a stored command, which `shellWord` wrote. */
export function wordsOf(stored: string): string[] {
  return (stored.match(/(?:'[^']*'|\\'|[^ '])+/g) ?? []).map((word) =>
    word.replace(/'([^']*)'|\\(')/g, "$1$2"),
  );
}

/** Double quotes are enough for it in each of the shells. */
export function isPlain(word: string, shells: readonly Shell[]): boolean {
  return oneLine(word) === word && shells.every((shell) => canPass(word, shell) && !ACTIVE[shell].test(word));
}

function canPass(word: string, shell: Shell): boolean {
  if (shell === "posix") return true;
  return (
    oneLine(word) === word &&
    !VARIABLE.test(word) &&
    !(shell === "powershell" && LOST_IN_POWERSHELL.test(word))
  );
}

function quote(word: string, shell: Shell): string {
  if (BARE.test(word)) return word;
  if (isPlain(word, [shell])) return `"${word}"`;
  if (shell === "powershell") return `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
  // A program halves the backslashes before a quote.
  if (shell === "cmd") return `"${word.replace(/\\+(?="|$)/g, "$&$&").replaceAll('"', '""')}"`;
  if (oneLine(word) === word) return shellWord(word);
  const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, "0")}`;
  return `$'${word.replace(/[^\w ./-]/gu, (character) => [...Buffer.from(character)].map(octal).join(""))}'`;
}

function labelFor(shells: readonly Shell[]): string {
  return shells.includes("powershell") && shells.includes("cmd")
    ? "Windows"
    : shells.map((shell) => NAMES[shell]).join(", ");
}
