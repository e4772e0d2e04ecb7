import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
// Threads run the built code, so that is what is tested.
import { localGrading } from "../../dist/harness/grade/threads.js";
import { BUILT_INS } from "../assignments/defaults.js";
import { confine } from "../run/confine.js";
import { folderWith } from "../testing/folders.js";
import { sampleText } from "../testing/programs.js";
import { ThreadPool } from "./thread-pool.js";

test("several threads give the outcomes that one gives", async () => {
  const programs = ["own-yard", "flood-skips-corners", "compile-error"].map((name) => [
    { path: "A.java", text: sampleText("scat-scout", name) },
  ]);
  const outcomes = async (threads) => {
    const grading = localGrading(
      { ...BUILT_INS["scat-scout"], games: 40 },
      await confine("preferred"),
      4,
      threads,
    );
    return Promise.all(programs.map((sources) => grading.grade({ sources }))).finally(() => grading.close());
  };
  const [alone, together] = [await outcomes(1), await outcomes(2)];
  expect(together).toEqual(alone);
  expect(alone.map(({ verdicts }) => verdicts.reveal.status)).toEqual(["pass", "fail", "blocked"]);
});

test("a task is stopped alone, and a stuck thread takes no other task with it", {
  tags: ["slow"],
}, async () => {
  const module = `import { takeTasks } from ${JSON.stringify(new URL("../../dist/harness/grade/thread-pool.js", import.meta.url).href)};
    import { setTimeout } from "node:timers/promises";
    takeTasks(async (task, signal) => {
      while (task === "stuck");
      return setTimeout(task === "long" ? 1e6 : 500, task, { signal });
    });`;
  const pool = new ThreadPool(pathToFileURL(join(folderWith({ "a.mjs": module }), "a.mjs")));
  onTestFinished(() => pool.close());
  for (const task of ["long", "stuck"]) {
    const all = await Promise.allSettled([pool.run(task, AbortSignal.timeout(200)), pool.run("other")]);
    expect(all).toMatchObject([{ status: "rejected" }, { value: "other" }]);
  }
});
