import { stripVTControlCharacters } from "node:util";

/** The lines that a terminal showed, from what `script` saved: colour codes, carriage returns and backspaces applied. */
export function shownLines(record: string): string[] {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it applies
  const text = record.replace(/\x1b\][^\x07\x1b]*(\x07|\x1b\\)/g, "").replace(/\x1b\[0?K/g, "\x18");
  return stripVTControlCharacters(text)
    .split(text.includes("\n") ? "\n" : "\r")
    .map((line) => {
      const shown: string[] = [];
      let cursor = 0;
      for (const character of line) {
        if (character === "\r") cursor = 0;
        else if (character === "\b") cursor = Math.max(0, cursor - 1);
        else if (character === "\x18") shown.length = Math.min(shown.length, cursor);
        else if (character === "\x7f") cursor -= shown.splice(Math.max(0, cursor - 1), 1).length;
        else if (character >= " " || character === "\t") shown[cursor++] = character;
      }
      return shown.join("").trimEnd();
    });
}
