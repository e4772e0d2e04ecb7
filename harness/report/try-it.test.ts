import fc from "fast-check";
import { expect, test } from "vitest";
import { gameCode, gameIn } from "../model/game-code.js";
import { splitLines } from "../model/wording.js";
import { FAULTS, failed, graded, resultsOf } from "../testing/results.js";
import { studentPage } from "./html/student-page.js";
import { shellsOn } from "./shell.js";
import { renderFeedback } from "./terminal/feedback.js";
import { gamesOf } from "./try-it.js";

test("whatever the game, its command is short, is the same in every shell, and describes that game", () => {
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
      const { spellings, paste } = gamesOf({ id: "counts", evidence }, scope).first.tryIt;
      const [command] = spellings[0].lines;
      expect(spellings).toEqual([{ lines: [command] }]);
      expect(command).toMatch(/^[^$`\\!]{1,199}$/);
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
  expect(tryIt.spellings).toEqual([{ lines: ["playgrade replay scat-scout ScatScout.java counts"] }]);
});

test.each([
  ["java", "javac 'My Game.java'", "java Game", [{ lines: ['javac "My Game.java"', "java Game 7"] }]],
  [
    "java",
    "javac -cp .:a.jar Game.java",
    "java -cp .:a.jar Game",
    [
      { label: "Windows", lines: ['javac -cp ".;a.jar" Game.java', 'java -cp ".;a.jar" Game 7'] },
      { label: "macOS, Linux", lines: ["javac -cp .:a.jar Game.java", "java -cp .:a.jar Game 7"] },
    ],
  ],
  [
    "python",
    undefined,
    "python3 'José'\\''s.py'",
    [
      { label: "Windows", lines: [`py "José's.py" 7`] },
      { label: "macOS, Linux", lines: [`python3 "José's.py" 7`] },
    ],
  ],
  [
    "python",
    undefined,
    "python a.py",
    [
      { label: "Windows", lines: ["python a.py 7"] },
      { label: "macOS, Linux", lines: ["python3 a.py 7"] },
    ],
  ],
  [
    "c",
    "gcc -I. a.c -lm",
    "./a.out",
    [
      { label: "Windows", lines: ['gcc "-I." a.c -lm', ".\\a.exe 7"] },
      { label: "macOS, Linux", lines: ['gcc "-I." a.c -lm', "./a.out 7"] },
    ],
  ],
  [
    "javascript",
    undefined,
    "node '$a.js'",
    [
      { label: "PowerShell, macOS, Linux", lines: ["node '$a.js' 7"] },
      { label: "Command Prompt", lines: ['node "$a.js" 7'] },
    ],
  ],
])("every reader can start a %s program: %s, %s", (language, buildCommand, command, expected) => {
  const result = graded({}, { language, buildCommand, command });
  const evidence = { ...FAULTS.counts, args: ["7"] };
  expect(gamesOf({ id: "counts", evidence }, { result, course: resultsOf() }).first.tryIt.spellings).toEqual(
    expected,
  );
});

test("a page has the commands of every system, and a terminal only those of its own", () => {
  const result = graded({ counts: failed(FAULTS.counts) }, { language: "python", command: "python3 a.py" });
  const text = (shells) => renderFeedback(result, resultsOf(), { color: false, shells });
  expect(studentPage(result, resultsOf())).toMatch(
    /Windows:.*>py a.py 123<.*macOS, Linux:.*>python3 a.py 123</,
  );
  expect(text()).toMatch(/Try it: +Windows:\n +py a.py 123\n +macOS, Linux:\n +python3 a.py 123\n/);
  expect(text(shellsOn("win32"))).toMatch(/Try it: +py a.py 123\n +Then/);
  expect(text(shellsOn("darwin"))).toMatch(/Try it: +python3 a.py 123\n +Then/);
});

test("a code that is cut short or mistyped is no game", () => {
  const code = gameCode({ entropy: "7", type: "1|2|3" });
  expect(gameIn(code)).toMatchObject({ entropy: "7", type: "1|2|3" });
  for (const wrong of ["", code.slice(0, -3), `${code.slice(0, 9)}_${code.slice(10)}`])
    expect(gameIn(wrong)).toBeUndefined();
});
