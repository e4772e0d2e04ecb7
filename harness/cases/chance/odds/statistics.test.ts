import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { BEYOND_DOUBT, chanceOfSoMany, greatestDisparity } from "./statistics.js";

/** Games of three dice, each measured by how often each face comes. */
const sample = (seed, length, face = (fraction) => Math.floor(6 * fraction) + 1) => {
  const random = seedrandom.alea(seed);
  return Array.from({ length }, () => {
    const dice = [0, 1, 2].map(() => face(random()));
    return new Map(dice.map((die) => [`face ${die}`, dice.filter((each) => each === die).length]));
  });
};

test("Fisher's test gives the known chances", () => {
  expect(chanceOfSoMany(4, 4, 0, 4)).toBeCloseTo(1 / 70, 12);
  expect(chanceOfSoMany(3, 4, 1, 4)).toBeCloseTo(17 / 70, 12);
  expect(chanceOfSoMany(0, 300, 12, 300)).toBeCloseTo(1, 9);
});

test("so many hits and fewer than so many are certain between them", () =>
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 4, maxLength: 4 }),
      ([a, b, c, d]) => {
        expect(chanceOfSoMany(a, a + b, c, c + d) + chanceOfSoMany(c + 1, c + d, a - 1, a + b)).toBeCloseTo(
          1,
          6,
        );
      },
    ),
    { seed: 1 },
  ));

test("two samples of fair dice differ no more often than the chance says", () => {
  const chances = Array.from(
    { length: 400 },
    (_, n) => greatestDisparity(sample(`a${n}`, 150), sample(`b${n}`, 150)).chance,
  );
  for (const level of [0.2, 0.05, 0.001])
    expect(chances.filter((chance) => chance < level).length).toBeLessThanOrEqual(level * chances.length);
});

test("a loaded die is beyond doubt, and its face is named", () => {
  const loaded = sample("a", 600, (fraction) => Math.min(6, Math.floor(7 * fraction) + 1));
  const { measure, chance, counts } = greatestDisparity(loaded, sample("b", 600));
  expect(measure).toBe("face 6");
  expect(chance).toBeLessThan(BEYOND_DOUBT);
  expect(counts[0]).toBeGreaterThan(counts[1]);
});

test("a measure that a game lacks is 0, also beside values below 0", () => {
  const games = (value) => Array.from({ length: 40 }, () => new Map(value === 0 ? [] : [["gain", value]]));
  expect(greatestDisparity(games(0), games(-5))).toMatchObject({ least: 0, counts: [40, 0] });
  expect(greatestDisparity(games(3), games(3))).toBeUndefined();
});
