import { expect, test } from "vitest";
import { languagesIn } from "../run/entry-point.js";
import { lacks } from "../testing/tools.js";
import { corpusOf, GAMES } from "./corpus.js";
import { measure } from "./measure.js";
import { reproduce } from "./reproduce.js";

/** These take a JVM for each game, or wait out a time limit. `npm run accuracy` has them all. */
const SLOW = /new Thread|Executor|Locale\.setDefault|getMethod|FileDescriptor/;

test.each(GAMES)(
  "every quick Java sample of %s earns its verdict",
  async (game) => {
    const samples = corpusOf(game).filter(
      (sample) =>
        languagesIn(sample.sources).includes("java") &&
        !sample.name.includes("hang") &&
        !sample.sources.some(({ text }) => SLOW.test(text)),
    );
    const all = await measure(game, samples);
    expect(
      all.flatMap(({ sample, mistakes }) => mistakes.map((mistake) => `${sample.name}: ${mistake}`)),
    ).toEqual([]);
    expect(all.filter(({ sample }) => sample.loses.length === 0).length).toBeGreaterThanOrEqual(15);
    expect(all.filter(({ sample }) => sample.loses.length === 1).length).toBeGreaterThanOrEqual(50);

    const faulty = all.filter(({ sample }) => sample.loses.length > 0);
    const reproductions = await Promise.all(faulty.filter((_, n) => n % 16 === 0).map(reproduce));
    expect(reproductions.flatMap(({ mistakes }) => mistakes)).toEqual([]);
    expect(reproductions.some(({ typed }) => typed > 0)).toBe(true);
  },
  900_000,
);

test.skipIf(lacks("gcc") || process.platform !== "linux").each(GAMES)(
  "every C sample of %s earns its verdict",
  async (game) => {
    const all = await measure(
      game,
      corpusOf(game).filter((sample) => languagesIn(sample.sources).includes("c")),
    );
    expect(all.map(({ mistakes }) => mistakes)).toEqual(all.map(() => []));
    expect(all.length).toBeGreaterThan(1);
  },
);
