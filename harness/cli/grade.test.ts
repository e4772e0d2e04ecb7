import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import Papa from "papaparse";
import { describe, expect, onTestFinished, test } from "vitest";
import { FEW_GAMES, lost, MAIN, playgrade, resultsIn, SANDBOX_IF_ANY } from "../testing/cli.js";
import { madeUpDownloads } from "../testing/downloads.js";
import { folderWith } from "../testing/folders.js";
import { javaMain, processesMentioning, samplePath, sampleText } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const [right, typo] = [sampleText("scat-scout", "from-starter"), sampleText("scat-scout", "prompt-typo")];
const ARGS = ["grade", "course.yaml", "class", "--out", "out"];
const grade = (cwd, ...more) => playgrade([...ARGS, ...SANDBOX_IF_ANY, ...more], { cwd });
const course = (students, settings = "") =>
  folderWith({
    "course.yaml": FEW_GAMES + settings,
    ...Object.fromEntries(Object.entries(students).map(([id, text]) => [`class/${id}/ScatScout.java`, text])),
  });
const distinct = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`s${n}`, `${n % 2 ? typo : right}// ${n}`]));
const scores = (cwd) =>
  Object.fromEntries(resultsIn(join(cwd, "out")).submissions.map(({ id, score }) => [id, score]));
const stored = (cwd) =>
  existsSync(join(cwd, "out/.playgrade/outcomes")) ? readdirSync(join(cwd, "out/.playgrade/outcomes")) : [];

test.each(["scat-scout", "gold-digger"])(
  "each sample of %s earns the verdict that it states",
  async (game) => {
    const out = folderWith();
    const { exitCode, stdout } = await playgrade([
      "grade",
      game,
      samplePath(game),
      "--out",
      out,
      ...SANDBOX_IF_ANY,
    ]);
    expect(exitCode).toBe(0);
    const { submissions } = resultsIn(out);
    expect(submissions.map(({ id }) => id)).toEqual(readdirSync(samplePath(game)));
    for (const result of submissions) {
      const failed = lost(result).filter((id) => !id.endsWith("?"));
      const verdict = result.score === 100 ? "full marks" : `loses ${failed.join(", ")}`;
      expect(sampleText(game, result.id).split("\n")[0]).toBe(`// Sample. Verdict: ${verdict}.`);
      expect(stdout).toContain(result.id);
      expect(readFileSync(join(out, "feedback", `${result.id}.txt`), "utf8")).toContain(
        `Score: ${result.score} / 100`,
      );
    }
  },
);

test.each(madeUpDownloads({ right, faulty: typo }))(
  "a messy $system download is graded in one command",
  async ({ system, zip, expected, gradebook }) => {
    const cwd = folderWith({
      "course.yaml": `${FEW_GAMES}required: [log.txt]`,
      class: zip,
      ...(gradebook && { "export.csv": gradebook.bytes }),
    });
    const options = gradebook
      ? ["--gradebook", "export.csv", ...(gradebook.column ? ["--column", gradebook.column] : [])]
      : [];
    expect((await grade(cwd, ...options)).exitCode).toBe(1);
    const SCORES = { right: 100, faulty: 95, none: 0, held: null };
    const scaled = (works, maximum) =>
      Object.fromEntries(
        Object.entries(works).map(([id, work]) => [id, SCORES[work] && (SCORES[work] * maximum) / 100]),
      );
    expect(scores(cwd)).toEqual(scaled(expected, 100));
    expect(
      resultsIn(join(cwd, "out")).submissions.filter(
        (result) => result.score > 0 && lost(result).includes("files"),
      ),
    ).toEqual([]);
    expect(existsSync(join(cwd, "out", `feedback-${system}.zip`))).toBe(
      ["canvas", "moodle"].includes(system),
    );
    if (!gradebook) return;
    const { data } = Papa.parse(readFileSync(join(cwd, "out/gradebook.csv"), "utf8").trim(), {
      header: true,
    });
    const rows = data
      .filter((row) => row[gradebook.keyHeader])
      .map((row) => [row[gradebook.keyHeader], Number(row[gradebook.gradeHeader])]);
    expect(Object.fromEntries(rows)).toEqual(scaled(gradebook.expected, gradebook.maximum));
  },
);

