import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FAULTS, failed, graded } from "../testing/results.js";
import { similarPairs } from "./pairs.js";

const sample = (name) => readFileSync(`submissions/scat-scout/${name}/ScatScout.java`, "utf8");
const student = (id, text, path = "A.java", more = {}) =>
  graded({}, { id, name: id, students: [{ username: id }], sources: [{ path, text }], ...more });
const pairsIn = (results, given = []) => similarPairs(results, ({ sources }) => sources, given);

const AREA =
  "def area(w, h):\n    if w < 0 or h < 0:\n        raise ValueError('no')\n    return w * h + 0 * (w - h)\n";
const MEAN =
  "def mean(xs):\n    t = 0\n    for x in xs:\n        t = t + x * 1.0\n    return t / max(1, len(xs))\n";

test("names, layout, comments and the order of functions hide nothing", () => {
  const copy = `# Mine\n${MEAN.replaceAll("xs", "values")}\n\n${AREA.replaceAll(/\bw\b/g, "wide").replaceAll(" * ", "*")}`;
  const [pair, ...rest] = pairsIn([
    student("a", AREA + MEAN, "a.py"),
    student("b", copy, "b.py"),
    student("c", "print(sum(int(n) for n in input().split()))", "c.py"),
  ]);
  expect(rest).toEqual([]);
  expect(pair.ids).toEqual(["a", "b"]);
  expect(pair.score).toBeGreaterThan(0.95);
  expect(
    pair.matches.map((both) => both.map(({ firstLine, lastLine }) => `${firstLine}-${lastLine}`)),
  ).toEqual([
    ["1-4", "9-12"],
    ["5-9", "2-6"],
  ]);
});

test("given code, and what much of the class has, are left out", () => {
  const text = sample("own-yard");
  expect(pairsIn([student("a", text), student("b", text)], [{ path: "A.java", text }])).toEqual([]);
  expect(pairsIn([..."abcdefgh"].map((id) => student(id, text)))).toEqual([]);
});

test("a group is never paired with itself", () => {
  const text = sample("own-yard");
  const both = { students: [{ username: "a" }, { username: "b" }] };
  expect(pairsIn([student("a", text, "A.java", both), student("b", text)])).toEqual([]);
  const members = ["Team 1-Ada", "Team 1-Ben"].map((name) =>
    student(name, text, "A.java", { system: "moodle" }),
  );
  expect(pairsIn(members)).toEqual([]);
});

test("a rare fault and a rare comment are told with the pair", () => {
  const { criteria } = graded({ counts: failed(FAULTS.counts) });
  const text = `${AREA}# teh area of the box`;
  const [{ shared }] = pairsIn(["a", "b"].map((id) => student(id, text, "a.py", { criteria })));
  expect(shared.map(({ what }) => what)).toEqual([
    `The fault "${FAULTS.counts.kind}" in counts`,
    "# teh area of the box",
  ]);
});
