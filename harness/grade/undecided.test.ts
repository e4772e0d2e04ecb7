import { expect, test } from "vitest";
import { examine } from "../judge/examine.js";
import { forStudent } from "../model/results.js";
import { findingsMarkup, studentPage } from "../report/html/student-page.js";
import { junitXml } from "../report/junit.js";
import { renderFeedback } from "../report/terminal/feedback.js";
import { inProcess } from "../testing/in-process.js";
import { resultsOf } from "../testing/results.js";
import { gradedResult } from "./score.js";
import { bestOf } from "./trials.js";

const course = { ...resultsOf(), hasOwnGames: true };
const criteria = [
  { id: "open", rule: "", points: 6 },
  { id: "secret", rule: "", points: 3, hidden: true },
  { id: "plain", rule: "", points: 1 },
];
const program = inProcess(function* () {
  return `You said ${yield "Word? "}`;
});

/** The outcome of one game for each criterion, about which the referee concludes this. */
function outcomeOf(conclude) {
  const explore = async (session) => ({
    review: () => ({ faults: [], saw: [] }),
    ...conclude(
      await session.play(criteria.map(({ id }) => ({ args: [], input: [`${id}-word`], entropy: 7 }))),
    ),
  });
  return examine({ criteria, explore }, { program, sources: [], language: "c" }, { games: 3, seed: 1 });
}
const resultOf = (outcome) =>
  gradedResult(
    { id: "ada", name: "Ada", system: "folder", students: [] },
    criteria,
    { points: {}, required: [] },
    { sources: [], others: [], notes: [] },
    { ...outcome, notes: [] },
  );
const unexplained = (played) => ({
  unexplained: ["open", "secret"].map((criterion, n) => ({
    criterion,
    reason: `No draws gave ${criterion}.`,
    transcript: played[n],
    turn: 1,
  })),
});

test("a game that could not be explained holds the submission and is shown, a hidden one to the instructor alone", async () => {
  const result = resultOf(await outcomeOf(unexplained));
  expect(result).toMatchObject({ status: "held", score: null, criteria: [] });
  expect(result.attention).toEqual(["Its other criteria come to: plain 1 / 1."]);
  for (const text of [
    renderFeedback(result, course, { color: false }),
    studentPage(result, course),
    junitXml(result, course),
  ]) {
    expect(text).toMatch(/No draws gave open\..*open --entropy=7 --type=open-word/s);
    expect(text).not.toContain("secret");
  }
  expect(JSON.stringify(forStudent(result))).not.toContain("secret");
  expect(JSON.stringify(findingsMarkup(result, course))).toContain("You said secret-word");
});

test("a file that could not be explained is not passed over for a less likely one that fails", async () => {
  const [open, right] = [await outcomeOf(unexplained), await outcomeOf(() => ({}))];
  const wrong = { ...right, verdicts: { ...right.verdicts, open: { status: "fail" } } };
  const best = (...results) => bestOf(results.map((result) => ({ entry: "", result }))).result;
  expect(best(open, wrong)).toBe(open);
  expect(best(open, right)).toBe(right);
});
