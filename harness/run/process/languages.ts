import type { LanguageId } from "../../model/submission.js";

export type ProcessLanguageId = Exclude<LanguageId, "java">;

/** A language whose programs run as ordinary processes. */
export interface Language {
  /** The file in run/assets that makes the program's chance repeatable. It is copied to `<root>/prelude`. */
  readonly prelude: string;
  /** The compiler's arguments. It writes `<root>/build/program`, which is then what runs. */
  compile?(files: readonly string[], root: string): string[];
  /** The interpreter's arguments, before the entry file. */
  interpret?(root: string): string[];
  readonly environment?: Readonly<Record<string, string>>;
  /** How a student starts it. */
  byHand(entry: string): string;
  /** Finds the error in what a failed program wrote to stderr. */
  readonly error?: RegExp;
  /** Finds `file`, `line` and perhaps `column` and `within` in the compiler's or the program's stderr. */
  readonly place: RegExp;
  readonly innermostLast?: boolean;
}

const compiled = (standard: readonly string[]): Language => ({
  prelude: "prelude.c",
  compile: (files, root) => [
    ...[
      "-w",
      "-pipe",
      "-fmax-errors=3",
      "-fno-diagnostics-show-caret",
      "-fdiagnostics-color=never",
      ...standard,
    ],
    ...["-o", `${root}/build/program`, ...files, "-x", "c", `${root}/prelude/prelude.c`, "-lm", "-pthread"],
  ],
  byHand: () => "./a.out",
  error: /^terminate called after throwing an instance of (.*)$/m,
  place: /^(?<file>.+?):(?<line>\d+):(?<column>\d+): (?:fatal )?error/gm,
});

export const LANGUAGES: Readonly<Record<ProcessLanguageId, Language>> = {
  c: compiled([]),
  cpp: compiled(["-std=gnu++20"]),
  python: {
    prelude: "prelude.py",
    interpret: (root) => ["-uSB", `${root}/prelude/prelude.py`],
    environment: { PYTHONHASHSEED: "0" },
    byHand: (entry) => `python3 ${entry}`,
    error: /^\s+File ".*", line \d+[\s\S]*^([\w.]+(?:Error|Exception|Iteration)\b.*)$/m,
    place: /^\s+File "(?<file>.+)", line (?<line>\d+)(?:, in (?<within>\w+))?/gm,
    innermostLast: true,
  },
  javascript: {
    prelude: "prelude.cjs",
    interpret: (root) => ["--require", `${root}/prelude/prelude.cjs`],
    byHand: (entry) => `node ${entry}`,
    error: /^(\w*Error\b.*)\n\s+at /m,
    place:
      /^(?:\s+at (?:(?<within>\w+) \(|.*\()?)?(?:file:\/\/)?(?<file>[^\s:()][^:()\n]*):(?<line>\d+)(?::(?<column>\d+))?/gm,
  },
};
