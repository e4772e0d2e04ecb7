// @module-tag slow
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../model/assets.js";
import { MAIN, playgrade, resultsIn, SANDBOX_IF_ANY } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { sampleText } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const SUM = (op) =>
  `#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a ${op} b); }`;
const CASES =
  "name: sum\nseed: private\nreference: s.c\ncases: [{ name: any, input: [{ int: [5, 99] }, { int: [5, 99] }] }]";

const TOSSES = `import random\nprint("heads:", sum(random.random() < 0.5 for _ in range(700)))`;
const ECHO = 'print("You said", input(), open("end.txt").read())';

test.skipIf(lacks("gcc", "python3")).each([
  [
    "a plain case",
    { "a.yaml": CASES, "s.c": SUM("+") },
    { "sum.c": SUM("*") },
    /^gcc sum.c -lm\n +\.\/a.out$/,
  ],
  [
    "supplied code",
    { "a.yaml": `${CASES}\nsupply: [op.h]`, "s.c": SUM("+"), "op.h": "#define OP *" },
    { "sum.c": `#include "op.h"\n${SUM("OP")}` },
    /^playgrade replay sum.pack.json sum.c any /,
  ],
  [
    "a private seed and the program's own chance",
    { "a.yaml": "extends: scat-scout\nseed: private\ngames: 40" },
    { "ScatScout.java": sampleText("scat-scout", "unseeded-four-neighbours") },
    /^playgrade replay scat-scout ScatScout.java /,
  ],
  [
    "700 draws",
    {
      "a.yaml": "name: sum\nreference: s.py\ncompare: { tolerance: 700 }\ncases: [{ name: any, count: 2 }]",
      "s.py": TOSSES,
    },
    { "sum.py": TOSSES.replace("heads", "Heads") },
    /^playgrade replay sum.pack.json sum.py any --entropy=\d+$/,
  ],
  [
    "a long line, and a slip in the wording of a case that has its own file",
    {
      "a.yaml":
        "name: sum\nseed: private\nreference: s.py\ncases: [{ name: any, count: 9, files: end.txt, input: [{ word: [300, 300] }] }]",
      "s.py": ECHO,
      "end.txt": "today",
    },
    { "sum.py": ECHO.replace("You", "you") },
    /^playgrade replay sum.pack.json sum.py any --game$/,
  ],
])(
  "with %s, the feedback's command shows the game from the student's folder",
  async (_, course, own, form) => {
    const handedIn = Object.entries(own).map(([path, text]) => [`class/ada/${path}`, text]);
    const cwd = folderWith({ ...course, ...Object.fromEntries(handedIn) });
    const home = folderWith(own);
    await playgrade(["grade", "a.yaml", "class", "--out", "out", ...SANDBOX_IF_ANY], { cwd });
    await playgrade(["pack", "a.yaml", "--out", join(home, "sum.pack.json")], { cwd });
    const feedback = readFileSync(join(cwd, "out/feedback/ada.txt"), "utf8");
    const [, command] = /Try it: +(?:Windows:[^:]*macOS, Linux:\s+)?(.*(?:\n +\.\/.*)?)/.exec(feedback);
    const [, pasted] = /paste this code.*?Enter\.\n(.*?)\n\n/s.exec(feedback) ?? [];
    const { evidence } = resultsIn(join(cwd, "out")).submissions[0].criteria.find((each) => each.evidence);
    const script = `playgrade() { "${process.execPath}" "${MAIN}" "$@"; }; ${command}`;
    const { stdout } = await execa("bash", ["-c", script], {
      cwd: home,
      input: pasted ?? evidence.input.join("\n"),
    });
    expect(command).toMatch(form);
    expect(stdout).toContain(evidence.steps.at(-1).output.trim());
  },
);

test("a module's pack is all that a student needs", async () => {
  const [course, home] = [folderWith(), folderWith()];
  cpSync(join(PACKAGE_ROOT, "docs/examples/tic-tac-toe"), course, { recursive: true });
  await playgrade(["pack", "assignment.yaml", "--out", join(home, "t.pack.json")], { cwd: course });
  expect(
    (await playgrade(["check", "t.pack.json", join(course, "solution")], { cwd: home })).stdout,
  ).toContain("50 / 50");
});
