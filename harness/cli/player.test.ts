// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../model/assets.js";
import { playgrade } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { graded } from "../testing/grading.js";
import { lacks } from "../testing/tools.js";

const read = (path) => readFileSync(join(PACKAGE_ROOT, "docs", path), "utf8");
const [YAML, PLAYER, QUIZ] = ["assignment.yaml", "quiz.mjs", "solution/quiz.py"].map((path) =>
  read(`examples/quiz/${path}`),
);
const COURSE = { "a.yaml": YAML, "quiz.mjs": PLAYER, "solution/quiz.py": QUIZ };
const UNCOUNTED = QUIZ.replace("score += 1", "score = 1");

describe.skipIf(lacks("python3"))("a case with a player", () => {
  test("the manual's quiz passes another way of drawing, and fails a score that only right answers show", async () => {
    const swapped = QUIZ.replace("a, b = ", "b, a = ");
    const results = await graded(COURSE, ...[QUIZ, swapped, UNCOUNTED].map((text) => ({ "quiz.py": text })));
    expect(results.map(({ score }) => score)).toEqual([1, 1, 0]);
    for (const text of [YAML, PLAYER]) expect(read("assignments.md")).toContain(text);
  });

  test("a program whose words the player cannot read loses only its wording", async () => {
    const [result] = await graded(COURSE, { "quiz.py": QUIZ.replace("{a} + {b}?", "{a} plus {b}?") });
    expect(result.score).toBe(0.9);
  });

  test.each([
    [
      "export default ({ last }) =>\n  last.match(/times/)[0];",
      /"What is .*the player failed at quiz.mjs:2 with TypeError/,
    ],
    ["export default () => {};", /"What is .*for which quiz.mjs has nothing/],
    ["export default () => { for (;;); };", /quiz.mjs did not return within 5 seconds/],
    ["export default (", /a.yaml.*The player failed at quiz.mjs/s],
  ])("%j is reported before anyone is graded", async (player, message) => {
    await expect(graded({ ...COURSE, "quiz.mjs": player })).rejects.toThrow(message);
  });

  test("a pack has the public case's player, and Gradescope's has the hidden one's too", async () => {
    const cwd = folderWith({
      ...COURSE,
      "a.yaml": `${YAML}  - { name: unseen, player: zero.mjs, hidden: true, count: 3 }\n`,
      "zero.mjs": "export default () => 0;",
    });
    const home = folderWith({ "submission/quiz.py": QUIZ, "results/.keep": "" });
    await playgrade(["pack", "a.yaml", "--out", join(home, "quiz.pack.json")], { cwd });
    expect(Object.keys(JSON.parse(readFileSync(join(home, "quiz.pack.json"))).data)).toEqual(["quiz.mjs"]);
    expect((await playgrade(["check", "quiz.pack.json", "submission"], { cwd: home })).stdout).toMatch(
      /1 \/ 1.*also plays hidden cases/s,
    );

    await playgrade(["gradescope", "a.yaml", "--out", join(home, "g.zip")], { cwd });
    await execa("python3", ["-m", "zipfile", "-e", "g.zip", "g"], { cwd: home });
    await playgrade(["gradescope-run", "g/assignment/quiz.pack.json", "."], { cwd: home });
    expect(JSON.parse(readFileSync(join(home, "results/results.json"))).score).toBe(2);
  });
});
