// @module-tag slow
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exposingGames } from "../choose/choose.js";
import { openAssignment } from "../cli/open-assignment.js";
import { describe } from "../edits/describe.js";
import { slipsIn } from "../edits/slips.js";
import { EditableProgram } from "../edits/switches/editable-program.js";
import { makeReady } from "../grade/ready.js";
import { folderWith } from "../testing/folders.js";
import { audit } from "./audit.js";
import { Laboratory } from "./laboratory.js";

/** As if the search before grading had found nothing. */
async function withBlindGames(text) {
  const yaml = "reference: s.py\ncases: [{ name: any, count: 8, input: [{ int: [1, 5000] }] }]\n";
  const ready = await makeReady(
    await openAssignment(join(folderWith({ "s.py": text, "a.yaml": yaml }), "a.yaml")),
  );
  const { suite } = ready.definition;
  const recordings = { any: suite.recordings.any.filter(({ isChosen }) => !isChosen) };
  const definition = { ...ready.definition, suite: { ...suite, recordings } };
  const laboratory = await Laboratory.open(definition, ready.confinement);
  onTestFinished(() => laboratory.close());
  return { laboratory, definition, solution: suite.solution };
}

test("a fault that one allowed input exposes is missed, and that input is given", async () => {
  const { laboratory, definition, solution } = await withBlindGames("print(int(input()) >= 2600)\n");
  const { missed } = await audit(laboratory, definition, solution, async () => ({ advance() {} }));
  expect(missed.find(({ change }) => change.includes("> 2600"))?.case.input).toEqual(["2600"]);
});

test("the audit's search finds the input and the draw that expose a fault together", async () => {
  const text = "import random\nkey = random.randint(1, 5000)\nprint(key, int(input()) >= key)\n";
  const { laboratory, definition, solution } = await withBlindGames(text);
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const subject = await EditableProgram.likeliest(laboratory, solution, stop.signal);
  const edits = slipsIn(subject).filter(({ spans }) => describe(spans, text).includes("> key"));
  const [{ input, draws }] = (await exposingGames(definition, subject, edits)).values();
  expect(input).toEqual([String(Math.ceil(5000 * draws[0]))]);
});
