import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import type { Assignment } from "../../assignments/assignment.js";
import { ADJUSTMENTS_FILE, applyAdjustments, readAdjustments } from "../../grade/adjustments.js";
import { gradeClass } from "../../grade/class.js";
import { prepare } from "../../grade/solution.js";
import { OutcomeStore } from "../../grade/store.js";
import { localGrading } from "../../grade/threads.js";
import { type OpenClass, openClass } from "../../intake/class.js";
import { UsageError } from "../../model/errors.js";
import type { Results, SubmissionResult } from "../../model/results.js";
import type { LanguageId } from "../../model/submission.js";
import { plural } from "../../model/wording.js";
import { renderChanges } from "../../report/terminal/changes.js";
import { printable } from "../../report/terminal/plain-text.js";
import { renderSummary } from "../../report/terminal/summary.js";
import { confine } from "../../run/confine.js";
import type { Confinement } from "../../run/sandbox.js";
import { toolchainFor } from "../../run/toolchain.js";
import { CLASS_FILES, GRADEBOOK_FILE, publishClass, RESULTS_FILE } from "../class-files.js";
import { openAssignment, warnOfChance } from "../open-assignment.js";
import { OutputFolder } from "../output-folder.js";
import { startProgress } from "../progress.js";
import { readResults } from "../stored-results.js";
import { print, remark, wantsColor } from "../terminal.js";

interface Options {
  readonly out: string;
  readonly jobs?: number;
  readonly gradebook?: string;
  readonly column?: string;
  readonly queue?: string;
  readonly sandbox: boolean;
}

/** Submissions waiting in the queue at once: enough for many workers, and bounded for Redis. */
const QUEUED_AT_ONCE = 256;

export default async function grade(argument: string, path: string, options: Options): Promise<number> {
  const { out } = options;
  if (resolve(out) === resolve(path))
    throw new UsageError("--out must not be the class folder itself. Choose another folder.");
  if (options.column !== undefined && !options.gradebook) throw new UsageError("--column needs --gradebook.");
  const unprepared = await openAssignment(argument);
  const fill =
    options.gradebook === undefined ? undefined : await gradebookFiller(options.gradebook, options.column);
  const own = [...unprepared.paths, resolve(out), ...(options.gradebook ? [resolve(options.gradebook)] : [])];
  const download = await openClass(path, { exclude: own });
  try {
    // With a queue, no submission runs on this machine.
    const confinement = await confine(!options.sandbox ? "off" : options.queue ? "preferred" : "required", [
      ...own,
      resolve(path),
    ]);
    const assignment = await prepare(unprepared, confinement);
    warnOfChance(assignment.definition);
    return await OutputFolder.use(out, async (folder) => {
      folder.claim([...CLASS_FILES, ...(fill ? [GRADEBOOK_FILE] : [])]);
      const before = readResults(join(out, RESULTS_FILE));
      const adjustments = await readAdjustments(join(out, ADJUSTMENTS_FILE));
      const played = await playClass(assignment, download, confinement, folder, options);
      const { submissions, unmatched } = applyAdjustments(played.submissions, adjustments);
      const results: Results = { ...played, submissions, strays: download.strays };
      const filled = fill?.(results);
      await publishClass(folder, results, filled?.csv);

      const { deadline } = assignment.policy;
      const remarks = [
        ...(deadline
          ? (await import("../../grade/lateness.js")).deadlineWarnings(submissions, deadline)
          : []),
        ...(unmatched.length > 0
          ? [`No graded submission belongs to these adjustments: ${unmatched.join(", ")}.`]
          : []),
        ...(filled
          ? [`Filled in ${plural(filled.filled, "grade")}: ${join(out, GRADEBOOK_FILE)}`, ...filled.messages]
          : []),
        `Report: ${join(out, "report.html")}`,
      ];
      const sections = [
        renderSummary(results, { color: wantsColor() }),
        before ? renderChanges(before, results) : "",
        printable(`${remarks.join("\n")}\n`),
      ];
      print(sections.filter(Boolean).join("\n"));
      return submissions.some(({ status }) => status === "held") ? 1 : 0;
    });
  } finally {
    await download.close();
  }
}

/** The export is checked before any grading, so that a wrong column is not found out an hour later. */
async function gradebookFiller(
  path: string,
  column: string | undefined,
): Promise<(results: Results) => { csv: string; filled: number; messages: string[] }> {
  const { fillGradebook, openGradebook } = await import("../../report/gradebook/fill.js");
  const gradebook = openGradebook(readFileSync(path), column);
  return (results) => fillGradebook(gradebook, results);
}

async function playClass(
  assignment: Assignment,
  { submissions }: OpenClass,
  confinement: Confinement,
  folder: OutputFolder,
  { queue, ...options }: Options,
): Promise<Results> {
  const { definition } = assignment;
  // One more than the cores, so that none stands idle while the judge has a program waiting.
  const jobs = options.jobs ?? (queue ? QUEUED_AT_ONCE : availableParallelism() + 1);
  const store = new OutcomeStore(join(folder.own, "outcomes"), definition);
  store.sweep();
  const machine = async (language: LanguageId): Promise<string> =>
    queue ? "queue" : `${confinement.isolation} ${(await toolchainFor(language)).fingerprint}`;
  const grading = queue
    ? await (await import("../../grade/queue/producer.js")).queuedGrading(queue, definition, remark)
    : localGrading(definition, confinement, jobs);

  remark(`Grading ${plural(submissions.length, "submission")} of ${assignment.name}.`);
  const progress = await startProgress(submissions.length);
  let reused = 0;
  const onResult = ({ status }: SubmissionResult, wasPlayed: boolean): void => {
    if (!wasPlayed && status === "graded") reused++;
    progress.advance();
  };
  try {
    return await gradeClass(assignment, submissions, { grading, jobs, cache: { store, machine }, onResult });
  } finally {
    progress.stop();
    if (reused > 0)
      remark(
        `${reused} of ${submissions.length} needed no new games: the same program had been played before.`,
      );
    await grading.close();
  }
}
