import { expect, test } from "vitest";
// Threads run the built code, so that is what is tested.
import { localGrading } from "../../dist/harness/grade/threads.js";
import { BUILT_INS } from "../assignments/defaults.js";
import { confine } from "../run/confine.js";
import { sampleText } from "../testing/programs.js";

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
