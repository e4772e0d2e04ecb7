import { expect, test } from "vitest";
import { FAULTS, failed, graded, held, resultsOf } from "../testing/results.js";
import { gradescopeResults } from "./gradescope-results.js";

test("the score includes adjustments, and each criterion is a test in plain text", () => {
  const result = graded(
    { counts: failed(FAULTS.counts) },
    { adjustments: [{ points: -10, comment: "One day late." }] },
  );
  const counts = {
    score: 0,
    max_score: 15,
    status: "failed",
    output: expect.stringContaining("java ScatScout 123"),
  };
  expect(gradescopeResults(result, resultsOf())).toMatchObject({
    score: 75,
    output: expect.stringContaining("One day late."),
    output_format: "text",
    tests: expect.arrayContaining([expect.objectContaining(counts)]),
  });
});

test("a held submission shows no total", () => {
  const results = gradescopeResults(held("No JDK."), resultsOf());
  expect(results).not.toHaveProperty("score");
  expect(results).toMatchObject({
    tests: [{ output: expect.stringContaining("instructor") }, { visibility: "hidden" }],
  });
});
