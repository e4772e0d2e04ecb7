import { expect, test } from "vitest";
import { classOf, held, resultsOf } from "../../testing/results.js";
import { renderSummary } from "./summary.js";

test.each([12, 3000])("the summary of a class of %i", async (size) => {
  await expect(renderSummary(classOf(size), { color: false })).toMatchFileSnapshot(
    `golden/class-of-${size}.txt`,
  );
});

test("a class with no scores has no averages, and its many reasons are cut short", () => {
  const submissions = Array.from({ length: 300 }, (_, id) => held(`Reason ${id}.`, { id: String(id) }));
  const summary = renderSummary(resultsOf(...submissions), { color: false });
  expect(summary).not.toMatch(/NaN|mean/);
  expect(summary).toContain("and 290 more: see report.html");
});
