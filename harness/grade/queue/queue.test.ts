// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Queue } from "bullmq";
import { execa } from "execa";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../../model/assets.js";
import { FEW_GAMES, playgrade, resultsIn, SANDBOX_IF_ANY } from "../../testing/cli.js";
import { folderWith } from "../../testing/folders.js";
import { sampleText } from "../../testing/programs.js";
import { PATIENT, startRedis, watched } from "../../testing/servers.js";
import { freePort } from "../../testing/serving.js";
import { lacks } from "../../testing/tools.js";
import { graderVersion } from "../version.js";
import { queueName } from "./protocol.js";

const startWorker = (url, ...more) =>
  watched(
    playgrade(["worker", "--queue", url, "--jobs", "1", ...more, ...SANDBOX_IF_ANY], { cwd: folderWith() }),
  );

describe.skipIf(lacks("redis-server"))("with a real Redis", () => {
  test("a worker grades calls and rules", async () => {
    const right = "def total(xs: list[int]):\n    return xs[0] + total(xs[1:]) if xs else 0\n";
    const cwd = folderWith({
      "a.yaml":
        "reference: lab.py\ncases: [{ name: a, calls: [total] }]\nrules: [{ name: r, require: recursion }]",
      "lab.py": right,
      "class/ada.py": right,
      "class/ben.py": "def total(xs):\n    return sum(xs)\n",
    });
    const port = await freePort();
    await startRedis(port);
    startWorker(`redis://127.0.0.1:${port}`);
    await playgrade(["grade", "a.yaml", "class", "--out", "out", "--queue", `redis://127.0.0.1:${port}`], {
      cwd,
    });
    expect(resultsIn(join(cwd, "out")).submissions.map(({ score }) => score)).toEqual([2, 1]);
  });

  test("two workers, one killed part-way, and a restart that empties Redis, match a local run", async () => {
    const names = [
      "own-yard",
      "prompt-typo",
      "flood-skips-corners",
      "compile-error",
      "in-a-package",
      "win-before-loss",
      "from-starter",
    ];
    const cwd = folderWith({
      "a.yaml": FEW_GAMES,
      ...Object.fromEntries(names.map((name) => [`class/${name}.java`, sampleText("scat-scout", name)])),
    });
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    const forgetful = await startRedis(port);
    const grading = watched(
      playgrade(["grade", "a.yaml", "class", "--out", "queued", "--queue", url], { cwd }),
    );
    await grading.says("There are no workers");

    const steady = startWorker(url);
    await steady.says("Graded a submission");
    forgetful.subprocess.kill("SIGKILL");
    steady.subprocess.kill("SIGSTOP");
    await forgetful.subprocess;
    await startRedis(port);
    const doomed = startWorker(url);
    await doomed.says("Graded a submission");
    doomed.subprocess.kill("SIGKILL");
    steady.subprocess.kill("SIGCONT");

    await playgrade(["grade", "a.yaml", "class", "--out", "local", ...SANDBOX_IF_ANY], { cwd });
    expect((await grading.subprocess).exitCode).toBe(0);
    expect(resultsIn(join(cwd, "queued"))).toEqual(resultsIn(join(cwd, "local")));

    const redis = new Redis(url);
    onTestFinished(() => redis.disconnect());
    expect(await redis.keys("playgrade:*")).toEqual([]);
    steady.subprocess.kill("SIGINT");
    expect((await steady.subprocess).exitCode).toBe(0);
  });

  test.skipIf(lacks("python3"))("a worker runs a player only if it has its own copy", async () => {
    const example = join(PACKAGE_ROOT, "docs/examples/quiz");
    const cwd = folderWith({ "class/ada.py": readFileSync(join(example, "solution/quiz.py")) });
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    await startRedis(port);
    const gradedBy = async ({ subprocess }, out) => {
      await playgrade(["grade", join(example, "assignment.yaml"), "class", "--out", out, "--queue", url], {
        cwd,
      });
      subprocess.kill("SIGINT");
      await subprocess;
      return resultsIn(join(cwd, out)).submissions[0];
    };
    expect((await gradedBy(startWorker(url), "a")).reason).toContain("--player and its own copy of quiz.mjs");
    expect((await gradedBy(startWorker(url, "--player", join(example, "quiz.mjs")), "b")).score).toBe(1);
  });

  test("a worker refuses a job from another version", async () => {
    const port = await freePort();
    await startRedis(port);
    const worker = startWorker(`redis://127.0.0.1:${port}`);
    const queue = new Queue(queueName(graderVersion()), { connection: { host: "127.0.0.1", port } });
    await queue.add("grade", { version: "0.0.1", run: "r", key: "0" });
    await queue.close();
    await worker.says("Refused a job: the job is from playgrade 0.0.1");
  });
});

test("a Redis that is not there is a usage mistake, which does not repeat the password", async () => {
  const { exitCode, stderr } = await playgrade([
    "worker",
    "--no-sandbox",
    "--queue",
    `redis://:hunter2@127.0.0.1:${await freePort()}`,
  ]);
  expect([exitCode, stderr.includes("could not be reached"), stderr.includes("hunter2")]).toEqual([
    2,
    true,
    false,
  ]);
});

describe.skipIf(lacks("redis-server"))("with a Redis that is set up otherwise", () => {
  const grade = (port) => {
    const cwd = folderWith({
      "a.yaml": FEW_GAMES,
      "class/ada/ScatScout.java": sampleText("scat-scout", "own-yard"),
    });
    return {
      cwd,
      ...watched(
        playgrade(["grade", "a.yaml", "class", "--out", "out", "--queue", `redis://127.0.0.1:${port}`], {
          cwd,
        }),
      ),
    };
  };

  test("a cluster of three nodes grades, whichever node is named", async () => {
    const ports = [];
    while (ports.length < 3) {
      ports.push(await freePort());
      await startRedis(ports.at(-1), "--cluster-enabled", "yes", "--cluster-port", String(await freePort()));
    }
    await execa("redis-cli", [
      "--cluster",
      "create",
      ...ports.map((port) => `127.0.0.1:${port}`),
      "--cluster-yes",
    ]);
    const info = async (port) => (await execa("redis-cli", ["-p", String(port), "cluster", "info"])).stdout;
    for (const port of ports) await expect.poll(() => info(port), PATIENT).toContain("cluster_state:ok");
    const worker = startWorker(`redis://127.0.0.1:${ports[0]}`);
    await worker.says("is waiting for jobs");
    for (const port of ports) {
      const { cwd, subprocess } = grade(port);
      expect(await subprocess).toMatchObject({ exitCode: 0, stderr: expect.not.stringContaining("error") });
      expect(resultsIn(join(cwd, "out")).submissions[0].score).toBe(100);
    }
  });

  test("a cluster that is not yet set up stops the run", async () => {
    const port = await freePort();
    await startRedis(port, "--cluster-enabled", "yes", "--cluster-port", String(await freePort()));
    expect(await grade(port).subprocess).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/not yet set up/),
    });
  });

  test("one that refuses from the start stops the run, with its reason", async () => {
    const port = await freePort();
    await startRedis(port, "--maxmemory", "1");
    expect(await grade(port).subprocess).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/cannot be used as a queue.*OOM/),
    });
  });

  test("one that refuses jobs has the submissions held, with its reason", async () => {
    const port = await freePort();
    await startRedis(port, "--user", "default", "on", "nopass", "~*", "+@all", "-@scripting");
    const { cwd, subprocess } = grade(port);
    expect(await subprocess).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("NOPERM") });
    expect(resultsIn(join(cwd, "out")).submissions[0].reason).toContain("Redis refused it");
  });
});
