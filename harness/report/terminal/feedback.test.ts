import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { SubmissionResult } from "../../model/results.js";
import type { Evidence, Exhibit } from "../../model/verdict.js";
import { FAULTS, failed, graded, held, resultsOf, uncompiled } from "../../testing/results.js";
import { renderFeedback } from "./feedback.js";

const course = resultsOf();
const plain = (result: SubmissionResult, path?: string): string =>
  renderFeedback(result, course, { color: false, path });
const showing = (changes: Partial<Evidence>): string =>
  plain(graded({ counts: failed({ ...FAULTS.counts, ...changes }) }));
const changed = (expected: string, actual: string, at: number): string =>
  showing({ exhibit: { kind: "lines", rows: [{ kind: "changed", expected, actual, at }] } });
const faulty = graded(
  {
    "format.prompt": failed(FAULTS.prompt),
    "format.messages": { status: "blocked", reason: "No game got as far as an ending." },
    seed: failed(FAULTS.seed),
    counts: failed(FAULTS.counts),
  },
  {
    notes: ["ScatScout-1.java was built as ScatScout.java."],
    adjustments: [{ points: -10, comment: "One day late." }],
  },
);
const wide = Array<string>(12).fill(".".repeat(26));
const long = graded({
  counts: failed({
    ...FAULTS.counts,
    input: Array.from({ length: 100 }, (_, line) => (line % 3 ? `${line % 10} 4` : "1")),
    shortenedFrom: 130,
    exhibit: {
      kind: "boards",
      expected: wide,
      actual: wide.with(11, `${".".repeat(25)}$`),
      wrong: [[11, 25]],
    },
  }),
});

test.each([
  ["right", graded()],
  ["faulty", faulty],
  ["long-game", long],
  ["uncompiled", uncompiled()],
  ["held", held("No JDK was found.")],
])("feedback for a %s submission", async (name, result) => {
  await expect(plain(result)).toMatchFileSnapshot(`golden/${name}.txt`);
  expect(stripVTControlCharacters(renderFeedback(result, course, { color: true }))).toBe(plain(result));
});

test("boards of every size fit the page side by side, with the wrong cell marked in both", () => {
  const size = fc.integer({ min: 1, max: 26 });
  fc.assert(
    fc.property(size, size, fc.nat(), (rows, columns, cell) => {
      const board = Array<string>(rows).fill("#".repeat(columns));
      const exhibit: Exhibit = {
        kind: "boards",
        expected: board,
        actual: board,
        wrong: [[cell % rows, cell % columns]],
      };
      const lines = showing({ exhibit }).split("\n");
      expect(lines.filter((line) => line.length > 80)).toEqual([]);
      expect(lines.filter((line) => line.split("#").length - 1 === 2 * columns)).toHaveLength(rows);
      expect(lines.filter((line) => /\[#\].*\[#\]|\^.*\^/.test(line))).toHaveLength(1);
    }),
  );
});

test("the caret is under the first difference, wherever in a long line that is", () => {
  fc.assert(
    fc.property(fc.nat(300), fc.nat(300), fc.nat(300), (before, after, otherAfter) => {
      const line = (middle: string, rest: number): string => "a".repeat(before) + middle + "b".repeat(rest);
      const lines = changed(line("X", after), line("Y", otherAfter), before).split("\n");
      const [expected = "", yours = "", caret = ""] = lines.slice(
        lines.findIndex((text) => text.startsWith("  expected")),
      );
      expect([expected.indexOf("X"), yours.indexOf("Y")]).toEqual([caret.indexOf("^"), caret.indexOf("^")]);
      expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
    }),
  );
});

test.each([
  ["Go:", "Go: ", 3, "Go:·", "expected the end of the line, found a space"],
  ["a b", "a\u00a0b", 1, "a<U+00A0>b", "expected a space, found <U+00A0>"],
  ["a b", "a\tb", 1, "a<tab>b", "found a tab"],
  ["can't", "can’t", 3, "can’t", 'found "’" (U+2019)'],
  ["😀", "😁", 1, "😁", 'found "😁" (U+1F601)'],
])("%j against %j shows what differs", (expected, actual, at, drawn, remark) => {
  expect(changed(expected, actual, at)).toContain(`yours     ${drawn}\n`);
  expect(changed(expected, actual, at)).toContain(remark);
});

test("only a lone integer is a seed", () => {
  expect(showing({ args: ["-7"] })).toMatch(/Seed: +-7\n/);
  expect(showing({ args: ["7", "a b"] })).toMatch(/Arguments: 7 "a b"\n/);
  expect(showing({ args: [] })).toMatch(/Arguments: none\n/);
});

test("a game shaped by the program's own randomness is given as a replay", () => {
  const result = graded({ seed: failed({ ...FAULTS.seed, entropy: 0 }) });
  expect(plain(result, "my work/A.java")).toContain('playgrade replay scat-scout "my work/A.java" seed\n');
  expect(plain(result)).not.toContain("java ScatScout 7");
});

test("both games of a comparison can be tried", () => {
  expect(showing({ comparedWith: { args: ["8"], input: ["0 0"] } })).toMatch(
    /java ScatScout 123.*java ScatScout 8/s,
  );
});

test("every failed part is explained", () => {
  const result = graded({ "format.intro": failed(FAULTS.prompt), "format.prompt": failed(FAULTS.prompt) });
  expect(plain(result).match(/^FAIL {2}\S+/gm)).toEqual(["FAIL  format.intro", "FAIL  format.prompt"]);
});
