import escapeHtml from "escape-html";
import { type CriterionResult, forStudent, pointsOf, type SubmissionResult } from "../model/results.js";
import { criterionText, drawRemarks } from "./terminal/feedback.js";
import { colorsFor, indent, toText } from "./terminal/layout.js";
import { oneLine, printable } from "./terminal/plain-text.js";
import type { ReportScope } from "./try-it.js";
import { BLOCKED, type Course, describeLeftOut, HELD, NOT_GRADED, rounded, UNCHECKED } from "./wording.js";

interface JunitCase {
  readonly name: string;
  readonly problem?: {
    readonly element: "failure" | "error";
    readonly type: string;
    readonly message: string;
    readonly text: string;
  };
}

/** A test case for each criterion. Blocked, unchecked and held are errors, not skips, so that CI never shows them green. */
export function junitXml(
  submission: SubmissionResult,
  course: Course,
  options: { readonly path?: string } = {},
): string {
  const result = forStudent(submission);
  const remarks = [
    ...drawRemarks({ result, course, ...options }, colorsFor(false)),
    describeLeftOut(course) || [],
  ]
    .flat()
    .join("\n");
  const cases: JunitCase[] =
    pointsOf(result) === undefined
      ? [{ name: NOT_GRADED, problem: { element: "error", type: "held", message: HELD, text: remarks } }]
      : result.criteria.map((criterion) => caseOf(criterion, { result, course, ...options }));
  const count = (element: string): number =>
    cases.filter(({ problem }) => problem?.element === element).length;
  const totals = attributes({
    name: course.assignment,
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
  });
  const points = result.score === null ? {} : { score: rounded(result.score) };
  const properties = Object.entries({
    status: result.status,
    ...points,
    maxScore: rounded(result.maxScore),
  }).map(([name, value]) => `<property${attributes({ name, value })}/>`);
  const suite = [
    ...nest("properties", "", properties),
    ...cases.flatMap((testCase) => drawCase(testCase, course)),
    ...(remarks ? [`<system-out>${escapeHtml(remarks)}</system-out>`] : []),
  ];
  return toText([
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...nest("testsuites", totals, nest("testsuite", `${totals} skipped="0"`, suite)),
  ]);
}

function caseOf(criterion: CriterionResult, scope: ReportScope): JunitCase {
  const { id, rule, status, evidence, reason } = criterion;
  if (status === "pass") return { name: id };
  const text = `${printable(rule)}\n\n${criterionText(criterion, scope)}`;
  if (status === "blocked")
    return { name: id, problem: { element: "error", type: status, message: reason ?? BLOCKED, text } };
  if (status === "unchecked")
    return {
      name: id,
      problem: { element: "error", type: status, message: criterion.unchecked ?? UNCHECKED, text },
    };
  const { kind: type = status, summary: message = rule } = evidence ?? {};
  return { name: id, problem: { element: "failure", type, message, text } };
}

function drawCase({ name, problem }: JunitCase, course: Course): string[] {
  const names = attributes({ name, classname: course.assignment });
  if (!problem) return [`<testcase${names}/>`];
  const { element, text, ...about } = problem;
  return nest("testcase", names, [`<${element}${attributes(about)}>${escapeHtml(text)}</${element}>`]);
}

function nest(element: string, attributeText: string, children: readonly string[]): string[] {
  return [`<${element}${attributeText}>`, ...indent(children), `</${element}>`];
}

function attributes(values: Readonly<Record<string, string | number>>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeHtml(oneLine(String(value)))}"`)
    .join("");
}
