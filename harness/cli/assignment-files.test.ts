// @module-tag slow
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { lost, playgrade, resultsIn, SANDBOX_IF_ANY } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { javaMain, sampleText } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const SUM = `name: sum
reference: solution        # a file or folder, relative to this file
cases:
  - { name: plain, input: ["1", "2", "0"], points: 6 }
  - { name: negative, args: ["7"], input: ["4", "-1", "0"], points: 4 }
`;
const java = (until) =>
  javaMain(`int sum = args.length > 0 ? Integer.parseInt(args[0]) : 0; var in = new Scanner(System.in);
    for (int n; (n = in.nextInt()) ${until} 0; ) System.out.println("Sum: " + (sum += n));`)["Main.java"];
const python = (until) =>
  `import sys\ns = int(sys.argv[1]) if sys.argv[1:] else 0\nwhile (n := int(input())) ${until} 0:\n    s += n\n    print("Sum:", s)`;
const c = (until) =>
  `#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { int n, s = c > 1 ? atoi(v[1]) : 0; while (scanf("%d", &n), n ${until} 0) printf("Sum: %d\\n", s += n); }`;
const checked = async (cwd, assignment, path) =>
  JSON.parse((await playgrade(["check", assignment, path, "--json"], { cwd })).stdout).submissions[0];
const allTextIn = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");

test.skipIf(lacks("python3", "gcc"))(
  "cases grade Java, Python and C, and failing only the second gives 6 of 10",
  async () => {
    const submissions = Object.entries({ java, py: python, c }).flatMap(([extension, make]) => [
      [`class/${extension}-right/sum.${extension}`, make("!=")],
      [`class/${extension}-stops/sum.${extension}`, make(">")],
    ]);
    const cwd = folderWith({
      "sum.yaml": `\ufeff${SUM.replaceAll("\n", "\r\n")}`,
      "solution/sum.py": python("!="),
      ...Object.fromEntries(submissions),
    });
    await playgrade(["grade", "sum.yaml", "class", "--out", "out", ...SANDBOX_IF_ANY], { cwd });
    const { submissions: results } = resultsIn(join(cwd, "out"));
    expect(results.map(({ score, maxScore }) => `${score}/${maxScore}`)).toEqual([
      "10/10",
      "6/10",
      "10/10",
      "6/10",
      "10/10",
      "6/10",
    ]);
    expect(results[1].criteria[1].evidence).toMatchObject({ args: ["7"], input: ["4", "-1"] });
  },
);

test("init writes a guessing game that is graded from its solution", async () => {
  const cwd = folderWith();
  await playgrade(["init"], { cwd });
  expect((await checked(cwd, "assignment.yaml", "solution")).score).toBe(10);
  const solution = readFileSync(join(cwd, "solution/Guess.java"), "utf8");
  writeFileSync(join(cwd, "Guess.java"), solution.replace("nextInt(20)", "nextInt(19)"));
  expect((await checked(cwd, "assignment.yaml", "Guess.java")).criteria[0].evidence.summary).toContain(
    "never printed",
  );
  expect(JSON.parse(readFileSync(join(cwd, "assignment.schema.json"), "utf8")).anyOf).toHaveLength(4);
  expect((await playgrade(["play", "assignment.yaml"], { cwd, input: "0\n" })).stdout).toContain(
    "Your guess? Too low.\n",
  );
});

test("a generated failure is shrunk by its recipe", async () => {
  const cwd = folderWith({
    "a.yaml":
      "reference: s/Main.java\ncases: [{ name: any, input: [{ repeat: [0, 8], of: { int: [1, 99] } }, 0] }]",
    "s/Main.java": java("!="),
    "Main.java": java("!=").replace("+= n", "+= Math.min(n, 50)"),
  });
  expect((await checked(cwd, "a.yaml", "Main.java")).criteria[0].evidence.input).toEqual(["51"]);
});