test("a regrade runs only what changed, keeps adjustments, and says whose score changed", async () => {
  const cwd = course({ ada: right, "007": typo, cy: `${typo}// 2` });
  await grade(cwd);
  expect((await playgrade(["adjust", "out", "007", "-2.5", "No log"], { cwd })).stdout).toMatch(
    /007.*92.5[\s\S]*No log/,
  );
  expect(readFileSync(join(cwd, "out/feedback/007.txt"), "utf8")).toContain("No log");
  writeFileSync(join(cwd, "course.yaml"), `${FEW_GAMES}points: { format: 40 }`);
  writeFileSync(join(cwd, "class/cy/ScatScout.java"), `${right}// mended`);
  const { stdout, stderr } = await grade(cwd);
  expect(stderr).toContain("2 of 3 needed no new games");
  expect(scores(cwd)).toEqual({ ada: 120, "007": 107.5, cy: 120 });
  expect(stdout).toMatch(/007.*92.5.*107.5/);
  writeFileSync(join(cwd, "course.yaml"), `${FEW_GAMES}seed: private`);
  expect((await grade(cwd)).stderr).not.toContain("played before");
  expect(scores(cwd)).toEqual({ ada: 100, "007": 92.5, cy: 100 });
});

test("files that playgrade did not write are never overwritten or deleted", async () => {
  const cwd = course({ ada: "class Broken {" });
  const read = (path) => readFileSync(join(cwd, "out", path), "utf8");
  await grade(cwd);
  for (const path of ["notes.txt", "feedback/bo.txt", "grades.csv"])
    writeFileSync(join(cwd, "out", path), "mine");
  expect((await grade(cwd)).stderr).toContain("had been edited");
  expect(["notes.txt", "feedback/bo.txt", "grades.edited-1.csv"].map(read)).toEqual(["mine", "mine", "mine"]);

  writeFileSync(join(cwd, "class/bo.java"), "class Broken {");
  expect(await grade(cwd)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("bo.txt was not written by playgrade"),
  });
  expect(read("feedback/bo.txt")).toBe("mine");
});

