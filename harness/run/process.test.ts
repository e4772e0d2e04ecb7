import { describe, expect, test } from "vitest";
import { build, programOf } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const C = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n";
const LANGUAGES = [
  {
    tool: "python3",
    file: "game.py",
    doubles: [
      'import sys\nwhile True:\n    print("?", end="")\n    print(int(sys.stdin.readline()) * 2)',
      'import time\nf = open("/dev/stdin")\nwhile True:\n    time.sleep(9)\n    print("?", end="")\n    print(int(f.readline()) * 2)',
    ],
    chance:
      "import random, time\nprint(random.random(), random.Random().random(), time.time(), set('abcdef'))",
    sums: "import sys\nprint(sum(map(int, sys.stdin.read().split())), sys.argv[1], open('data.txt').read())\nexit(3)",
    crash: ["def f():\n    return [][0]\nf()", "IndexError: list index out of range", 2],
  },
  {
    tool: "gcc",
    file: "game.c",
    doubles: [
      `${C}int main() { int n; for (;;) { sleep(9); printf("?"); scanf("%d", &n); printf("%d\\n", 2 * n); } }`,
    ],
    chance: `${C}int main() { srand(time(0) ^ getpid()); printf("%d", rand()); }`,
    sums: `${C}int main(int c, char **v) { int n, s = 0; char w[9]; while (scanf("%d", &n) == 1) s += n; fscanf(fopen("data.txt", "r"), "%s", w); printf("%d %s %s\\n", s, v[1], w); return 3; }`,
    crash: ["int main() { return *(volatile int *)0; }", "a segmentation fault"],
  },
  {
    tool: "g++",
    file: "game.cpp",
    doubles: [
      '#include <iostream>\nint main() { std::ios::sync_with_stdio(false); for (int n; std::cout << "?", std::cin >> n;) std::cout << 2 * n << "\\n"; }',
    ],
    chance: '#include <cstdio>\n#include <random>\nint main() { printf("%u", std::random_device()()); }',
  },
  {
    tool: "node",
    file: "game.js",
    doubles: [
      'import { createInterface } from "node:readline/promises";\nconst r = createInterface(process.stdin, process.stdout);\nfor (;;) { await new Promise((go) => setTimeout(go, 9000)); console.log(String(2 * (await r.question("?")))); }',
      'const fs = require("fs"), b = Buffer.alloc(9);\nfor (;;) { fs.writeSync(1, "?"); console.log(String(2 * b.toString("utf8", 0, fs.readSync(0, b)))); }',
    ],
    chance: "console.log(Math.random(), Date.now())",
    sums: 'const read = (f) => require("fs").readFileSync(f, "utf8");\nconsole.log(String(read("/dev/stdin").split("\\n").reduce((s, n) => s + +n, 0)), process.argv[2], read("data.txt")); process.exitCode = 3;',
    crash: ["function f() {\n  return null.x;\n}\nf();", "TypeError", 2],
  },
];

describe.each(LANGUAGES)("$file", ({ tool, file, doubles, chance, sums, crash }) => {
  const it = test.skipIf(lacks(tool) || process.platform !== "linux");

  it.each(
    doubles.flatMap((text) => [
      [text, "preferred"],
      [text, "off"],
    ]),
  )("is played turn by turn (%#)", async (text, sandbox) => {
    const input = Array.from({ length: 40 }, (_, n) => String(n));
    const program = await programOf({ [file]: text }, { sandbox });
    for (const { turns, ending } of await program.play([1, 2, 3].map(() => ({ args: [], input })))) {
      expect(turns).toEqual(["?", ...input.map((n) => `${2 * n}\n?`)]);
      expect(ending).toEqual({ kind: "waiting" });
    }
  });

  it("repeats for one entropy and differs for another", async () => {
    const [a, b, c] = (
      await (
        await programOf({ [file]: chance })
      ).play([1, 1, 2].map((entropy) => ({ args: [], input: [], entropy })))
    ).map(({ turns }) => turns[0]);
    expect([a === b, a === c]).toEqual([true, false]);
  });

  if (sums) {
    it("gets the end of input, its data files, and its arguments as they are", async () => {
      const game = (word) => ({
        args: ["$(echo x) 'y"],
        input: ["1", "2"],
        closeInput: true,
        files: [{ path: "data.txt", base64: btoa(word) }],
      });
      const transcripts = await (await programOf({ [file]: sums })).play([game("a"), game("b")]);
      expect(transcripts).toMatchObject(
        ["a", "b"].map((word) => ({
          turns: ["", "", `3 $(echo x) 'y ${word}\n`],
          ending: { kind: "exited" },
        })),
      );
    });

    it("has its crash reported", async () => {
      const [{ ending }] = await (await programOf({ [file]: crash[0] })).play([{ args: [], input: [] }]);
      expect(ending.error).toContain(crash[1]);
      expect(ending.trace[0]?.line).toBe(crash[2]);
    });
  }
});

test.skipIf(lacks("gcc"))(
  "C builds from several files, and its errors point at the student's line",
  async () => {
    const files = {
      "main.c": '#include "two.h"\nint main() { return two(); }',
      "two.h": "int two();",
      "two.c": `${C}int two() { puts("2"); }`,
      "test.c": "int main() {}",
    };
    expect((await (await programOf(files)).play([{ args: [], input: [] }]))[0].turns).toEqual(["2\n"]);
    expect(await build({ "a b.c": "int main() {\n  return y;\n}" })).toMatchObject({
      places: [{ file: "a b.c", line: 2, column: 10 }],
    });
  },
);

test.skipIf(lacks("python3"))("Python starts from the file that imports the others", async () => {
  const built = await build({
    "board.py": "def show():\n    print(input())\n# a longer file",
    "run.py": "import board\nboard.show()",
  });
  expect(built.command).toBe("python3 run.py");
  expect((await built.program.play([{ args: [], input: ["x"] }]))[0].turns).toEqual(["", "x\n"]);
});
