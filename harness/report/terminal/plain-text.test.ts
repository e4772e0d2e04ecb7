import { expect, test } from "vitest";
import { preformatted, printable } from "./plain-text.js";

test("control characters are drawn", () => {
  expect(printable("\u001b[2J\r\n\t\u009b\u202e\ud800\u{e0041}")).toBe(
    "<ESC>[2J<CR>\n<tab><U+009B><U+202E><U+D800><U+E0041>",
  );
});

test("names in any script are left alone", () => {
  const names = "José 李雷 علی\u200cرضا 👩\u200d💻";
  expect(printable(names)).toBe(names);
});

test("tabs in a program's output keep their columns", () => {
  expect(preformatted("a\tbc\t\td\n\te")).toBe("a       bc              d\n        e");
});
