import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gradeDownload } from "../../course/grade-download.js";
import { openExport } from "../../course/gradebook-export.js";
import type { ClassRun } from "../../course/play-class.js";
import { makeReady } from "../../grade/ready.js";
import { openClass } from "../../intake/class.js";
import { UsageError } from "../../model/errors.js";
import { rangeOf } from "../../model/results.js";
import { commandText } from "../../report/shell.js";
import { renderChanges } from "../../report/terminal/changes.js";
import { renderSummary } from "../../report/terminal/summary.js";
import { openAssignment, remarkOnReach } from "../open-assignment.js";
import { startProgress } from "../progress.js";
import { print, printLines, remark, wantsColor } from "../terminal.js";

interface GradeOptions extends Pick<ClassRun, "out" | "jobs" | "queue" | "drop" | "sameAssignment"> {
  readonly gradebook?: string;
  readonly column?: string;
  readonly locate?: boolean;
  readonly sandbox: boolean;
}

/** Exits with 1 when a submission is held. */
export default async function grade(argument: string, path: string, options: GradeOptions): Promise<number> {
  const { out, queue } = options;
  if (resolve(out) === resolve(path))
    throw new UsageError("--out must not be the class folder itself. Choose another folder.");
  if (options.column !== undefined && !options.gradebook) throw new UsageError("--column needs --gradebook.");
  const unprepared = await openAssignment(argument);
  // The export is checked before any grading, so that a wrong column is not found out an hour later.
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : await openExport(readFileSync(options.gradebook), options.column);
  const given = [out, options.gradebook ?? []].flat().map((each) => resolve(each));
  const download = await openClass(path, { exclude: [...unprepared.paths, ...given] });
  try {
    const present = options.drop?.find((id) =>
      download.submissions.some(({ identity }) => identity.id === id),
    );
    if (present)
      throw new UsageError(`${present} cannot be dropped while ${path} has their work. Take it out first.`);
    // With a queue, no submission runs on this machine, unless edits are tried.
    const isRemote = queue && !options.locate;
    const policy = !options.sandbox ? "off" : isRemote ? "preferred" : "required";
    const assignment = await makeReady(unprepared, policy, [...given, resolve(path)]);
    remarkOnReach(unprepared.definition, assignment.definition);
    const unrelated = [...given, resolve(path), resolve(argument)];
    const run = { ...options, assignment, download, gradebook, unrelated, say: remark, startProgress };
    const { before, after, remarks, aboutGradebook } = await gradeDownload(run);
    for (const section of [renderSummary(after, { color: wantsColor() }), renderChanges(before, after)])
      if (section) print(`${section}\n`);
    printLines(
      ...aboutGradebook,
      ...remarks,
      `Report: ${join(out, "report.html")}`,
      ...(after.submissions.some(rangeOf)
        ? [`To answer the questions: ${commandText(["playgrade", "questions", out])}`]
        : []),
      ...(after.submissions.some((result) => result.status === "held" && result.hold === "newMaximum")
        ? [
            `To scale or keep the marks whose maximum has changed: ${commandText(["playgrade", "rescale", out])}`,
          ]
        : []),
      `To mark, comment or change a score: ${commandText(["playgrade", "review", out])}`,
    );
    if (options.locate)
      printLines(...(await (await import("../../course/locate-class.js")).locateDownload(run)));
    return after.submissions.some(({ status }) => status === "held") ? 1 : 0;
  } finally {
    await download.close();
  }
}
