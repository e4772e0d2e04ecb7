import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../model/assets.js";
import { lost, MAIN, playgrade } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { samplePath, sampleText } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const sample = (name) => samplePath("scat-scout", name);

test("a right program that places its own scat gets full marks, and its files stay as they were", async () => {
  const text = sampleText("scat-scout", "own-yard");
  const folder = folderWith({ "ScatScout.java": text });
  const { exitCode, stdout, stderr } = await playgrade([
    "check",
    "scat-scout",
    join(folder, "ScatScout.java"),
    "--json",
  ]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject({
    formatVersion: 1,
    assignment: "scat-scout",
    submissions: [{ status: "graded", score: 100, maxScore: 100 }],
  });
  expect(readdirSync(folder)).toEqual(["ScatScout.java"]);
});

test("a one-character slip in the prompt is shown at that character", async () => {
  const text = sampleText("scat-scout", "from-starter").replace("and column):", "and column);");
  const junit = join(folderWith(), "reports", "junit.xml");
  const { exitCode, stdout } = await playgrade([
    "check",
    "scat-scout",
    folderWith({ "ScatScout.java": text }),
    "--junit",
    junit,
  ]);
  expect(exitCode).toBe(1);
  expect(stdout).toContain("Score: 95 / 100");
  const lines = stdout.split("\n");
  const yours = lines.findIndex((line) => line.startsWith("  yours"));
  expect(lines[yours + 1].indexOf("^")).toBe(lines[yours].indexOf(";"));
  expect(readFileSync(junit, "utf8")).toContain("<failure");
});

test("--junit never replaces a file that is not a report", async () => {
  const cwd = folderWith({ "A.java": "class Broken {" });
  expect((await playgrade(["check", "scat-scout", "A.java", "--junit", "A.java"], { cwd })).exitCode).toBe(2);
  expect(readFileSync(join(cwd, "A.java"), "utf8")).toBe("class Broken {");
});

test("the last-cell bug is reported in a few moves, with its hint, and replay shows them", async () => {
  const { stdout } = await playgrade(["check", "scat-scout", sample("win-before-loss"), "--json"]);
  const { evidence } = JSON.parse(stdout).submissions[0].criteria.find(({ id }) => id === "loss");
  expect(evidence.input.length).toBeLessThanOrEqual(6);
  expect(evidence.hint).toMatch(/only when one clear cell is still hidden/);

  const results = join(folderWith({ "results.json": stdout }), "results.json");
  const live = await playgrade(["replay", "scat-scout", sample("win-before-loss"), "loss"]);
  expect(live.stdout).toContain(`$ java ScatScout ${evidence.args[0]}\nThe object`);
  expect(live.stdout).toContain(`column):${evidence.input.at(-1)}\nWell done!`);
  expect((await playgrade(["replay", results, "win-before-loss", "loss"])).stdout).toBe(live.stdout);
});

test("Latin-1 in a comment costs nothing, and in a name it holds the submission", async () => {
  const right = sampleText("scat-scout", "own-yard");
  const statusOf = async (text) => {
    const folder = folderWith({ "ScatScout.java": Buffer.from(text, "latin1") });
    return JSON.parse((await playgrade(["check", "scat-scout", folder, "--json"])).stdout).submissions[0];
  };
  expect(await statusOf(`// Größe\n${right}`)).toMatchObject({ score: 100 });
  expect(await statusOf(`${right}class Größe {}`)).toMatchObject({
    status: "held",
    reason: expect.stringContaining("UTF-8"),
  });
});

test("--watch checks again when the file is saved", async () => {
  const file = join(folderWith({ "ScatScout.java": "class Broken {" }), "ScatScout.java");
  const watching = playgrade(["check", "scat-scout", file, "--watch"]);
  onTestFinished(() => void watching.kill());
  let printed = "";
  watching.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await expect.poll(() => printed, { timeout: 120_000 }).toContain("Score: 0 / 100");
  writeFileSync(file, sampleText("scat-scout", "own-yard"));
  await expect.poll(() => printed, { timeout: 120_000 }).toContain("Score: 100 / 100");
});

test.each(["scat-scout", "gold-digger"])(
  "the starter of %s builds, and never replaces a student's work",
  async (game) => {
    const cwd = folderWith();
    await playgrade(["starter", game], { cwd });
    const [file] = readdirSync(cwd);
    const [result] = JSON.parse(
      (await playgrade(["check", game, file, "--json"], { cwd })).stdout,
    ).submissions;
    expect(lost(result).filter((id) => /builds|outline/.test(id))).toEqual([]);
    expect(result.score).toBeLessThanOrEqual(10);
    writeFileSync(join(cwd, file), "mine");
    expect((await playgrade(["starter", game], { cwd })).exitCode).toBe(2);
    expect(readFileSync(join(cwd, file), "utf8")).toBe("mine");
  },
);

describe("play", () => {
  test.each(["123", "4444"])(
    "reproduces the handout's run with the seed %s, without the echo",
    async (seed) => {
      const kept = (kind) =>
        readFileSync(join(PACKAGE_ROOT, `transcripts/scat-scout/seed-${seed}-handout.${kind}.txt`), "utf8");
      const { stdout, exitCode } = await playgrade(["play", "scat-scout", seed], { input: kept("input") });
      expect(stdout).toBe(kept("expected").replace(/^os-prompt.*\n|(?<=column\):).*\n/g, ""));
      expect(exitCode).toBe(0);
    },
  );

  test("takes a negative seed and an amount of scat, and ends quietly with its input", async () => {
    expect(
      (await playgrade(["play", "scat-scout", "-5", "--scat-one-in", "1"], { input: "0 0\n" })).stdout,
    ).toContain("0 ********** 0");
    expect(await playgrade(["play", "gold-digger"], { input: "1 1\n" })).toMatchObject({
      exitCode: 0,
      stderr: "",
      stdout: expect.stringMatching(/vertical.\n$/),
    });
  });

  test.skipIf(lacks("script") || process.platform !== "linux")(
    "recorded with script on a real terminal, it verifies",
    async () => {
      const record = join(folderWith(), "sampleOutput");
      const recording = execa("script", [
        "-qc",
        `"${process.execPath}" "${MAIN}" play scat-scout 123`,
        record,
      ]);
      const moves = ["3 6\x7f5\n", "1 6\n"];
      recording.stdout.on(
        "data",
        (chunk) => String(chunk).endsWith("column):") && recording.stdin.write(moves.shift()),
      );
      await recording;
      const { stdout, exitCode } = await playgrade(["verify", "scat-scout", record]);
      expect(stdout).toMatch(/shown +format[\s\S]*not shown +win[\s\S]*\n +shown +loss/);
      expect(exitCode).toBe(0);
    },
  );
});

