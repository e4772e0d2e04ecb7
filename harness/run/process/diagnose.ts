import { constants } from "node:os";
import type { Ending, Place } from "../../model/program.js";
import type { Language } from "./languages.js";

const { SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGXFSZ } = constants.signals;
const SIGNALS: Readonly<Record<number, string>> = {
  [SIGSEGV]: "a segmentation fault (a bad index or pointer, or endless recursion)",
  [SIGBUS]: "a bus error (a bad pointer)",
  [SIGABRT]: "an abort",
  [SIGFPE]: "an arithmetic error (a division by zero)",
  [SIGILL]: "an illegal instruction",
  [SIGTRAP]: "an illegal instruction",
  [SIGXFSZ]: "a file past the size limit",
};

/** How a process ended, from the shell's status and its stderr with the source folder taken out of paths. */
export function diagnose(
  language: Language,
  paths: readonly string[],
  status: number,
  stderr: string,
): Ending {
  if (status === 0) return { kind: "exited" };
  if (/^MemoryError|bad_alloc|heap out of memory/m.test(stderr)) return { kind: "runaway", cause: "memory" };
  if (/^BlockingIOError: \[Errno 11\]|can't start new thread/m.test(stderr)) {
    return { kind: "runaway", cause: "processes" };
  }
  const error = language.error?.exec(stderr)?.[1] ?? SIGNALS[status - 128];
  if (error === undefined) return { kind: "exited" };
  return {
    kind: "crashed",
    error: error.slice(0, 500),
    trace: placesIn(language, paths, stderr).slice(0, 12),
  };
}

/** The places that a message names in the student's own files. */
export function placesIn(language: Language, paths: readonly string[], message: string): Place[] {
  const places = [...message.matchAll(language.place)].flatMap(({ groups = {} }): Place[] => {
    const { file = "", line, column, within } = groups;
    if (!paths.includes(file)) return [];
    return [
      { file, line: Number(line), ...(column && { column: Number(column) }), ...(within && { within }) },
    ];
  });
  return language.innermostLast ? places.reverse() : places;
}