test("nothing of a hidden case, the private seed or the solution reaches a student", async () => {
  const reads = (path) =>
    javaMain(
      `/* ${path} */ System.out.println(new Scanner(new File("word.txt")).next() + new Scanner(System.in).next());`,
    )["Main.java"];
  const spy = javaMain(
    'for (File file : new File(".").listFiles(File::isFile)) new FileInputStream(file).transferTo(System.out); System.out.println(new Scanner(System.in).next());',
  );
  const cwd = folderWith({
    "a.yaml": `name: echo\nreference: Solution.java\nseed: SECRET-seed\npoints: { SECRET-name: 3 }\ncases:
  - { name: open, input: [007], files: [public/word.txt] }
  - { name: SECRET-name, input: [SECRET-input], args: [SECRET-arg], files: [SECRET-folder/word.txt], hidden: true }`,
    ...{
      "public/word.txt": "open",
      "SECRET-folder/word.txt": "SECRET-data",
      "Solution.java": reads("SECRET-code"),
    },
    ...{
      "class/right/Main.java": reads(""),
      "class/spy/Main.java": spy["Main.java"].replace("println(new", 'println("!" + new'),
    },
  });
  await playgrade(["grade", "a.yaml", "class", "--out", "out", ...SANDBOX_IF_ANY], { cwd });
  await playgrade(["pack", "a.yaml"], { cwd });
  await playgrade(["transcripts", "a.yaml", "--out", "shown"], { cwd });
  expect(resultsIn(join(cwd, "out")).submissions.map(({ score }) => score)).toEqual([4, 0]);
  expect(readFileSync(join(cwd, "out/results.json"), "utf8")).toContain("SECRET-data");
  const pack = readFileSync(join(cwd, "echo.pack.json"), "utf8");
  const given = [
    pack,
    ...["out/feedback", "out/students", "shown"].map((folder) => allTextIn(join(cwd, folder))),
  ].join("\n");
  expect(given).toContain("open007");
  expect(given).not.toMatch(new RegExp(`SECRET|${btoa("SECRET")}`));

  const home = folderWith({ "echo.pack.json": pack, "Main.java": reads("") });
  expect(await checked(home, "echo.pack.json", "Main.java")).toMatchObject({ score: 1, maxScore: 1 });
});

test.each([
  ["System.out.println(1 / args.length);", /"plain".*crashed with ArithmeticException.* at Main.java:4/],
  ["for (;;);", /"plain".*endless loop/],
  ["System.out.println(System.nanoTime());", /answered differently on two runs/],
  ["int x", /The solution does not build/],
])("a solution with %s is reported before anyone is graded", async (body, message) => {
  const cwd = folderWith({
    "sum.yaml": `${SUM}limits: { turnSeconds: 0.5 }`,
    "solution/Main.java": javaMain(body)["Main.java"],
    "class/a.java": java("!="),
  });
  const { exitCode, stderr } = await playgrade(
    ["grade", "sum.yaml", "class", "--out", "out", ...SANDBOX_IF_ANY],
    { cwd },
  );
  expect(stderr).toMatch(message);
  expect([exitCode, readdirSync(cwd).includes("out")]).toEqual([2, false]);
});

test("the reference, the starter, the transcripts and the judge follow a variation", async () => {
  const smaller = sampleText("scat-scout", "from-starter")
    .replace(/(ROWS|COLUMNS) = 10/g, "$1 = 8")
    .replaceAll("0123456789", "01234567")
    .replace("Well done!", "Clean shoes!");
  const cwd = folderWith({
    "a.yaml": "extends: scat-scout\nrows: 8\ncolumns: 8\nwording: { won: Clean shoes! }",
    "ScatScout.java": smaller,
  });
  expect(lost(await checked(cwd, "a.yaml", "ScatScout.java"))).toEqual([]);
  await playgrade(["starter", "a.yaml", "--out", "given"], { cwd });
  await playgrade(["transcripts", "a.yaml", "--seed", "3", "--out", "given"], { cwd });
  expect(allTextIn(join(cwd, "given"))).toMatch(/ROWS = 8[\s\S]*Clean shoes!\n {2}01234567\n/);
  expect((await playgrade(["play", "a.yaml", "3"], { cwd, input: "" })).stdout).toContain(
    "7 ........ 7\n  01234567\n",
  );
});

describe.skipIf(lacks("unzip", "bash") || process.platform !== "linux")("Gradescope's entry script", () => {
  test.each([
    ["with the sandbox", ""],
    ["in a container that has none", "#!/bin/sh\nexit 1"],
  ])("grades in that folder layout, %s", async (_, bubblewrap) => {
    const deadline = "deadline: { at: 2031-02-03 23:59, zone: UTC, late: { percentPerDay: 10 } }\n";
    const metadata = {
      created_at: "2031-02-04T01:00:00.123456-07:00",
      users: [{ name: "Ada", email: "ada@example.edu" }],
    };
    const course = folderWith({
      "sum.yaml": SUM.replace("points: 4", "points: 4, hidden: true") + deadline,
      "solution/Main.java": java("!="),
    });
    const root = folderWith({
      "submission/Main.java": java(">"),
      "submission_metadata.json": JSON.stringify(metadata),
      "bin/bwrap": bubblewrap,
    });
    await playgrade(["gradescope", "sum.yaml"], { cwd: course });
    const shell = execa({ cwd: root, env: { PATH: `${root}/bin:${process.env.PATH}` } });
    await shell("unzip", ["-q", join(course, "autograder.zip"), "-d", "source"]);
    await shell("sh", [
      "-c",
      `chmod 755 . ${bubblewrap && "bin/bwrap"} && bash -n source/setup.sh && cp source/run_autograder . && ./run_autograder`,
    ]);
    const results = readFileSync(join(root, "results/results.json"), "utf8");
    expect(JSON.parse(results)).toMatchObject({ score: 5, output: expect.stringContaining("10% off") });
    expect(results).not.toContain("negative");
  });
});
