// @module-tag slow
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../model/assets.js";
import { playgrade, resultsIn } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { sampleText } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";
import { zipOf } from "../testing/zips.js";

const read = (path) => readFileSync(join(PACKAGE_ROOT, path), "utf8");
const right = sampleText("scat-scout", "own-yard");

/** Runs the page's commands in order, and gives each one's exit code. */
async function follow(page, cwd) {
  const results = [];
  const blocks = read(page)
    .match(/^```sh$[^`]*/gm)
    .join("");
  for (const [, line] of blocks.matchAll(/^playgrade (.*?)(?: +#.*)?$/gm)) {
    const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    results.push(`${args[0]} ${(await playgrade(args, { cwd, input: "" })).exitCode}`);
  }
  return results;
}

test("the student's guide", async () => {
  const cwd = folderWith({ sampleOutput: read("transcripts/scat-scout/seed-123-handout.expected.txt") });
  expect(await follow("docs/students.md", cwd)).toEqual([
    "doctor 0",
    "play 0",
    "starter 0",
    "check 1",
    "replay 0",
    "verify 0",
  ]);
});

test.skipIf(lacks("bwrap"))("the instructor's guide", async () => {
  const cwd = folderWith({
    "submissions.zip": await zipOf({
      "quillada_4411_90210_ScatScout-1.java": sampleText("scat-scout", "prompt-typo"),
    }),
    "export.csv":
      'Student,ID,Section,Scat Scout (8802)\n    Points Possible,,,20.00\n"Quill, Ada",4411,Lab A,\n',
    "course-solution/ScatScout.java": right,
  });
  expect(await follow("docs/instructors.md", cwd)).toEqual([
    "doctor 0",
    "grade 0",
    "adjust 0",
    "init 0",
    "pack 0",
    "check 0",
    "gradescope 0",
  ]);
  expect(resultsIn(join(cwd, "out")).submissions[0].score).toBe(100);
  expect(readFileSync(join(cwd, "out/gradebook.csv"), "utf8")).toMatch(/4411,Lab A,20/);
  expect(existsSync(join(cwd, "autograder.zip"))).toBe(true);
});
