import { availableParallelism } from "node:os";
import type { Definition } from "../assignments/assignment.js";
import type { Work } from "../model/submission.js";
import type { Outcome } from "../model/verdict.js";
import type { Confinement } from "../run/sandbox.js";
import type { Grading } from "./grader.js";
import { ThreadPool } from "./thread-pool.js";

/** Judging takes about a third of a submission's processor time, and with chance to search, most of it. */
const JOBS_PER_THREAD = { usual: 3, withChance: 1 };
/** Each thread has a heap and a Java compiler of its own. */
const MAX_THREADS = 4;

/** Grades on this machine, with as many threads as it takes to keep `jobs` programs busy. Nothing starts until it is needed. */
export function localGrading(
  definition: Definition,
  confinement: Confinement,
  jobs: number,
  threads = threadsFor(definition, jobs),
): Grading {
  if (threads > 1) return threadedGrading(definition, confinement, jobs, threads);
  let started: Promise<Grading> | undefined;
  return {
    async grade(work, signal) {
      started ??= import("./grader.js").then(({ Grader }) => new Grader(definition, confinement));
      return (await started).grade(work, signal);
    },
    close: async () => (await started)?.close(),
  };
}

/** The same, but never in this thread, which so stays free for other work. */
export function threadedGrading(
  definition: Definition,
  confinement: Confinement,
  jobs: number,
  threads = threadsFor(definition, jobs),
): Grading {
  const module = new URL("./thread.js", import.meta.url);
  const pool = new ThreadPool<Work, Outcome>(module, threads, { definition, confinement });
  return { grade: (work, signal) => pool.run(work, signal), close: () => pool.close() };
}

function threadsFor(definition: Definition, jobs: number): number {
  const share =
    JOBS_PER_THREAD[definition.kind === "cases" && definition.suite.chance ? "withChance" : "usual"];
  return Math.min(Math.ceil(Math.min(jobs, availableParallelism()) / share), MAX_THREADS);
}
