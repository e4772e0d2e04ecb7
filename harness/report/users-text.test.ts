import fc from "fast-check";
import { expect, test } from "vitest";
import { failuresOf } from "../model/failures.js";
import type { SubmissionResult } from "../model/results.js";
import { FAULTS, failed, filledWith, graded, held, resultsOf } from "../testing/results.js";
import { gradesCsv } from "./grades-csv.js";
import { gradescopeResults } from "./gradescope-results.js";
import { classPage } from "./html/class-page.js";
import { studentPage } from "./html/student-page.js";
import { junitXml } from "./junit.js";
import { renderChanges } from "./terminal/changes.js";
import { renderFeedback } from "./terminal/feedback.js";
import { replayFrames } from "./terminal/replay.js";
import { renderSummary } from "./terminal/summary.js";

const options = { color: false };

test("no control code or direction mark reaches any report", () => {
  const awkward = fc.constantFrom(
    "\u001b[31m",
    "\r",
    "\n",
    "\t",
    "\0",
    "\u0085",
    "\u202e",
    "\u2066",
    "\ud800",
    "😀",
    " ",
  );
  const texts = fc.string({
    unit: fc.oneof(awkward, fc.string({ unit: "binary", maxLength: 2 })),
    size: "medium",
  });
  fc.assert(
    fc.property(texts, (text) => {
      const result = filledWith(text);
      const waiting = held(text, { id: `${text}2`, name: text });
      const results = { ...resultsOf(result, waiting), strays: [{ path: text, reason: text }] };
      const reports = [
        ...studentReports(result),
        ...studentReports(waiting),
        ...failuresOf(result.criteria).flatMap(({ evidence }) => replayFrames(evidence, options)),
        renderSummary(results, options),
        renderChanges(resultsOf(graded({}, { id: text })), results),
        gradesCsv(results),
        classPage(results),
      ];
      expect(reports.join("\n").match(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}]/u)?.[0]).toBeUndefined();
    }),
    { numRuns: 30 },
  );
});

test("students see neither hidden cases nor what is meant for the instructor", () => {
  const result = graded({ counts: failed(FAULTS.counts) }, { attention: ["May be copied."] });
  const criteria = result.criteria.map((criterion) => ({ ...criterion, hidden: criterion.id === "counts" }));
  for (const report of studentReports({ ...result, criteria })) {
    expect(report).toContain("hidden-1");
    expect(report).not.toMatch(/counts|neighbour|ScatScout 123|copied/);
  }
});

test("every report tells a held student that it is not a zero", () => {
  for (const report of studentReports(held("No JDK was found."))) {
    expect(report).toContain("not a zero");
    expect(report).toContain("No JDK was found.");
    expect(report).not.toContain("/ 100");
  }
});

function studentReports(result: SubmissionResult): string[] {
  const course = resultsOf();
  return [
    renderFeedback(result, course, options),
    studentPage(result, course),
    junitXml(result, course),
    stringsIn(gradescopeResults(result, course)),
  ];
}

function stringsIn(value: unknown): string {
  return typeof value === "object"
    ? Object.values(value ?? {})
        .map(stringsIn)
        .join("\n")
    : String(value);
}
