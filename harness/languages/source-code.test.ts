import { expect, test } from "vitest";
import { inspectOutline } from "../boards/scat-scout/outline.js";
import { stepsIn } from "../cases/chance/steps.js";
import { doubtFromLostCharacters } from "../grade/lost-characters.js";
import { likeliestStarts } from "./entry-point.js";
import { LANGUAGES, languageOf, languageWithId } from "./index.js";
import { stringLiteralsIn } from "./source-code.js";

const sourcesOf = (files) => Object.entries(files).map(([path, text]) => ({ path, text }));

test("each extension has one language, and an unknown language has no builder", async () => {
  for (const language of LANGUAGES) {
    for (const extension of language.extensions) expect(languageOf(`a${extension}`)).toBe(language);
    expect(languageOf((await language.tool()).sample.path)).toBe(language);
  }
  expect(languageOf("a.h")).toBeUndefined();
  expect(() => languageWithId("cobol")).toThrow("does not know the language cobol");
});

test.each([
  ["a.py", '# "no"\nprint(f"a {b}", """c""", \'d\\n\')', ["a {b}", "c", "d\\n"]],
  ["a.js", 'const quote = /"/; console.log("a", `b`); // "no"', ["a", "b"]],
  ["a.h", '#define NAME "a.txt" /* "no" */\nchar end = \'z\';', ["a.txt", "z"]],
  ["A.java", 'class A { void f( { g("a") h("b"); ', ["a", "b"]],
  ["a.txt", '"no"', []],
])("the literals of %s are found, whether or not it parses", async (path, text, literals) => {
  expect(await stringLiteralsIn([{ path, text }])).toEqual(literals);
});

test("a very deep tree is read", async () => {
  const text = `x = ${"1 + ".repeat(30_000)}len("a")`;
  expect(await stringLiteralsIn([{ path: "a.py", text }])).toEqual(["a"]);
});

test.each([
  [
    { "A.java": "class A { /* void main( */ }", "B.java": "class B { static void main(String[] a) { x = }" },
    ["B.java"],
  ],
  [
    { "A.java": "class A extends B {}", "B.java": "class B { static void main(String[] a) {} }" },
    ["B.java", "A.java"],
  ],
  [{ "a.c": "#ifdef TEST\nint main() { return 0; }\n#endif\n", "b.c": "main() {}" }, ["b.c", "a.c"]],
  [{ "a.py": "x = 1  # if __name__ == 1", "b.py": "from a import (\n  x,\n)" }, ["b.py"]],
  [{ "a.js": "exports.x = 1; // require.main", "b.js": 'require("./a")' }, ["b.js"]],
])("%j starts from %j", async (files, starts) => {
  expect((await likeliestStarts(sourcesOf(files))).map(({ path }) => path)).toEqual(starts);
});

test("draws are read from code and macros, and not from comments", async () => {
  expect(await stepsIn(sourcesOf({ "a.c": "#define ROLL (rand() % 20) // 500\n" }))).toBe(40);
});

test("a lost character matters only outside comments", async () => {
  const doubtOf = (text) => doubtFromLostCharacters([{ path: "a.c", text }]);
  expect(await doubtOf("#define N 1 // a\ufffdo\n/* \ufffd */")).toBeUndefined();
  for (const text of ["int a\ufffdo;", 'char *s = "\ufffd";']) expect(await doubtOf(text)).toContain("UTF-8");
});

test("the starter's names count however they are declared, and not in a comment", async () => {
  const text = `class A { // boolean CLEAR
    boolean other, SCAT, board[][];
    void f(int[] [] counts) { var exposed = new boolean[3][]; } }`;
  const { faults } = await inspectOutline([{ path: "A.java", text }], "java");
  expect(faults.map((fault) => fault.explain().summary)).toEqual([
    "These declarations of the starter are missing: boolean CLEAR.",
  ]);
});
