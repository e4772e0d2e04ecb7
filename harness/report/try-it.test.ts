import { execa } from "execa";
import { expect, test } from "vitest";
import { lacks } from "../testing/tools.js";
import { shellWords } from "./try-it.js";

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
