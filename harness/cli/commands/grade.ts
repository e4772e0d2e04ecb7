import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Assignment } from "../../assignments/assignment.js";
import { playbookFor } from "../../assignments/rules.js";
import { ADJUSTMENTS_FILE, applyAdjustments, readAdjustments } from "../../grade/adjustments.js";
import { rubricOf } from "../../grade/score.js";
import { prepare } from "../../grade/solution.js";
import { digestOf } from "../../grade/version.js";
import { openClass } from "../../intake/class.js";
import { compareText } from "../../intake/collections.js";
import { UsageError } from "../../model/errors.js";
import type { Results } from "../../model/results.js";
import type { Identity } from "../../model/submission.js";
import { plural } from "../../model/wording.js";
import type { FilledGradebook } from "../../report/gradebook/fill.js";
import type { Roster } from "../../report/gradebook/roster.js";
import { renderChanges } from "../../report/terminal/changes.js";
import { printable } from "../../report/terminal/plain-text.js";
import { renderSummary } from "../../report/terminal/summary.js";
import { confine } from "../../run/confine.js";
import { CLASS_FILES, GRADEBOOK_FILE, publishClass } from "../class-files.js";
import { earlierResults, remarksOnEarlier } from "../earlier-results.js";
import { openAssignment, warnOfChance } from "../open-assignment.js";
import { OutputFolder } from "../output-folder.js";
import { type ClassRun, playClass, withAliases } from "../play-class.js";
import { ResultShelf } from "../result-shelf.js";
import { checkSameAssignment, markOf } from "../same-assignment.js";
import { print, wantsColor } from "../terminal.js";

interface Options {
  readonly out: string;
  readonly jobs?: number;
  readonly gradebook?: string;
  readonly column?: string;
  readonly queue?: string;
  readonly drop?: readonly string[];
  readonly sameAssignment?: boolean;
  readonly sandbox: boolean;
}

interface OpenGradebook {
  roster(identities: readonly Identity[]): Roster;
  fill(results: Results): FilledGradebook;
}

export default async function grade(argument: string, path: string, options: Options): Promise<number> {
  const { out, queue, jobs } = options;
  if (resolve(out) === resolve(path))
    throw new UsageError("--out must not be the class folder itself. Choose another folder.");
  if (options.column !== undefined && !options.gradebook) throw new UsageError("--column needs --gradebook.");
  const unprepared = await openAssignment(argument);
  const gradebook =
    options.gradebook === undefined ? undefined : await readGradebook(options.gradebook, options.column);
  const given = [out, options.gradebook ?? []].flat().map((each) => resolve(each));
  const own = [...unprepared.paths, ...given];
  const download = await openClass(path, { exclude: own });
  try {
    const present = options.drop?.find((id) =>
      download.submissions.some(({ identity }) => identity.id === id),
    );
    if (present)
      throw new UsageError(`${present} cannot be dropped while ${path} has their work. Take it out first.`);
    // With a queue, no submission runs on this machine.
    const confinement = await confine(!options.sandbox ? "off" : queue ? "preferred" : "required", [
      ...own,
      resolve(path),
    ]);
    const assignment = await prepare(unprepared, confinement);
    warnOfChance(assignment.definition);
    const unrelated = [...given, resolve(path), resolve(argument)];
    return await OutputFolder.use(out, async (folder) => {
      folder.claim([...CLASS_FILES, ...(gradebook ? [GRADEBOOK_FILE] : [])]);
      const shelf = new ResultShelf(join(folder.own, "shelf"));
      const run = { assignment, download, confinement, folder, shelf, unrelated, queue, jobs };
      return gradeInto(run, gradebook, options).finally(() => shelf.close());
    });
  } finally {
    await download.close();
  }
}

/** Adds this download's results to those that the folder has, and writes every report. Gives the exit code. */
async function gradeInto(
  run: ClassRun,
  gradebook: OpenGradebook | undefined,
  options: Options,
): Promise<number> {
  const { assignment, download, folder, shelf } = run;
  const { out, drop = [] } = options;
  const rubric = rubricOf((await playbookFor(assignment.definition)).rules.criteria, assignment.policy);
  const identities = download.submissions.map(({ identity }) => identity);
  const earlier = await earlierResults(
    out,
    shelf,
    identities.map(({ id }) => id),
    drop,
  );
  const { before, kept } = earlier;
  const mark = markOf(assignment, out);
  if (!options.sameAssignment)
    checkSameAssignment(
      out,
      mark,
      rubric.map(({ id }) => id),
      folder.ledger.assignment,
      before,
    );
  folder.ledger.assignment = mark;
  const entries = await readAdjustments(join(out, ADJUSTMENTS_FILE));

  const { aliases, absent } = gradebook?.roster([...identities, ...kept]) ?? rosterIn(before);
  const settings = settingsOf(assignment);
  const played = await playClass(run, aliases, settings);
  const all = [...played.submissions, ...kept.map((result) => withAliases(result, aliases))];
  const adjusted = applyAdjustments(all, entries, absent, rubric);
  const submissions = adjusted.submissions.sort((a, b) => compareText(a.id, b.id));
  const results: Results = {
    ...played,
    submissions,
    absent: absent.length > 0 ? absent : undefined,
    strays: download.strays,
  };
  const filled = gradebook?.fill(results);
  await publishClass(folder, results, (outline) => shelf.whole(outline), filled?.csv);

  const { deadline } = assignment.policy;
  const remarks = [
    ...remarksOnEarlier(earlier, drop, settings),
    ...(deadline ? (await import("../../grade/lateness.js")).deadlineWarnings(submissions, deadline) : []),
    ...adjusted.remarks,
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
}

/** The export is checked before any grading, so that a wrong column is not found out an hour later. */
async function readGradebook(path: string, column: string | undefined): Promise<OpenGradebook> {
  const { fillGradebook, openGradebook, rosterOf } = await import("../../report/gradebook/fill.js");
  const gradebook = openGradebook(readFileSync(path), column);
  return {
    roster: (identities) => rosterOf(gradebook, identities),
    fill: (results) => fillGradebook(gradebook, results),
  };
}

/** What the last gradebook said still holds in a run without one. */
function rosterIn(results: Results | undefined): Roster {
  const aliases = results?.submissions.flatMap(({ id, aliases }) =>
    aliases ? [[id, aliases] as const] : [],
  );
  return { aliases: new Map(aliases), absent: results?.absent ?? [] };
}

function settingsOf({ definition, policy }: Assignment): string {
  // Where a module lies is no part of it, and an extension is one student's own.
  return digestOf([
    { ...definition, path: "" },
    { ...policy, deadline: { ...policy.deadline, extensions: {} } },
  ]);
}
