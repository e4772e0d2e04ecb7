import type { DiffRow, SourceLine } from "../model/verdict.js";
import { codePointOf, drawCharacter, oneLine } from "./terminal/plain-text.js";
import { showLine } from "./wording.js";

/** A printable line in three pieces. The middle one is the character to point at, if any. */
export interface MarkedLine {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

export interface DiffLine extends MarkedLine {
  readonly label: "" | "expected" | "yours" | "missing" | "extra";
  /** On the second line of a pair: the difference in words. */
  readonly remark?: string;
}

const INVISIBLE = /[^ -~](?<=[\p{Z}\p{C}\p{Default_Ignorable_Code_Point}])/gu;
const SPACE = "·";

/** Aligned lines of about `room` characters at most, with the invisible ones drawn. */
export function diffLines(rows: readonly DiffRow[], room: number): DiffLine[] {
  const whole = (label: DiffLine["label"], text: string): DiffLine => ({
    label,
    before: head(label ? showLine(draw(text)) : oneLine(text), room),
    marked: "",
    after: "",
  });
  return rows.flatMap((row) => {
    if (row.kind === "changed") return changedPair(row, room);
    if (row.kind === "same") return whole("", row.text);
    return row.kind === "missing" ? whole("missing", row.expected) : whole("extra", row.actual);
  });
}

/** Explains the sign for a space, where these lines use it. */
export function diffLegend(lines: readonly DiffLine[]): string | undefined {
  const used = lines.some(
    ({ label, before, marked, after }) => label && (before + marked + after).includes(SPACE),
  );
  return used ? `${SPACE} stands for a space.` : undefined;
}

/** A line of source, cut down to about `room` characters around the place that it points at. */
export function excerpt({ text, column }: SourceLine, room: number): MarkedLine {
  const code = text.trimStart();
  const show = (part: string): string => oneLine(part.replaceAll("\t", " "));
  if (column === undefined) return { before: head(show(code.trimEnd()), room), marked: "", after: "" };
  const [whole, marked, after] = splitAt(code, Math.max(0, column - 1 - (text.length - code.length)));
  const before = tail(show(whole), Math.max(Math.floor(room / 2), room - after.length - 1));
  return { before, marked: show(marked), after: head(show(after), room - before.length - 1) };
}

/** The text before an index, the whole character there, and the rest. */
function splitAt(text: string, index: number): [string, string, string] {
  const at = (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
  const [character = ""] = text.slice(at, at + 2);
  return [text.slice(0, at), character, text.slice(at + character.length)];
}

function changedPair(
  { expected, actual, at }: Extract<DiffRow, { kind: "changed" }>,
  room: number,
): DiffLine[] {
  const wanted = splitAt(expected, at);
  const found = splitAt(actual, at);
  const spaces = [wanted[1], found[1]].some((character) => /\s/.test(character));
  const drawn = ([before, marked, after]: readonly [string, string, string]) =>
    [draw(before, spaces, false), draw(marked, spaces), draw(after, spaces)] as const;
  // Both lines start at the same place, so that the marked characters are one above the other.
  const longest = Math.max(...[wanted, found].map((parts) => drawn(parts).slice(1).join("").length));
  const lead = Math.max(Math.floor(room / 2), room - longest);
  const line = (label: DiffLine["label"], parts: readonly [string, string, string]): DiffLine => {
    const [whole, marked, after] = drawn(parts);
    const before = tail(whole, lead);
    return { label, before, marked, after: head(after, room - before.length - marked.length) };
  };
  const remark = `expected ${nameOf(wanted[1])}, found ${nameOf(found[1])}`;
  return [line("expected", wanted), { ...line("yours", found), remark }];
}

function draw(text: string, everySpace = false, endsLine = true): string {
  const visible = text.replace(INVISIBLE, drawCharacter);
  if (everySpace) return visible.replaceAll(" ", SPACE);
  return endsLine ? visible.trimEnd().padEnd(visible.length, SPACE) : visible;
}

function nameOf(character: string): string {
  if (character === "") return "the end of the line";
  if (character === " ") return "a space";
  if (character === "\t") return "a tab";
  if (draw(character) !== character) return draw(character);
  return character < "\u007f" ? `"${character}"` : `"${character}" (${codePointOf(character)})`;
}

function head(text: string, room: number): string {
  return text.length <= room ? text : `${splitAt(text, Math.max(0, room - 1))[0]}…`;
}

function tail(text: string, room: number): string {
  return text.length <= room ? text : `…${splitAt(text, text.length - room)[2]}`;
}
