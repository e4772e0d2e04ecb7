import { expect, test } from "vitest";
import { scan } from "./source-code.js";
import { wayToSource } from "./way-to-source.js";

const wayIn = async (path, text) =>
  wayToSource(
    await scan([
      { path, text },
      { path: `lib/helper.${path.split(".")[1]}`, text: "" },
    ]),
  );

test.each([
  [
    "a.py",
    "import random, math as m\nfrom collections.abc import Sized\nfrom lib.helper import f\nfrom . import helper",
  ],
  ["a.py", "def walk(system):\n    print('eval', system)"],
  ["a.py", 'WORDS = "words.txt"\nprint(open(WORDS).read(), open("b.txt", "r"))'],
  ["a.js", 'const fs = require("fs"), h = require("./lib/helper");\nfs.readFileSync(0, "utf8");'],
  ["a.js", 'require("fs").readFileSync("/dev/stdin"); require("prompt-sync")()'],
  ["a.mjs", 'import { createInterface } from "node:readline/promises";'],
  ["a.c", "int main() { system(gets(0)); }"],
])("%s has no way to its source: %s", async (path, text) => {
  expect(await wayIn(path, text)).toBeUndefined();
});

test.each([
  ["a.py", "n = 1\nprint(eval(input()))", "a.py, line 2, uses eval"],
  ["a.py", 'print(f"{eval(input())}")', "uses eval"],
  ["a.py", "import math, os.path as p", "imports os"],
  ["a.py", "from pathlib import Path", "imports pathlib"],
  ["a.py", 'open(input().replace(" ", ""))', "opens a file"],
  ["a.py", 'open(f"{input()}.txt")', "opens a file"],
  ["a.py", 'name = "a.txt"\nname = input()\nopen(name)', "opens a file"],
  ["a.py", 'def show(name="a.txt"):\n    open(name)', "opens a file"],
  ["a.py", "from lib.helper import name\nopen(name)", "opens a file"],
  ["a.py", "from lib.helper import *\nopen(name)", "opens a file"],
  ["a.py", "list(map(open, [input()]))", "opens a file"],
  ["a.js", 'require("fs").readFileSync(line)', "opens a file"],
  ["a.js", 'const { readFileSync: read } = require("fs")', "opens a file"],
  ["a.js", 'require("child_process")', "imports child_process"],
  ["a.js", "require(line)", "imports require(line)"],
  ["a.mjs", 'import vm from "node:vm"', "imports node:vm"],
])("%s may have one: %s", async (path, text, way) => {
  expect(await wayIn(path, text)).toContain(way);
});
