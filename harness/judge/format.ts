import type { DiffRow } from "../model/verdict.js";
import { alignLines, describeRow, excerpt } from "./diff.js";
import { remembered } from "./remembered.js";
import type { Fault } from "./rules.js";

/** A piece of expected output, and the part of the `format` criterion that it counts for. */
export interface Passage {
  readonly part: string;
  readonly text: string;
}

export interface FormatRules {
  /** `trailing` forgives spaces at line ends, and blank lines outside a board; `all` forgives line breaks too. */
  readonly ignoredSpace: "none" | "trailing" | "all";
  readonly boardPart: string;
  isBoardLine(line: string): boolean;
}

/** A difference, to be charged at whichever turn shows it. */
export type Slip = Pick<Fault, "criterion" | "kind" | "explain">;

/**
 * Remembers slips by a screen's frame and situation, since turns that differ only in their cells
 * have the same ones. Each is still explained from its own turn.
 */
export function slipMemory(): (frame: string, situation: string, compare: () => Slip[]) => Slip[] {
  const known = remembered((_frame: string) => new Map<string, readonly Slip[]>());
  return (frame, situation, compare) => {
    const slips = known(frame).get(situation) ?? compare();
    known(frame).set(situation, slips);
    return slips.map((slip) => ({
      ...slip,
      explain: () => (compare().find(({ criterion }) => criterion === slip.criterion) ?? slip).explain(),
    }));
  };
}

/** Compares one turn with what the reference prints. `strayPart` pays for lines that belong to nothing. */
export function formatSlips(
  expected: readonly Passage[],
  actual: string,
  strayPart: string,
  rules: FormatRules,
): Slip[] {
  const { ignoredSpace, boardPart, isBoardLine } = rules;
  const key = (line: string): string => (ignoredSpace === "all" ? line.replace(/\s/g, "") : line);
  const linesOf = (text: string): string[] => {
    if (ignoredSpace === "none") return text.split("\n");
    const all = text.split("\n").map((line) => line.trimEnd());
    const isInBoard = (n: number): boolean =>
      [all[n - 1], all.slice(n, n + 9).find(Boolean)].every((line) => line && isBoardLine(line));
    return all.filter((line, n) => line !== "" || (ignoredSpace === "trailing" && isInBoard(n)));
  };
  const wanted = expected.flatMap(({ part, text }, n) =>
    linesOf(n < expected.length - 1 ? text.replace(/\n$/, "") : text).map((line) => ({ part, line })),
  );
  const sentences = wanted.filter(({ part }) => part !== boardPart).map(({ line }) => line);
  const got = linesOf(ignoredSpace === "all" ? relined(actual, sentences) : actual);
  const lines = wanted.map(({ line }) => line);
  const joiner = ignoredSpace === "all" ? "" : "\n";
  if (lines.map(key).join(joiner) === got.map(key).join(joiner)) return [];

  const rows = alignLines(lines, got, {
    same: (a, b) => key(a) === key(b),
    alike: (a, b) => isBoardLine(a) === isBoardLine(b) && (a === "") === (b === ""),
  });
  let next = 0;
  const ownParts = rows.map(({ kind }) => (kind === "extra" ? undefined : wanted[next++]?.part));
  const partOf = (row: DiffRow, n: number): string | undefined => {
    if (row.kind === "same" || (row.kind === "missing" && ranInto(row.expected, rows))) return undefined;
    if (row.kind !== "extra") return ownParts[n];
    if (isBoardLine(row.actual)) return boardPart;
    // A line out of place, or one more line of a passage that is already wrong, is the same slip.
    const moved = wanted.find(({ line }) => key(line) === key(row.actual))?.part;
    const beside = [...untilSame(rows, n, -1), ...untilSame(rows, n, 1)].map((m) => ownParts[m]);
    const absent = ownParts.find((part, m) => part !== boardPart && rows[m]?.kind === "missing");
    return moved ?? beside.find((part) => part && part !== boardPart) ?? absent ?? strayPart;
  };
  const parts = rows.map(partOf);
  return [...new Set(parts)].flatMap((part) => {
    if (part === undefined) return [];
    const index = parts.indexOf(part);
    const row = rows[index];
    const explain = () => ({
      summary: `The output is not as the handout shows it. ${describeRow(row)}`,
      hint:
        row &&
        (row.kind === "missing" && got.includes(row.expected) && rows.some(({ kind }) => kind === "extra")
          ? "That line is printed, but in another place. Check the order."
          : hintFor(row)),
      exhibit: excerpt(rows, index),
    });
    return { criterion: `format.${part}`, kind: `${row?.kind} line in the ${part}`, explain };
  });
}

/** A pattern for this text with any white space, or none, between its characters. */
export function spacedAnyhow(text: string): string {
  return [...text.replace(/\s/g, "")]
    .map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"))
    .join("\\s*");
}

/** Puts each expected sentence on a line of its own, however it was spaced. */
function relined(text: string, sentences: readonly string[]): string {
  if (sentences.length === 0) return text;
  const any = new RegExp(
    sentences
      .toSorted((a, b) => b.length - a.length)
      .map(spacedAnyhow)
      .join("|"),
    "g",
  );
  return text.replace(any, (found, at: number) => {
    const goesOn =
      /^\S/.test(text.slice(at + found.length)) && !/^(\w[\s\w]|[A-Z])/.test(text.slice(at + found.length));
    return `\n${found.replace(/\s+/g, " ")}${goesOn ? "" : "\n"}`;
  });
}

/** A line is not missing when the one before it merely lacks its line end. */
function ranInto(line: string, rows: readonly DiffRow[]): boolean {
  return rows.some((row) => row.kind === "changed" && row.actual === row.expected + line);
}

function untilSame(rows: readonly DiffRow[], from: number, step: 1 | -1): number[] {
  const indexes: number[] = [];
  for (let n = from + step; rows[n] && rows[n]?.kind !== "same"; n += step) indexes.push(n);
  return indexes;
}

function hintFor(row: DiffRow): string | undefined {
  if (row.kind === "extra" && /debug/i.test(row.actual))
    return "Take out debugging output, or print it to standard error.";
  if (row.kind !== "changed") return undefined;
  const { expected, actual } = row;
  if (expected.replace(/\s/g, "") === actual.replace(/\s/g, "")) return "Only the spaces differ.";
  return expected.toLowerCase() === actual.toLowerCase() ? "Only upper and lower case differ." : undefined;
}
