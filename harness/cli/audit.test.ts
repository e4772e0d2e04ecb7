import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playgrade } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";

const LEAP = `#include <stdio.h>
int main(void) {
  int year, leap;
  scanf("%d", &year);
  leap = year % 4 == 0;
  if (year % 100 == 0)
    leap = year % 400 == 0;
  puts(leap ? "leap" : "common");
}
`;
const caseFor = (year) => `  - { name: y${year}, input: [${year}] }\n`;

function assignment(path, text, cases) {
  const cwd = folderWith({ [path]: text, "a.yaml": `reference: ${path}\ncases:\n${cases}` });
  const run = (...args) => playgrade(["audit", "a.yaml", ...args], { cwd });
  return {
    run,
    json: async () => JSON.parse((await run("--json")).stdout),
    add: (more) => appendFileSync(join(cwd, "a.yaml"), more),
  };
}

test("the century rule is named until 1900 and 2000 are among the cases", async () => {
  const { json, add } = assignment("leap.c", LEAP, caseFor(2023) + caseFor(2024));
  const weak = await json();
  expect([...new Set(weak.missed.map(({ line }) => line))]).toEqual([6, 7]);
  expect(weak.missed).toContainEqual(
    expect.objectContaining({ file: "leap.c", change: expect.stringContaining("% 401") }),
  );
  expect(weak.unrun).toEqual([{ file: "leap.c", line: 7 }]);

  add(caseFor(1900) + caseFor(2000));
  const strong = await json();
  expect(strong).toMatchObject({ missed: [], unrun: [] });
  expect(strong.alike.map(({ change }) => change).join()).toContain("% 4 <= 0");
});

test("an assignment with no solution is refused", async () => {
  expect(await playgrade(["audit", "scat-scout"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("reference"),
  });
});

describe("audit", { tags: ["slow"] }, () => {
  test("the cases that it prints, pasted in, catch what was missed", async () => {
    const text =
      'n = int(input())\nif n >= 90:\n    print("A")\nelif n >= 50:\n    print("B")\nelse:\n    print("F")\n';
    const { run, json, add } = assignment(
      "mark.py",
      text,
      "  - { name: top, input: [97] }\n  - { name: low, input: [20] }\n  - { name: one, input: [70] }\n",
    );
    const { stdout } = await run();
    expect(stdout).toContain("mark.py, line 2");
    add(stdout.match(/^ {2}- \{ name.*\n/gm).join(""));
    expect((await json()).missed).toEqual([]);
  });

  test("a test whose branch no game takes is missed, also where both share a line", async () => {
    const text = "n = int(input())\nif n >= 1000: n *= 2\nprint(n)\n";
    const { missed, unrun } = await assignment(
      "a.py",
      text,
      "  - { name: small, input: [{ int: [1, 9] }] }\n",
    ).json();
    expect(missed.map(({ change }) => change).join()).toContain("if False");
    expect(unrun).toEqual([{ file: "a.py", line: 2 }]);
  });

  test("with chance, a change of the odds alone is missed and a wrong rule is not", async () => {
    const text =
      'import random\ninput("Ready?")\nroll = random.randint(1, 6)\nprint(roll, "wins" if roll > 4 else "loses")\nif random.random() < 0.5:\n    print("Again")\n';
    const { missed } = await assignment(
      "die.py",
      text,
      "  - { name: rolls, input: [y], count: 20 }\n",
    ).json();
    expect(new Set(missed.map(({ line }) => line))).toEqual(new Set([5]));
  });
});
