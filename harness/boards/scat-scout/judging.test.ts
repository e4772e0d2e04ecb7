import { describe, expect, test } from "vitest";
import { gridOf } from "../../../reference/grid.js";
import { yardFromSeed } from "../../../reference/scat-scout/yard.js";
import { BUILT_INS } from "../../assignments/defaults.js";
import { builtInFor } from "../../assignments/rules.js";
import { examine, survey } from "../../judge/examine.js";
import { type Flaws, flawedScout } from "../../testing/flawed-scout.js";
import { inProcess } from "../../testing/in-process.js";
import { pairsIn } from "./pairs.js";

const definition = BUILT_INS["scat-scout"];
const grid = gridOf(10, 10);

const { rules } = await builtInFor(definition);
const yardOf = ({ args, entropy }, oneIn = 10) => yardFromSeed(grid, oneIn, Number(args[0] ?? entropy));

function candidate(flaws: Flaws, oneIn?: number, edit?: (output: string) => string) {
  const program = inProcess((game) => flawedScout(definition.variation, yardOf(game, oneIn), flaws), edit);
  return { program, sources: [], language: "python" };
}

async function failuresOf(...how: Parameters<typeof candidate>) {
  const { verdicts } = await examine(rules, candidate(...how), definition);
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

describe("each pair of neighbours", () => {
  test.each([undefined, "right digits", "none"])(
    "is counted, with a last board of %s",
    async (finalBoard) => {
      const overlooks = (cell, other) => cell === 16 && other === 17;
      expect(await lost({ overlooks, finalBoard })).toEqual([
        "counts",
        ...(finalBoard === "none" ? ["final-board"] : []),
      ]);
    },
  );

  test("has its digit shown in play", async () => {
    const { transcripts } = await survey(rules, candidate({}), definition);
    const pairs = transcripts.flatMap(({ game, turns }) => {
      const view =
        turns
          .at(-2)
          ?.match(/(?<=^\d )\S{10}/gm)
          ?.join("") ?? "";
      return pairsIn(yardOf(game)).filter((pair) => /\d/.test(view[Math.floor(pair / 100)] ?? ""));
    });
    expect(new Set(pairs).size).toBe(grid.neighbours.flat().length);
  });
});
