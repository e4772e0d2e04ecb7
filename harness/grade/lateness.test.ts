import { expect, test } from "vitest";
import { deadlineFrom } from "../assignments/file/deadline.js";
import { attemptToGrade, deadlineWarnings, withLateness } from "./lateness.js";

const PER_DAY = { percent: 0, percentPerDay: 10 };
const deadline = (late) =>
  deadlineFrom(
    { at: "2031-02-03 23:59", zone: "America/Los_Angeles", late, extensions: { AQuill: "2031-02-05" } },
    () => expect.unreachable(),
  );
const result = (more) => ({
  id: "1",
  students: [],
  status: "graded",
  score: 80,
  maxScore: 100,
  adjustments: [],
  notes: [],
  attention: [],
  ...more,
});
const extended = { students: [{ username: "bo" }, { username: "aquill" }] };

test.each([
  [PER_DAY, { submittedAt: "2031-02-03T23:59:40" }, 80],
  [PER_DAY, { submittedAt: "2031-02-04T07:59:00Z" }, 80],
  [PER_DAY, { submittedAt: "2031-02-04T08:00:00Z" }, 70],
  [PER_DAY, { submittedAt: "2031-02-05T00:30:00" }, 60],
  [PER_DAY, { submittedAt: "2031-03-05T00:30:00" }, 0],
  [PER_DAY, { submittedAt: "2031-02-05T22:00:00", ...extended }, 80],
  ["refuse", { submittedAt: "2031-02-04T00:00:01" }, 0],
  ["refuse", {}, 80],
])("%j on %j leaves %i", (late, identity, score) => {
  expect(withLateness(result(identity), deadline(late)).score).toBe(score);
});

test.each([
  [{ percent: 25, percentPerDay: 0 }, {}, 55],
  [PER_DAY, {}, 70],
  [PER_DAY, extended, 80],
  ["refuse", extended, 80],
])("a late mark with no time, under %j, is said to be one", (late, identity, score) => {
  expect(withLateness(result({ markedLate: true, ...identity }), deadline(late))).toMatchObject({
    score,
    attention: [expect.stringContaining("gives no time")],
    // The instructor may take off more by hand, so the student is told only what was taken.
    notes: [],
  });
});

test("a date that could not be read is flagged", () => {
  expect(withLateness(result({ system: "brightspace" }), deadline(PER_DAY)).attention).toEqual([
    expect.stringContaining("could not be read"),
  ]);
});

test("where late work is refused, the last attempt that was on time counts", () => {
  const attempt = (submittedAt) => ({ identity: result({ submittedAt }) });
  const submission = {
    ...attempt("2031-02-05T10:00"),
    earlier: ["2031-02-04T10:00", "2031-02-03T10:00", "2031-02-01T10:00"].map(attempt),
  };
  expect(attemptToGrade(submission, deadline("refuse")).identity.submittedAt).toBe("2031-02-03T10:00");
  expect(attemptToGrade(submission, deadline(PER_DAY))).toBe(submission);
});

test("the instructor hears of a deadline or an extension that could not be applied", () => {
  expect(deadlineWarnings([result({ system: "moodle" })], deadline("refuse"))).toEqual([
    expect.stringContaining("not applied"),
    expect.stringContaining("AQuill"),
  ]);
});
