import { expect, test } from "vitest";
import { FAULTS, failed, graded, held, resultsOf } from "../testing/results.js";
import { junitXml } from "./junit.js";

test("failures and blocked criteria carry their explanation", async () => {
  const result = graded(
    {
      "format.prompt": failed(FAULTS.prompt),
      win: { status: "blocked", reason: "No game got as far as a win." },
    },
    { notes: ["<a> & <b> were set aside."] },
  );
  await expect(junitXml(result, resultsOf())).toMatchFileSnapshot("golden/junit.xml");
});

test("a held submission is an error with no score", () => {
  const xml = junitXml(held("No JDK."), resultsOf());
  expect(xml).toContain('tests="1" failures="0" errors="1"');
  expect(xml).not.toContain('name="score"');
});

test("<testsuites> has only the attributes that Jenkins's xUnit schema allows", () => {
  const [root] = /<testsuites.*>/.exec(junitXml(graded({}), resultsOf()));
  expect(root.match(/\w+(?==")/g)).toEqual(["name", "tests", "failures", "errors"]);
});
