import { forStudent, isUnchecked, pointsOf, rangeOf, type SubmissionResult } from "../model/results.js";
import { criterionText, drawRemarks } from "./terminal/feedback.js";
import { colorsFor, spaced } from "./terminal/layout.js";
import { oneLine } from "./terminal/plain-text.js";
import { type Course, describeScore, describeUnmarked, HELD, NOT_GRADED, rounded } from "./wording.js";

/** The contents of Gradescope's results.json. Every format is "text", since its default would render markup. */
export function gradescopeResults(submission: SubmissionResult, course: Course): object {
  const result = forStudent(submission);
  const points = pointsOf(result);
  const score =
    points === undefined ? [] : [`Score: ${describeScore(result)}`, describeUnmarked(result) ?? []].flat();
  const common = {
    output: spaced([score, drawRemarks({ result, course }, colorsFor(false))]).join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    extra_data: { status: result.status },
  };
  if (points === undefined || rangeOf(result) || isUnchecked(result)) {
    // Gradescope insists on some score, but shows a student no total while any test is hidden.
    const tests = [
      { name: NOT_GRADED, status: "failed", output: HELD },
      {
        name: "Held: grade by hand, or run the autograder again",
        score: 0,
        max_score: 0,
        visibility: "hidden",
      },
    ];
    return { ...common, tests };
  }
  const tests = result.criteria.map((criterion) => ({
    name: oneLine(`${criterion.id}: ${criterion.rule}`),
    score: rounded(criterion.score),
    max_score: rounded(criterion.maxScore),
    status: criterion.status === "pass" ? "passed" : "failed",
    output: criterionText(criterion, { result, course }),
  }));
  return { score: rounded(points), ...common, tests };
}
