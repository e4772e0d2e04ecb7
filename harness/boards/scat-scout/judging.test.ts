import { describe, expect, test } from "vitest";
import { gridOf } from "../../../reference/grid.js";
import { yardFromSeed } from "../../../reference/scat-scout/yard.js";
import { BUILT_INS } from "../../assignments/defaults.js";
import { builtInFor } from "../../assignments/rules.js";
import { examine } from "../../judge/examine.js";
import { type Flaws, flawedScout } from "../../testing/flawed-scout.js";
import { inProcess } from "../../testing/in-process.js";

const definition = BUILT_INS["scat-scout"];
const grid = gridOf(10, 10);

async function failuresOf(flaws: Flaws, oneIn = 10, edit?: (output: string) => string) {
  const program = inProcess(
    ({ args, entropy }) =>
      flawedScout(definition.variation, yardFromSeed(grid, oneIn, Number(args[0] ?? entropy)), flaws),
    edit,
  );
  const { rules } = await builtInFor(definition);
  const { verdicts } = await examine(rules, { program, sources: [], language: "python" }, definition);
  return Object.fromEntries(Object.entries(verdicts).filter(([, { status }]) => status !== "pass"));
}
const lost = async (...how: Parameters<typeof failuresOf>) => Object.keys(await failuresOf(...how));

describe("only what a program showed is charged", () => {
  const overlooks = (cell, other) => !grid.beside[cell].includes(other);
  test.each([
    ["right digits", ["counts"]],
    ["exposed cells", ["counts", "final-board"]],
  ])("wrong zeros that win in one step, with a last board of %s", async (finalBoard, criteria) => {
    expect(await lost({ overlooks, finalBoard })).toEqual(criteria);
  });

  test("a win in other words is no step in scat", async () => {
    const reworded = (output) => output.replace("Well done!", "Spotless shoes.");
    expect(await lost({ finalBoard: "none" }, 25, reworded)).toEqual(["format.messages", "final-board"]);
  });

  test("an early win is shown on the program's own board", async () => {
    const { exhibit, steps } = (await failuresOf({ winsWith: 1 })).win.evidence;
    expect(steps.flatMap(({ boards = [] }) => boards)).toContainEqual(exhibit.expected);
    expect(exhibit.wrong).toHaveLength(1);
  });
});
