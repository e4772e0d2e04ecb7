// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import { sampleNamed } from "./corpus.js";
import { measure } from "./measure.js";

/** Grades a changed copy of each sample for each of some drawn values. Every copy must earn what its sample does. */
async function expectSameVerdicts(game, names, arbitrary, count, change) {
  const copies = fc.sample(arbitrary, { seed: 1, numRuns: count }).flatMap((value, n) =>
    names.map((name) => {
      const sample = sampleNamed(game, name);
      const sources = sample.sources.map(({ path, text }) => ({ path, text: change(text, value) }));
      expect(sources).not.toEqual(sample.sources);
      return { ...sample, sources, name: `${name}-${n}`, about: JSON.stringify(value) };
    }),
  );
  const all = await measure(game, copies);
  expect(
    all.flatMap(({ sample, mistakes }) => mistakes.map((each) => `${sample.name} ${sample.about}: ${each}`)),
  ).toEqual([]);
}

const MISLEADING = [
  "countNeighbours",
  "computerMove",
  "huntTarget",
  "floodFill",
  "checkWin",
  "playerLost",
  "placeShips",
];
const namings = fc.shuffledSubarray(MISLEADING, { minLength: MISLEADING.length });
const renamed = (text, names) =>
  [...text.matchAll(/static \w+ (?!main)(\w+)\(/g)].reduce(
    (source, [, name], n) =>
      source.replace(new RegExp(`(?<![.\\w])${name}\\(`, "g"), `${names[n % names.length]}${n}(`),
    text,
  );

test.each([
  ["scat-scout", ["crash-in-one-corner", "crash-on-repeated-step"]],
  ["gold-digger", ["computer-crashes-late", "overhang-throws"]],
])("renaming methods changes no verdict in %s", (game, names) =>
  expectSameVerdicts(game, names, namings, 2, renamed),
);

const remark = fc
  .array(
    fc.constantFrom("won", "lost", "winner", "won't count", "hit", "miss", "game over", "again", "the dog"),
    { minLength: 2, maxLength: 5 },
  )
  .map((words) => `So ${words.join(" ")} it is.`);

test("rewording free text changes no verdict", () =>
  expectSameVerdicts(
    "gold-digger",
    ["says-a-repeat-wont-count", "computer-guesses-less-later"],
    fc.tuple(remark, remark, remark),
    3,
    (text, [won, lost, chatter]) =>
      text
        .replace("You found all of the gold. You win!", won)
        .replace("The computer found all of your gold. You lose.", lost)
        .replace("static void showBoth() {", `$& System.out.println("${chatter}");`),
  ));

const eachCell = (test) => `for (int n = 0; n < 100; n++) board[n / 10][n % 10] = ${test};`;
const IDIOMS = [
  (amount) => eachCell(`rand.nextDouble() < ${amount} / 100.0`),
  (amount) => eachCell(`rand.nextInt(100) >= 100 - ${amount}`),
  (amount) => `for (int n = 0; n < ${amount}; n++) board[rand.nextInt(10)][rand.nextInt(10)] = SCAT;`,
  (amount) =>
    `for (int n = 0; n < ${amount}; n++) { int at = (int) (rand.nextFloat() * 100); board[at / 10][at % 10] = SCAT; }`,
  (amount) => `var all = new java.util.ArrayList<Integer>(); for (int n = 0; n < 100; n++) all.add(n);
    java.util.Collections.shuffle(all, rand); for (int at : all.subList(0, ${amount})) board[at / 10][at % 10] = SCAT;`,
];

test.each(IDIOMS.map((idiom) => [idiom(10), idiom]))(
  "placing scat in another way changes no verdict: %s",
  (_, idiom) =>
    expectSameVerdicts(
      "scat-scout",
      ["blank-lines-inside-board", "counts-capped-at-six"],
      fc.integer({ min: 8, max: 14 }),
      1,
      (text, amount) => text.replace("placeScat(board);", idiom(amount)),
    ),
);
