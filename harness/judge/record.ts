import { stripVTControlCharacters } from "node:util";
import type { Ending, Transcript } from "../model/program.js";

/** The lines that a terminal showed, from what `script` saved: colour codes, carriage returns and backspaces applied. */
export function shownLines(record: string): string[] {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it applies
  const text = record.replace(/\x1b\][^\x07\x1b]*(\x07|\x1b\\)/g, "").replace(/\x1b\[0?K/g, "\x18");
  return stripVTControlCharacters(text)
    .split(text.includes("\n") ? "\n" : "\r")
    .map((line) => {
      const shown: string[] = [];
      let cursor = 0;
      for (const character of line) {
        if (character === "\r") cursor = 0;
        else if (character === "\b") cursor = Math.max(0, cursor - 1);
        else if (character === "\x18") shown.length = Math.min(shown.length, cursor);
        else if (character === "\x7f") cursor -= shown.splice(Math.max(0, cursor - 1), 1).length;
        else if (character >= " " || character === "\t") shown[cursor++] = character;
      }
      return shown.join("").trimEnd();
    });
}

export interface RecordRules {
  /** Splits a line into what the program printed and what was typed after it, if anything was. */
  echoIn(line: string, previous: readonly string[]): { printed: string; typed: string } | undefined;
}

/** `student@lab:~$ java ScatScout 123`, and the like. */
const STARTS_PROGRAM =
  /(?:^|[$%#>\u276f\u279c]\s*|^\S+\s+\S+\s+)(?:java(?:\s+-(?:cp|classpath)\s+\S+|\s+-\S+)*\s+[\w./-]+|(?:python3?|node)\s+\S+|\.\/\S+|playgrade play \S+)((?:\s+-?\d+)*)$/;
const SHELL_LINE =
  /^Script (started|done)|^(\(\S+\) )?(\S+@\S+.*[$%#]|\[[^\]]+\][$%#]|[\w-]*prompt>|(ba|z)?sh-[\d.]+[$#]|[$%#])(\s|$|[a-z])|^exit$|^\^C|\^C$/;
const EXCEPTION = /^Exception in thread "\w+" (?:java\.\w+\.)?(.*)|^Traceback \(most recent call last\)/;

/**
 * The runs of a program in a terminal record. Each starts at its command line or, in a record
 * that has none, at the top. The ending is `waiting` when the run was cut off, and `exited` when not.
 */
export function runsIn(
  lines: readonly string[],
  { echoIn }: RecordRules,
  isOpening: (line: string) => boolean,
): Transcript[] {
  const runs: { args: string[]; input: string[]; turns: string[][]; ending: Ending; isOpen: boolean }[] = [];
  const begin = (args: string[]): void =>
    void runs.push({ args, input: [], turns: [[]], ending: { kind: "exited" }, isOpen: true });
  for (const line of lines) {
    const command = STARTS_PROGRAM.exec(line);
    if (command) begin(command[1]?.match(/\S+/g) ?? []);
    else if (isOpening(line) && !runs.at(-1)?.isOpen) begin([]);
    const run = runs.at(-1);
    if (command || !run?.isOpen) continue;
    const exception = EXCEPTION.exec(line);
    if (exception || SHELL_LINE.test(line)) {
      const [printed] = /.+(?=\^C$)/.exec(line) ?? [];
      if (printed) run.turns.at(-1)?.push(printed);
      if (exception) run.ending = { kind: "crashed", error: exception[1] ?? "an exception", trace: [] };
      if (line.endsWith("^C")) run.ending = { kind: "waiting" };
      run.isOpen = false;
      continue;
    }
    const echo = echoIn(line, run.turns.at(-1) ?? []);
    run.turns.at(-1)?.push(echo?.printed ?? line);
    if (!echo) continue;
    run.input.push(echo.typed);
    run.turns.push([]);
  }
  return runs
    .filter(({ input }) => input.length > 0)
    .map(({ args, input, turns, ending }, entropy) => ({
      game: { args, input, entropy },
      input,
      turns: turns.map((turn) => turn.join("\n")),
      ending,
    }));
}
