import { statSync, watch } from "node:fs";
import { basename, dirname } from "node:path";
import { total } from "../../grade/score.js";
import { readSubmission } from "../../intake/single.js";
import { UsageError } from "../../model/errors.js";
import {
  awaitsLocating,
  isUnchecked,
  pointsOf,
  suspectsForStudent,
  unmarkedPoints,
} from "../../model/results.js";
import type { Contents, Submission } from "../../model/submission.js";
import { shellsOn } from "../../report/shell.js";
import { renderFeedback, renderSuspects } from "../../report/terminal/feedback.js";
import { type Check, type Locate, withChecker } from "../grade-one.js";
import { writeNewFile } from "../new-files.js";
import { openAssignment } from "../open-assignment.js";
import { print, remark, toJson, wantsColor } from "../terminal.js";

interface CheckOptions {
  readonly json?: boolean;
  readonly junit?: string;
  readonly watch?: boolean;
  readonly locate?: boolean;
}

/** Editors save in several steps. */
const SETTLE_MILLIS = 100;

export default async function check(argument: string, path: string, options: CheckOptions): Promise<number> {
  const assignment = { ...(await openAssignment(argument)), argument };
  const submission = await readSubmission(path);
  const contents = await submission.load();
  if (contents.kind === "files" && contents.sources.length + contents.others.length === 0 && !options.watch) {
    throw new UsageError(`${path} has no files in it. Give the file or folder that holds your program.`);
  }
  return withChecker(assignment, "preferred", async (grade, locate) => {
    const report = (files: Contents): Promise<number> =>
      checkOnce(grade, locate, { ...submission, load: async () => files }, path, options);
    const status = await report(contents);
    return options.watch ? watchFor(path, contents, report) : status;
  });
}

async function checkOnce(
  grade: Check,
  locate: Locate,
  submission: Submission,
  path: string,
  options: CheckOptions,
): Promise<number> {
  const { results, result } = await grade(submission);
  if (options.watch && process.stdout.isTTY) console.clear();
  if (!options.json)
    print(renderFeedback(result, results, { color: wantsColor(), path, shells: shellsOn(process.platform) }));
  let located = result;
  if (awaitsLocating(result) && options.locate) {
    remark("", "Trying small edits, for up to 30 seconds. A line is named only if one of them works.");
    const contents = await submission.load();
    const suspects = await locate(result, contents.kind === "files" ? contents.files : undefined);
    located = { ...result, suspects: suspectsForStudent({ ...result, suspects }) };
  }
  print(
    options.json ? toJson({ ...results, submissions: [located] }) : renderSuspects(located, wantsColor()),
  );
  if (!options.json && !options.locate && result.games > 0 && awaitsLocating(result))
    print("\nTo look for the faulty line, add --locate.\n");
  if (options.junit) {
    const { junitXml } = await import("../../report/junit.js");
    writeNewFile(options.junit, junitXml(result, results, { path }), (_, bytes) =>
      bytes.subarray(0, 200).includes("<testsuites"),
    );
  }
  if (options.watch) remark("", `Watching ${path}. Press Ctrl-C to stop.`);
  const isFull = pointsOf(result) === total([result.maxScore, -unmarkedPoints(result)]);
  return isFull && !isUnchecked(result) ? 0 : 1;
}

/** Runs until interrupted. A file's folder is watched, because many editors save by replacing the file. */
function watchFor(
  path: string,
  first: Contents,
  report: (contents: Contents) => Promise<number>,
): Promise<never> {
  const isFolder = statSync(path).isDirectory();
  const codeOf = (contents: Contents): string =>
    JSON.stringify(contents.kind === "files" ? [contents.sources, contents.files] : contents);
  let checked = codeOf(first);
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const again = async (): Promise<void> => {
    const contents = await readSubmission(path).then(
      ({ load }) => load(),
      () => undefined,
    );
    if (!contents || codeOf(contents) === checked) return;
    checked = codeOf(contents);
    await report(contents);
  };
  return new Promise((_, reject) => {
    const schedule = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        running = running.then(again).catch(reject);
      }, SETTLE_MILLIS);
    };
    watch(isFolder ? path : dirname(path), { recursive: isFolder }, (_event, name) => {
      if (isFolder || name === basename(path)) schedule();
    }).on("error", schedule);
    // It may have been saved during the first check.
    schedule();
  });
}
