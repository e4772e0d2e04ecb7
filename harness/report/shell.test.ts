import { execa } from "execa";
import { expect, test } from "vitest";
import { shellWord } from "../model/wording.js";
import { lacks } from "../testing/tools.js";
import { ALL_SHELLS, commandText, shellsOn, shellWords, wordsOf } from "./shell.js";

const WORDS = [
  ...["41", "", "a b", "it's", "$HOME", "`echo x`", "*", "~", "a;b", "\\", "é", "=ls", "%PATH%", "a!b"],
  ...["a\nb'c", "\u001b1", "\u202e"],
];

for (const shell of ["bash", "zsh"])
  test.skipIf(lacks(shell))(`${shell} reads quoted words back as they were`, async () => {
    const { stdout } = await execa(shell, ["-c", `printf '%s\\0' ${shellWords(WORDS, "posix")}`]);
    expect(stdout.split("\0").slice(0, -1)).toEqual(WORDS);
  });

test("a stored command gives back its words", () => {
  expect(wordsOf(WORDS.map(shellWord).join(" "))).toEqual(WORDS);
});

test.each([
  ["C:\\Users\\José Núñez\\a.py", '"C:\\Users\\José Núñez\\a.py"', '"C:\\Users\\José Núñez\\a.py"'],
  ["--draws=1,2", '"--draws=1,2"', '"--draws=1,2"'],
  ["-Da.b", '"-Da.b"', '"-Da.b"'],
  ["@a", '"@a"', '"@a"'],
  ["--", '"--"', '"--"'],
  ["a & b", '"a & b"', '"a & b"'],
  ["$(a)'s ‘b’", "'$(a)''s ‘‘b’’'", `"$(a)'s ‘b’"`],
  ["“a”", "'“a”'", '"“a”"'],
  ["out\\", '"out\\"', '"out\\\\"'],
  ["a%20b%20c", '"a%20b%20c"', '"a%20b%20c"'],
  ["%PATH%", undefined, undefined],
  ["a&b", undefined, '"a&b"'],
  ['a\\" & b', undefined, '"a\\\\"" & b"'],
  ["my out\\", undefined, '"my out\\\\"'],
  ["", undefined, '""'],
  ["a\nb", undefined, undefined],
])("on Windows, %j stays one word of text, or is not offered", (word, powershell, cmd) => {
  const inBash = `(bash) x ${shellWords([word], "posix")}`;
  expect(commandText(["x", word], ["powershell"])).toBe(powershell ? `x ${powershell}` : inBash);
  expect(commandText(["x", word], ["cmd"])).toBe(cmd ? `x ${cmd}` : inBash);
});

test("a command names its shell only where the shells differ", () => {
  expect(commandText(["x", "my out", "=5"], ALL_SHELLS)).toBe('x "my out" "=5"');
  expect(commandText(["x", "$a"], shellsOn("win32"))).toBe(
    `(PowerShell) x '$a'  or  (Command Prompt) x "$a"`,
  );
  expect(commandText(["x", "a&b"], shellsOn("win32"))).toBe('(Command Prompt) x "a&b"');
});