test.each([
  [["check", "minesweeper", "."], /no assignment called minesweeper. Use scat-scout, gold-digger/],
  [["check", "scat-scout", "nowhere.java"], /nowhere.java/],
  [["check", "scat-scout", "."], /has no files/],
  [["check", MAIN, "scat-scout"], /is a program. The assignment comes first/],
  [["check", "scat-scout"], /missing required argument/],
  [["grade", "scat-scout", ".", "--out", "../x"], /holds no submissions/],
  [["grade", "scat-scout", "."], /--out/],
  [["grade", "scat-scout", ".", "--out", "x", "--jobs", "0"], /whole number from 1/],
  [["play", "scat-scout", "4294967296"], /whole number/],
  [["verify", "scat-scout", "nothing"], /no such file/],
  [["chekc"], /Did you mean check/],
])("%j is a usage mistake", async (args, message) => {
  const { exitCode, stdout, stderr } = await playgrade(args, { cwd: folderWith() });
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("with no JDK and no sandbox, the message is about those, and no one gets a zero", async () => {
  const bare = { env: { PATH: folderWith() }, extendEnv: false };
  const doctor = await playgrade(["doctor"], bare);
  expect(doctor.stdout).toMatch(/MISSING +Java .*No JDK was found. Install one with: \S+/);
  expect(doctor.exitCode).toBe(1);
  const [result] = JSON.parse(
    (await playgrade(["check", "scat-scout", sample("own-yard"), "--json"], bare)).stdout,
  ).submissions;
  expect(result).toMatchObject({ status: "held", score: null, reason: expect.stringContaining("No JDK") });

  const out = join(folderWith(), "out");
  const refused = await playgrade(["grade", "scat-scout", samplePath("scat-scout"), "--out", out], bare);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("no sandbox") });
  expect(
    (await playgrade(["grade", "scat-scout", samplePath("scat-scout"), "--out", out, "--no-sandbox"], bare))
      .exitCode,
  ).toBe(1);
});
