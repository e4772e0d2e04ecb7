import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { inProcess } from "../testing/in-process.js";
import { briefChance } from "./brief-chance.js";

const fractions = (entropy, length) => Array.from({ length }, seedrandom.alea(String(entropy)));

/** The briefest chance for a game of so many dice, which is checked to play that game. */
async function briefest(sides, draws) {
  const { play } = inProcess(function* (game) {
    yield (game.draws ?? fractions(game.entropy, draws.length))
      .map((each) => Math.floor(each * sides))
      .join();
  });
  const game = { args: [], input: [], draws };
  const [played] = await play([game]);
  const chance = await briefChance(played, { sample: play });
  expect((await play([{ ...game, draws: undefined, ...chance }]))[0].turns).toEqual(played.turns);
  return chance;
}

test("draws that an entropy gives anyway are left out", async () => {
  expect(await briefest(2, fractions(37, 700))).toEqual({ entropy: 37 });
});

test("other draws keep only the digits that the game needs", async () => {
  expect((await briefest(100, [0.123456789, 0.987654321])).draws).toEqual([0.12, 0.98]);
  expect((await briefest(2, fractions("private", 700))).draws.join()).not.toMatch(/\d\d/);
  expect((await briefest(2 ** 50, [Math.SQRT1_2])).draws).toEqual([Math.SQRT1_2]);
});
