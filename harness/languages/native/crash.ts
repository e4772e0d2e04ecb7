import { constants } from "node:os";
import type { Ending } from "../../model/program.js";
import { type Crash, runaway } from "../../run/host/report.js";

const { SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGXFSZ } = constants.signals;
/** Which of three signals this is depends on the processor. */
const ILLEGAL = "an illegal operation, such as a division by zero";
const SIGNALS: Readonly<Record<number, string>> = {
  [SIGSEGV]: "a segmentation fault (a bad index or pointer, or endless recursion)",
  [SIGBUS]: "a bus error (a bad pointer)",
  [SIGABRT]: "an abort",
  [SIGFPE]: ILLEGAL,
  [SIGILL]: ILLEGAL,
  [SIGTRAP]: ILLEGAL,
  [SIGXFSZ]: "a file past the size limit",
};
/** As GCC's library and libc++ say it. */
const UNCAUGHT =
  /terminate called after throwing an instance of '(.*)'|terminating (?:with|due to) uncaught exception of type (.+?)(?:: |$)/m;

/** Any other signal is one that the program sent itself, as a way to end. */
export function explainCrash({ signal = 0, stderr }: Crash): Ending {
  if (stderr.includes("bad_alloc")) return runaway("memory");
  const thrown = UNCAUGHT.exec(stderr)?.slice(1).join("");
  const error = thrown ? `'${thrown}'` : SIGNALS[signal];
  return error === undefined
    ? { kind: "exited" }
    : { kind: "crashed", error: error.slice(0, 500), trace: [] };
}
