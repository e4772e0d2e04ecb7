import type { Results, SubmissionResult } from "../model/results.js";
import { feedbackPack } from "../report/feedback-packs.js";
import { fileStems } from "../report/file-names.js";
import { gradesCsv } from "../report/grades-csv.js";
import { classPage } from "../report/html/class-page.js";
import { studentPage } from "../report/html/student-page.js";
import { renderFeedback } from "../report/terminal/feedback.js";
import type { Contents, OutputFolder } from "./output-folder.js";
import { resultsJson } from "./stored-results.js";

export const RESULTS_FILE = "results.json";
export const GRADEBOOK_FILE = "gradebook.csv";
export const CLASS_FILES: readonly string[] = [RESULTS_FILE, "grades.csv", "report.html"];

/** Writes every report. Each is made only when its turn comes, so a large class is never all in memory. */
export async function publishClass(
  folder: OutputFolder,
  results: Results,
  whole: (outline: SubmissionResult) => SubmissionResult,
  gradebookCsv: string | undefined,
): Promise<void> {
  const stems = fileStems(results);
  const feedback = (result: SubmissionResult): string =>
    renderFeedback(whole(result), results, { color: false });
  const pack = await feedbackPack(results, feedback);
  const makers = new Map<string, () => Contents>([
    [RESULTS_FILE, () => resultsJson(results, whole)],
    ["grades.csv", () => gradesCsv(results)],
    ["report.html", () => classPage(results)],
  ]);
  if (pack) makers.set(pack.name, () => pack.bytes);
  if (gradebookCsv !== undefined) makers.set(GRADEBOOK_FILE, () => gradebookCsv);
  for (const result of results.submissions) {
    makers.set(`feedback/${stems.get(result.id)}.txt`, () => feedback(result));
    makers.set(`students/${stems.get(result.id)}.html`, () => studentPage(whole(result), results));
  }
  folder.publish(makers);
}
