import { posix } from "node:path";
import type { Assignment } from "../../assignments/assignment.js";
import { unpackModule } from "../../assignments/module.js";
import { starterFor } from "../../assignments/starter.js";
import { gradeClass } from "../../grade/class.js";
import type { Grading } from "../../grade/grader.js";
import { runInThread } from "../../grade/thread-pool.js";
import { threadedGrading } from "../../grade/threads.js";
import { languageOf } from "../../languages/index.js";
import { messageOf, UsageError } from "../../model/errors.js";
import type { DataFile } from "../../model/program.js";
import {
  type Results,
  type SubmissionResult,
  type Suspect,
  suspectsForStudent,
} from "../../model/results.js";
import type { SourceFile, Submission, Work } from "../../model/submission.js";
import type { Outcome } from "../../model/verdict.js";
import type { Confinement } from "../../run/sandbox.js";
import { KeptOpen } from "./kept-open.js";
import type { Loaded } from "./loading-thread.js";
import type { LocatingTask } from "./locating-thread.js";
import { Playing } from "./playing.js";

/** What every assignment of a server is run with. */
export interface Machine {
  /** It hides the files of all the assignments, as they now are. */
  confinement(): Confinement;
  readonly jobs: number;
  readonly queue?: string;
  /** Students may type into solutions. */
  readonly play: boolean;
  /** Tells the instructor. */
  log(line: string): void;
}

const NOT_YOUR_FAULT =
  "Something is wrong with the assignment on the server, and not with your program. Tell your instructor.";

/** One version of an assignment's files, and all that runs programs for it. */
export class Edition {
  readonly assignment: Assignment;
  readonly playing: Playing;
  private readonly grading: KeptOpen<Grading>;

  constructor(
    private readonly loaded: Loaded,
    private readonly machine: Machine,
  ) {
    const { assignment, module, showcase } = loaded;
    // Each new thread imports the module anew, and by then the file may have a broken edit in it.
    const copy = module && { path: unpackModule(module.name, module.data) };
    const definition = { ...assignment.definition, ...copy };
    const { confinement, jobs, queue, log } = machine;
    this.assignment = { ...assignment, definition };
    this.playing = new Playing(
      definition,
      machine.play ? showcase : { examples: showcase.examples },
      confinement,
    );
    if (machine.play && showcase.risk)
      log(
        `Students see examples of ${assignment.name}, but cannot play its solution. What they type might make it show its source: ${showcase.risk}.`,
      );
    this.grading = new KeptOpen(async () =>
      queue
        ? (await import("../../grade/queue/producer.js")).queuedGrading(queue, definition, log)
        : threadedGrading(definition, confinement(), jobs),
    );
  }

  /** A name for pasted code, whose ending says what language it is in. Tests alone suggest none. */
  get fileName(): string {
    const required = this.assignment.policy.required.find((name) => languageOf(name) && !name.includes("*"));
    if (required) return posix.basename(required);
    if (this.starter) return this.starter.path;
    const language = this.sample?.sources.map(({ path }) => languageOf(path)).find(Boolean);
    return language ? `Main${language.extensions[0]}` : "";
  }

  get starter(): SourceFile | undefined {
    const { definition } = this.assignment;
    return "variation" in definition ? starterFor(definition) : undefined;
  }

  /** Starts the threads and the compiler, so that the first student does not wait, and the instructor hears of a missing tool. */
  async warmUp(): Promise<void> {
    const { sample, machine } = this;
    await this.grading.use(
      async (grading) =>
        sample && !machine.queue && grading.grade(sample).catch((error) => this.report(error)),
    );
  }

  /** What `check` gives. Whatever goes wrong holds the submission, as it does there. */
  check(submission: Submission, signal: AbortSignal, isSlow: boolean): Promise<Results> {
    const grade = (work: Work): Promise<Outcome> =>
      this.grade(work, signal, isSlow).catch((error: unknown) => {
        signal.throwIfAborted();
        throw error instanceof UsageError ? new Error(this.report(error)) : error;
      });
    return gradeClass(this.assignment, [submission], {
      grading: { grade },
      jobs: 1,
      rubric: this.loaded.rubric,
    });
  }

  /** The result with its faulty lines, or as it was if the search could not be made. */
  async locate(
    result: SubmissionResult,
    files: readonly DataFile[] | undefined,
    signal: AbortSignal,
  ): Promise<SubmissionResult> {
    const task = {
      definition: this.assignment.definition,
      confinement: this.machine.confinement(),
      result,
      files,
    };
    const thread = new URL("./locating-thread.js", import.meta.url);
    const suspects = await runInThread<LocatingTask, Suspect[]>(thread, task, signal).catch(
      (error: unknown) => void (signal.aborted || this.report(error)),
    );
    return { ...result, suspects: suspectsForStudent({ ...result, suspects }) };
  }

  /** Ends its threads and programs, once they are idle. They start again when they are needed. */
  release(): void {
    this.grading.release();
    this.playing.release();
  }

  private get sample(): Work | undefined {
    const { definition } = this.assignment;
    if (this.starter) return { sources: [this.starter] };
    return definition.kind === "cases" ? definition.suite.solution : undefined;
  }

  /** A slow check shares no thread and no compiler, since either may be what it keeps busy. */
  private grade(work: Work, signal: AbortSignal, isSlow: boolean): Promise<Outcome> {
    if (!isSlow || this.machine.queue) return this.grading.use((grading) => grading.grade(work, signal));
    const own = threadedGrading(this.assignment.definition, this.machine.confinement(), 1);
    return own.grade(work, signal).finally(own.close);
  }

  /** A complaint about the assignment may quote the solution, so only the instructor gets it. */
  private report(error: unknown): string {
    this.machine.log(`${this.assignment.name}: ${messageOf(error)}`);
    return NOT_YOUR_FAULT;
  }
}
