import { expect, test } from "vitest";
import { undefinedIn } from "./errors.js";
import { machinesFault } from "./headers.js";
import { inGnuWords } from "./linker.js";

const missing = (symbol: string): string =>
  inGnuWords(
    `Undefined symbols for architecture arm64:\n  "${symbol}", referenced from:\n      _main in a-1f.o`,
  );

test.each([
  "ld: library not found for -lncurses",
  "ld: library 'ncurses' not found",
  "ld.lld: error: unable to find library -lncurses",
])("a library that the machine lacks is held: %s", (said) => {
  expect(machinesFault([inGnuWords(said)], [])).toMatch(/links the library ncurses,/);
});

test("Apple's linker is understood on a function that only Windows has, and on the student's own", () => {
  expect(machinesFault([missing("_scanf_s")], [])).toMatch(/uses scanf_s,/);
  expect(machinesFault([missing("_twice")], [])).toBeUndefined();
  expect(undefinedIn(missing("twice(int)"), [{ path: "a.cpp", text: "\ntwice(2);" }])).toMatchObject([
    { place: { line: 2 }, message: "undefined reference to twice(int)" },
  ]);
});

test.each(["duplicate symbol '_show' in:", "ld.lld: error: duplicate symbol: show"])(
  "a second definition is named: %s",
  (said) => expect(inGnuWords(said)).toContain("multiple definition of `show'"),
);
