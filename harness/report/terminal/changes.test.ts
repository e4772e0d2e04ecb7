import { expect, test } from "vitest";
import { FAULTS, failed, graded, held, resultsOf } from "../../testing/results.js";
import { renderChanges } from "./changes.js";

test("nothing is said when no score changed", () => {
  expect(
    renderChanges(resultsOf(graded()), resultsOf(graded({}, { sources: [] }), graded({}, { id: "new" }))),
  ).toBe("");
});

test("each change comes with its reasons", () => {
  const late = { points: -10, comment: "One day late." };
  const reweighted = (id: string) => {
    const criteria = graded().criteria.map((each) =>
      each.id === "win" ? { ...each, score: 20, maxScore: 20 } : each,
    );
    return graded({}, { id, criteria, score: 105, maxScore: 105 });
  };
  const before = resultsOf(
    graded({ "format.prompt": failed(FAULTS.prompt) }, { id: "1" }),
    graded({}, { id: "2", adjustments: [late] }),
    held("No JDK was found.", { id: "3" }),
    ...["4", "5", "6"].map((id) => graded({}, { id })),
  );
  const after = resultsOf(
    graded({}, { id: "1", sources: [{ path: "ScatScout.java", text: "" }] }),
    graded({}, { id: "2", adjustments: [{ points: 2, comment: "A fine log." }] }),
    graded({}, { id: "3" }),
    held("The archive is damaged.", { id: "4" }),
    reweighted("5"),
    reweighted("6"),
  );
  expect(renderChanges(before, after)).toMatchInlineSnapshot(`
    "6 scores changed since the last run
      Ada Quill (1)  95 / 100 -> 100 / 100
        - files changed: ScatScout.java
        - format.prompt: fail -> pass

      Ada Quill (2)  90 / 100 -> 102 / 100
        - adjustment removed: -10, One day late.
        - adjustment added: +2, A fine log.

      Ada Quill (3)  held -> 100 / 100
        - no longer held; the reason was: No JDK was found.

      Ada Quill (4)  100 / 100 -> held
        - now held: The archive is damaged.

      Ada Quill (5)  100 / 100 -> 105 / 105
      Ada Quill (6)  100 / 100 -> 105 / 105
        - win: now worth 20 points, not 15
    "
  `);
});
