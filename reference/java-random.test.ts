import { expect, test } from "vitest";
import { javaRandom } from "./java-random.js";

test.each([
  [0, 6, [0, 4, 1, 5, 5]],
  [42, 100, [30, 63, 48, 84, 70]],
  [-1, 100, [13, 25, 79, 39, 4]],
  [42, 16, [11, 0, 10, 0, 4]],
  [-1, 1073741825, [577549913, 943952225]],
  [42, 1073741825, [117392763, 102948884]],
])("seed %i with bound %i gives what the JDK gives", (seed, bound, expected) => {
  const nextInt = javaRandom(seed);
  expect(expected.map(() => nextInt(bound))).toEqual(expected);
});
