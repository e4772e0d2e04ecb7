import { describe, expect, test } from "vitest";
import { inProcess } from "../testing/in-process.js";
import { examine } from "./examine.js";
import { notebook } from "./notebook.js";
import { prove } from "./prove.js";
import { PlaySession } from "./session.js";
import { gameOf, shrink } from "./shrink.js";
import { tally, unmetNeed } from "./tally.js";

/** Prints the running total of the numbers typed. With `breaksAfter`, it is wrong once all of those have been typed. */
const adder = (...breaksAfter) =>
  inProcess(function* () {
    const typed = [];
    for (let total = 0; ; ) {
      const isBroken = breaksAfter.length > 0 && breaksAfter.every((line) => typed.includes(line));
      typed.push(yield `${isBroken ? "?" : total}`);
      total += Number(typed.at(-1));
    }
  });
const refereeCharging = (criterion) => ({
  review({ turns }) {
    const notes = notebook();
    const turn = turns.indexOf("?");
    notes.saw("a sum");
    if (turn >= 0) notes.charge(criterion, "wrong sum", { turn }, () => ({ summary: "The sum is wrong." }));
    return notes.review();
  },
});
const referee = refereeCharging("sums");
const GAME = { args: [], input: [..."123456789"] };
const failureIn = (transcript) =>
  referee.review(transcript).faults.map((fault) => ({ transcript, fault }))[0];
const failing = async (program, game = GAME) => failureIn((await program.play([game]))[0]);

describe("shrinking", () => {
  test("keeps only the moves that the fault needs", async () => {
    const program = adder("3", "7");
    const shortest = await shrink(await failing(program), referee, (game) => failing(program, game));
    expect(gameOf(shortest).input).toEqual(["3", "7"]);
  });

  test("never drops the moves that the referee keeps, and takes its shortcut", async () => {
    const program = adder("7");
    const shrunk = async (more) =>
      gameOf(await shrink(await failing(program), { ...referee, ...more }, (game) => failing(program, game)))
        .input;
    const moves = ({ input }, { turn }) => ({ moves: input.slice(0, turn).map((line) => [line]), kept: 2 });
    expect(await shrunk({ moves })).toEqual(["1", "2", "7"]);
    expect(await shrunk({ moves, shortcuts: () => [{ args: [], input: ["7"] }] })).toEqual(["7"]);
  });

  test("lets an error of the grader through", async () => {
    const broken = () => Promise.reject(new Error("no sandbox"));
    await expect(shrink(await failing(adder("7")), referee, broken)).rejects.toThrow("no sandbox");
  });
});

describe("confirming", () => {
  const proved = async (program, failure) =>
    prove([failure], {
      session: new PlaySession(program, 1, 1, false, [], "c"),
      referee,
      sources: [],
      isCharged: () => true,
    });

  test("gives the short game that a fresh process showed", async () => {
    const program = adder("7");
    expect(await proved(program, await failing(program))).toMatchObject({ input: ["7"], shortenedFrom: 7 });
  });

  test("keeps the entropy of a game whose draws vary, even where a few others print the same", async () => {
    const drawing = (value) => ({
      play: async (games) =>
        (await adder("7").play(games)).map((each) => ({
          ...each,
          draws: [{ turn: 0, value: value(each.game) }],
        })),
    });
    const [unseeded, seeded] = [drawing(({ entropy = 0 }) => entropy), drawing(() => 4)];
    expect((await proved(unseeded, await failing(unseeded))).entropy).toBe(0);
    expect((await proved(seeded, await failing(seeded))).entropy).toBeUndefined();
  });

  test("gives nothing for a fault that a fresh process does not show", async () => {
    const [shared, fresh] = [adder("7"), adder()];
    const program = { play: (games, options) => (options?.fresh ? fresh : shared).play(games) };
    expect(await proved(program, await failing(shared))).toBeUndefined();
  });

  test("holds a program whose fault never shows a second time", async () => {
    const program = { play: (games) => adder(...(games.length > 1 ? ["7"] : [])).play(games) };
    const explore = async (session) => (await session.play([GAME, GAME])) && referee;
    const rules = { criteria: [{ id: "sums", rule: "", points: 1 }], explore };
    await expect(
      examine(rules, { program, sources: [], language: "c" }, { games: 2, seed: 1 }),
    ).rejects.toThrow("could not be reproduced");
  });
});

describe("tallying", () => {
  const tallied = (...faults) =>
    tally(faults, {
      review: ([kind, ...excusedBy]) => ({
        faults: [{ criterion: `${kind}s`, kind, turn: 0, excusedBy }],
        saw: [kind, "any", "any"],
      }),
    });
  const charged = (...faults) => tallied(...faults).failures.map(({ fault }) => fault.kind);

  test("a fault is excused by a kind or a criterion that the program has, and by no other", () => {
    expect(charged(["flood", "count"], ["count"])).toEqual(["count"]);
    expect(charged(["flood", "counts"], ["count"])).toEqual(["count"]);
    expect(charged(["flood", "count"], ["win"])).toEqual(["flood", "win"]);
  });

  test("two faults never cancel out, and an excused one excuses nothing", () => {
    expect(charged(["a", "b"], ["b", "a"])).toEqual(["a", "b"]);
    expect(charged(["a"], ["b", "a"], ["c", "b"])).toEqual(["a", "c"]);
  });

  test("counts the games that saw each situation, and names the first that none did", () => {
    const found = tallied(["a"], ["b"]);
    expect(found.coverage).toEqual({ a: 1, any: 2, b: 1 });
    expect(unmetNeed(["a", "a win"], found)).toBe("No game got as far as a win.");
    expect(unmetNeed(["a"], found)).toBeUndefined();
  });
});

test("a fault that is charged to an unknown id is an error", async () => {
  const rules = {
    criteria: [{ id: "sums", rule: "", points: 1 }],
    explore: async (session) => (await session.play([GAME])) && refereeCharging("smus"),
  };
  const candidate = { program: adder("7"), sources: [], language: "c" };
  await expect(examine(rules, candidate, { games: 1, seed: 1 })).rejects.toThrow('"smus"');
});

test("a program that prints too much in all its games is held, but not for repeating one long line", async () => {
  const games = Array.from({ length: 200 }, (_, entropy) => ({ args: [], input: [], entropy }));
  const printing = (line) =>
    new PlaySession(
      inProcess(function* ({ entropy }) {
        yield line(entropy);
      }),
      200,
      1,
      false,
      [],
      "c",
    ).play(games);
  expect(await printing(() => "x".repeat(500_000))).toHaveLength(200);
  await expect(printing((n) => n + "x".repeat(500_000))).rejects.toThrow("over 64 MB");
});
