import { execa } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gameCode, gameIn } from "../model/game-code.js";
import { splitLines } from "../model/wording.js";
import { FAULTS, graded, resultsOf } from "../testing/results.js";
import { lacks } from "../testing/tools.js";
import { gamesOf, shellWords } from "./try-it.js";

test.skipIf(lacks("bash"))("a shell reads quoted words back as they were", async () => {
  const words = [
    "41",
    "",
    "a b",
    "it's",
    "$HOME",
    "`echo x`",
    "*",
    "~",
    "a;b",
    "\\",
    "é",
    "a\nb'c",
    "\u001b1",
    "\u202e",
  ];
  const { stdout } = await execa("bash", ["-c", `printf '%s\\0' ${shellWords(words)}`]);
  expect(stdout.split("\0").slice(0, -1)).toEqual(words);
});

test("whatever the game, its command is short, needs only double quotes, and describes that game", () => {
  const words = fc.array(fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[\w |]{0,5}$/)), {
    size: "medium",
  });
  const some = (list) =>
    fc.oneof(
      list,
      list.map((all) => all.slice(0, 1)),
    );
  const draws = fc.array(fc.double({ min: 0, max: 0.999, noNaN: true }), { minLength: 1, size: "large" });
  const scope = { result: graded(), course: { ...resultsOf(), hasOwnGames: true } };
  fc.assert(
    fc.property(some(words), some(words), some(draws), (args, input, draws) => {
      const evidence = { ...FAULTS.counts, args, input, draws, entropy: 3 };
      const { command, paste } = gamesOf({ id: "counts", evidence }, scope).first.tryIt;
      expect(command).toMatch(/^[^$`\\!%]{1,199}$/);
      const given = command.match(/"[^"]*"|\S+/g).map((word) => word.replace(/^"(.*)"$/, "$1"));
      const option = (name) =>
        given.flatMap((word) => (word.startsWith(`--${name}=`) ? word.slice(name.length + 3) : []));
      const code = paste?.join("\n") ?? option("game")[0];
      const game = code
        ? gameIn(code)
        : { arg: option("arg"), type: option("type")[0], draws: option("draws")[0] };
      expect(game.arg).toEqual(args);
      expect(game.type === undefined ? [] : splitLines(game.type)).toEqual(input);
      expect(game.draws.split(",").map(Number)).toEqual(draws);
    }),
  );
});

test("a long argument is not typed by hand", () => {
  const evidence = { ...FAULTS.counts, args: ["a".repeat(500)] };
  const { tryIt } = gamesOf({ id: "counts", evidence }, { result: graded(), course: resultsOf() }).first;
  expect(tryIt.command).toBe("playgrade replay scat-scout ScatScout.java counts");
});

test("a code that is cut short or mistyped is no game", () => {
  const code = gameCode({ entropy: "7", type: "1|2|3" });
  expect(gameIn(code)).toMatchObject({ entropy: "7", type: "1|2|3" });
  for (const wrong of ["", code.slice(0, -3), `${code.slice(0, 9)}_${code.slice(10)}`])
    expect(gameIn(wrong)).toBeUndefined();
});