test("results are the same at --jobs 1, at --jobs 16 beside busy processes, from two runs at once, and after kill -9", {
  tags: ["slow"],
}, async () => {
  const students = { ...distinct(4), unseeded: sampleText("scat-scout", "unseeded-four-neighbours") };
  const [calm, busy, killed] = [course(students), course(students), course(students)];
  await grade(calm, "--jobs", "1");
  const expected = resultsIn(join(calm, "out"));

  const spinners = [1, 2].map(() =>
    execa(process.execPath, ["-e", "for (;;);"], { reject: false, timeout: 120_000 }),
  );
  onTestFinished(() => spinners.map((spinner) => spinner.kill()));
  const both = await Promise.all([grade(busy, "--jobs", "16"), grade(busy, "--jobs", "16")]);
  for (const spinner of spinners) spinner.kill();
  expect(both.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect(resultsIn(join(busy, "out"))).toEqual(expected);

  const first = grade(killed, "--jobs", "1");
  await expect.poll(() => stored(killed).length, { timeout: 120_000, interval: 10 }).toBeGreaterThan(1);
  first.kill("SIGKILL");
  await first;
  expect((await grade(killed)).stderr).toMatch(/[1-4] of 5 needed no new games/);
  expect(resultsIn(join(killed, "out"))).toEqual(expected);
});

test("runaway programs earn nothing, cost few games, and do not touch a classmate or the terminal", {
  tags: ["slow"],
}, async () => {
  const body = (code) => javaMain(code)["Main.java"];
  const cwd = course(
    {
      hangs: body("for (;;);"),
      floods: body("for (;;) System.out.println(1);"),
      escapes: body('throw new Error("\\033[2J\\u009b");'),
      right,
    },
    "limits: { turnSeconds: 1 }",
  );
  const { stdout, stderr } = await grade(cwd);
  expect(scores(cwd)).toEqual({ hangs: 0, floods: 0, escapes: 0, right: 100 });
  const hangs = resultsIn(join(cwd, "out")).submissions.find(({ id }) => id === "hangs");
  expect(hangs.games).toBeLessThan(10);
  expect(hangs.criteria[0].evidence.summary).toContain("endless loop");
  const shown = stdout + stderr + readFileSync(join(cwd, "out/feedback/escapes.txt"), "utf8");
  expect(shown).toContain("<ESC>[2J");
  expect([shown.includes("\u001b"), shown.includes("\u009b")]).toEqual([false, false]);
});

test("a submission that takes too long in all is held, the rest go on, and the instructor can set its score", {
  tags: ["slow"],
}, async () => {
  const slow = right.replace(
    "public static void main(String[] args) {",
    "$& for (long n = 0; n < 3e10; n++) random.setSeed(n);",
  );
  const cwd = course({ slow, broken: "class Broken {" }, "limits: { totalSeconds: 4, turnSeconds: 600 }");
  expect((await grade(cwd)).exitCode).toBe(1);
  expect(scores(cwd)).toEqual({ slow: null, broken: 0 });
  await playgrade(["adjust", "out", "slow", "=80", "Played by hand"], { cwd });
  expect((await grade(cwd)).exitCode).toBe(0);
  expect(scores(cwd).slow).toBe(80);
  for (const path of ["feedback/slow.txt", "students/slow.html"]) {
    const feedback = readFileSync(join(cwd, "out", path), "utf8");
    expect([feedback.includes("Graded by hand"), feedback.includes("Every rule holds")]).toEqual([
      true,
      false,
    ]);
  }
});

describe.skipIf(lacks("bwrap", "python3") || process.platform !== "linux")(
  "nothing is left running or on disk",
  { tags: ["slow"] },
  () => {
    test.each([
      ["SIGINT", []],
      ["SIGINT", ["--no-sandbox"]],
      ["SIGKILL", []],
      ["SIGKILL", ["--no-sandbox"]],
    ])("after %s %j", async (signal, options) => {
      const mark = `mark-${signal}-${options.length}-${process.pid}`;
      const waits = `import subprocess, sys\nsubprocess.run([sys.executable, "-c", "import time; time.sleep(200)", "${mark}"])`;
      const spins = javaMain(`new ProcessBuilder("sh", "-c", "sleep 200; : ${mark}").start(); for (;;);`)[
        "Main.java"
      ];
      const cwd = folderWith({
        "course.yaml": `${FEW_GAMES}limits: { turnSeconds: 100 }`,
        "class/a.py": waits,
        "class/b.java": spins,
        "tmp/keep": "",
      });
      const env = { TMPDIR: join(cwd, "tmp") };
      const run = playgrade([...ARGS, "--jobs", "2", ...options], { cwd, env });
      await expect.poll(() => processesMentioning(mark).length, { timeout: 120_000 }).toBe(2);
      run.kill(signal);
      await once(run, "exit");
      await expect
        .poll(() => [...processesMentioning(mark), ...processesMentioning(env.TMPDIR)], { timeout: 30_000 })
        .toEqual([]);
      // Nothing can tidy up after SIGKILL; the next run does.
      if (signal === "SIGKILL") await playgrade(["doctor"], { env });
      expect(readdirSync(env.TMPDIR)).toEqual(["keep"]);
    });

    test("after a full disk, the same command resumes", async () => {
      const cwd = course(distinct(3));
      // A small disk that only these processes see, and one file on it that can be removed to make room.
      const script = `head -c 1000000 /dev/zero > out/filler; "$@"; echo "status $?"; rm out/filler; "$@" && cat out/grades.csv`;
      const disk = ["--dev-bind", "/", "/", "--size", String(2 ** 20), "--tmpfs", join(cwd, "out")];
      const { stdout, stderr } = await execa(
        "bwrap",
        [...disk, "sh", "-c", script, "sh", process.execPath, MAIN, ...ARGS, "--no-sandbox"],
        { cwd },
      );
      expect(stderr).toMatch(/The disk is full[\s\S]*had been played before/);
      expect(stdout).toMatch(/^status 2[\s\S]*s0,.*graded,100,[\s\S]*s1,.*graded,95,[\s\S]*s2,.*graded,100,/);
    });
  },
);
