import { availableParallelism } from "node:os";
import type { Definition } from "../assignments/assignment.js";
import type { Confinement } from "../run/sandbox.js";
import { Grader, type Grading } from "./grader.js";

/** Judging takes about a third of a submission's processor time; the program takes the rest. */
const JOBS_PER_THREAD = 3;
/** Each thread has a heap and a Java compiler of its own. */
const MAX_THREADS = 4;

export interface ThreadData {
  readonly definition: Definition;
  readonly confinement: Confinement;
}

/** Grades on this machine, with as many threads as it takes to keep `jobs` programs busy. */
export async function localGrading(
  definition: Definition,
  confinement: Confinement,
  jobs: number,
): Promise<Grading> {
  const threads = Math.min(Math.ceil(Math.min(jobs, availableParallelism()) / JOBS_PER_THREAD), MAX_THREADS);
  return threads > 1
    ? threadedGrading({ definition, confinement }, threads, jobs)
    : new Grader(definition, confinement);
}

export async function threadedGrading(
  workerData: ThreadData,
  threads: number,
  jobs: number,
): Promise<Grading> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: new URL("./thread.js", import.meta.url).href,
    workerData,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: Math.ceil(jobs / threads),
    useAtomics: false,
    teardown: "close",
  });
  return { grade: (sources) => pool.run(sources), close: () => pool.destroy() };
}
