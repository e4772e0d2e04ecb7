import { describe, expect, test } from "vitest";
import { inStep, playersFor, whyUnanswered } from "./answers.js";
import { checkPlayer } from "./player.js";

const caseWith = (player, more = {}) => ({ name: "a", player, playerPath: "p.mjs", ...more });
const playerOf = async (source, more, n = 0) => (await playersFor(caseWith(source, more), 1))(n);
const why = async (source, input = []) =>
  whyUnanswered({
    game: { player: await playerOf(source) },
    turns: ["? "],
    input,
    ending: { kind: "waiting" },
  });

test("a player sees the last words, all the output and what was typed, without colours", async () => {
  const player = await playerOf(
    "export default ({ last, output, typed }) => JSON.stringify([last, output, typed])",
  );
  expect(player(["Hi\n", "\u001b[1mTwo?\u001b[0m ", ""], ["a", "b"])).toEqual([
    JSON.stringify(["Two? ", "Hi\nTwo? ", ["a", "b"]]),
  ]);
});

test.each([
  ["export default () => 0", ["0"]],
  ['export default () => ""', [""]],
  ['export default () => "a\\nb\\n"', ["a", "b"]],
  ['\uFEFFexport const A = "a"; export default function play() { return [A, 2]; } // Ends here.', ["a", "2"]],
  [
    'export default function () {\r\n  return word("export default");\r\n}\r\nfunction word(w) { return w; }',
    ["export default"],
  ],
])("%s types %j", async (source, lines) => {
  expect((await playerOf(source))(["? "], [])).toEqual(lines);
});

test("the same view gives the same line, whatever the player keeps or draws, and another game another", async () => {
  const source = "let calls = 0; export default ({ random }) => [calls++, random(), Math.random()]";
  const player = await playerOf(source);
  const first = player(["? "], []);
  expect([player(["? "], []), (await playerOf(source))(["? "], [])]).toEqual([first, first]);
  expect((await playerOf(source, {}, 1))(["? "], [])).not.toEqual(first);
  expect(player(["? ", "? "], ["a"])).not.toEqual(first);
});

test("answers has its turn where the player has no line", async () => {
  const player = await playerOf("export default ({ last }) => last.match(/\\d+/)?.[0]", {
    answers: { Again: "n" },
  });
  expect([player(["Say 7"], []), player(["Again?"], []), player(["What?"], [])]).toEqual([["7"], ["n"], []]);
});

test.each([
  ["export default () => {\n  return null.x;\n}", "failed at p.mjs:2 with TypeError"],
  ["export default () => Date.now()", "Date is not defined"],
  ['export default () => { throw "no"; }', "failed at p.mjs with 'no'"],
  ["export default () => Number('x')", "p.mjs returned NaN"],
  ["export default async () => null.x", "must not be async"],
  ["export default () => {}", "for which p.mjs has nothing"],
])("%s only ends the game, and can say why", async (source, reason) => {
  expect((await playerOf(source))(["? "], [])).toEqual([]);
  expect(await why(source)).toContain(reason);
});

test("a game that is stopped for its length is no mistake", async () => {
  const input = Array(200).fill("a");
  expect((await playerOf("export default () => 1"))(["? "], input)).toEqual([]);
  expect(await why("export default () => {}", input)).toBeUndefined();
});

test.each([
  ["\nexport default () => 1 +* 2;", "failed at p.mjs:2 with SyntaxError"],
  ['import fs from "node:fs";', "failed at p.mjs:1 with SyntaxError"],
  ["export default 7", "must export default a function"],
  ["", "must export default a function"],
])("%j is refused when it is loaded", (source, mistake) => {
  expect(checkPlayer(caseWith(source)).mistake).toContain(mistake);
});

describe("a recorded game", () => {
  const each = caseWith('export default ({ last }) => /Again/.test(last) ? "y" : last.match(/\\d+/)[0]');
  const recording = { input: ["4", "y"], turns: ["Say 4", "Again?", "Say 9"], draws: [{ turn: 0 }] };
  const { player } = inStep(each, recording);

  test("is typed on where the program has other values, or words that the player cannot read", () => {
    expect([player(["Say 5"], []), player(["Say 4", "Once more?"], ["4"])]).toEqual([["4"], ["y"]]);
  });

  test("stops where a word would be typed for a number", () => {
    expect(player(["Say 5", "No. Say 5"], ["4"])).toEqual([]);
  });
});
