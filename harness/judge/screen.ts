import { stripVTControlCharacters } from "node:util";
import { remembered } from "./remembered.js";

/** One turn's output, taken apart. */
export interface Screen {
  readonly text: string;
  /** Each board's cells, row after row, in the program's own symbols. */
  readonly boards: readonly string[];
  /** The other lines, trimmed: `prose[n]` come before `boards[n]`, and the last come after them all. */
  readonly prose: readonly (readonly string[])[];
  /** The same for any two screens that differ only in their cells. */
  readonly frame: string;
  /** There is no board that can be read, yet enough text for one. */
  readonly isGarbled: boolean;
}

export interface ScreenReader {
  read(text: string): Screen;
  /** Whether a line, by its looks alone, is part of a board. */
  isBoardLine(line: string): boolean;
}

interface Size {
  readonly rows: number;
  readonly columns: number;
}

interface Line {
  readonly text: string;
  readonly plain: string;
  /** Without white space and whatever else may stand between cells. */
  readonly compact: string;
  readonly kind: "blank" | "rule" | "labels" | "other";
  readonly mayBeRow: boolean;
  /** Its layout, were it a row. */
  readonly shape: string;
  /** Its cells under each way of labelling, found when first needed. */
  readonly cells: Map<string, readonly string[] | null>;
}

const SEPARATORS = /[\s|,:;'"[\](){}\u2500-\u257f]|\ufe0f/g;
const LABELLINGS: readonly ((row: number) => string)[] = [
  (row) => String(row),
  (row) => String(row + 1),
  (row) => String(row).padStart(2, "0"),
  (row) => String.fromCharCode(65 + row),
  (row) => String.fromCharCode(97 + row),
];

/**
 * Finds grids of this size whatever their labels, spacing and borders, and whatever is printed
 * around them. It never guesses: a grid with a cell too many or too few is no board.
 */
export function screenReader({ rows, columns }: Size): ScreenReader {
  const count = (length: number): number[] => Array.from({ length }, (_, n) => n);
  const labellings = LABELLINGS.map((label) => count(rows).map(label));
  const headers = [...LABELLINGS, (n: number) => String(n % 10), (n: number) => String((n + 1) % 10)].map(
    (label) => count(columns).map(label).join(""),
  );

  const onlyHeaders = new RegExp(`^\\W*(${headers.join("|")})+\\W*$`);

  const lineOf = remembered((text: string): Line => {
    const plain = stripVTControlCharacters(text).replace(/[\u{10000}-\u{10ffff}]/gu, asOneUnit);
    const compact = plain.replace(SEPARATORS, "").replace(/^row(?=\d)/i, "");
    const isLabels = onlyHeaders.test(compact);
    const isRule = /^[-+=_~#]*$/.test(compact);
    const kind = plain.trim() === "" ? "blank" : isLabels ? "labels" : isRule ? "rule" : "other";
    const mayBeRow =
      kind !== "blank" && kind !== "labels" && compact.length <= 5 * columns && !isWords(compact);
    return { text, plain, compact, kind, mayBeRow, shape: text.replace(/[\w.*$+]/g, "x"), cells: new Map() };
  });

  /** A row's cells: one string, or two for boards side by side. */
  function cellsOf(line: Line, label: string): readonly string[] | undefined {
    let cells = line.cells.get(label);
    if (cells === undefined) {
      cells = split(line.compact, label) ?? null;
      line.cells.set(label, cells);
    }
    return cells ?? undefined;
  }

  function split(compact: string, label: string): string[] | undefined {
    // A header with no line end of its own runs into the first row.
    const header = headers.find((each) => compact.startsWith(each + label)) ?? "";
    const cells = `(.{${columns}})`;
    const row = `^(?:${label}${cells}(?:${label})?(?:${label}${cells}(?:${label})?)?|${cells}${label})$`;
    return pattern(row).exec(compact.slice(header.length))?.slice(1).filter(Boolean);
  }

  /** A row in which some cells are spaces, read under its header's digits. */
  function underHeader(line: Line, label: string, header: Line): string[] | undefined {
    if (!line.compact.startsWith(label)) return undefined;
    const stops = [...header.plain.matchAll(/\w/g)].map(({ index }) => index);
    if (stops.length !== columns) return undefined;
    const rest = [...line.plain]
      .filter((_, at) => !stops.includes(at))
      .join("")
      .replace(SEPARATORS, "");
    return rest === label || rest === label + label
      ? [stops.map((at) => line.plain[at] ?? " ").join("")]
      : undefined;
  }

  function boardAt(
    lines: readonly Line[],
    start: number,
    labels: readonly string[] | undefined,
    header?: Line,
  ) {
    const marks = ["", ""];
    let at = start;
    let labelsPerRow: number | undefined;
    for (let row = 0; row < rows; at++) {
      const line = lines[at];
      if (!line) return undefined;
      const label = labels?.[row] ?? "";
      const cells = !line.mayBeRow
        ? undefined
        : header
          ? underHeader(line, label, header)
          : cellsOf(line, label);
      if (cells) {
        // Otherwise a row that lacks a cell could make up for it with its right label.
        const count = (line.compact.length - cells.length * columns) / label.length;
        if (!header && label !== "" && count <= 4 && (labelsPerRow ?? count) !== count) return undefined;
        if (count <= 4) labelsPerRow = count;
        marks[0] += cells[0] ?? "";
        marks[1] += cells[1] ?? "";
        row++;
      } else if (row === 0 || (line.kind !== "blank" && line.kind !== "rule")) return undefined;
    }
    return { boards: marks.filter(({ length }) => length === rows * columns), end: at };
  }

  function findBoard(lines: readonly Line[], start: number, header: Line | undefined) {
    // With a space in every row, the right label could pass for the last cell.
    const hasGaps = / .* .* /.test(lines[start]?.plain ?? "");
    for (const [n, labels] of labellings.entries()) {
      const aligned = () => header && boardAt(lines, start, labels, header);
      const found = (hasGaps ? aligned() : undefined) ?? boardAt(lines, start, labels) ?? aligned();
      if (found) return { ...found, labelling: n };
    }
    // Without labels, a border as wide as the board looks like a row of it.
    const [first, next] = [lines[start], lines[start + 1]];
    const isBorder =
      first?.kind === "rule" &&
      next?.compact !== first.compact &&
      lines[start + rows + 1]?.text === first.text;
    const found = isBorder ? undefined : boardAt(lines, start, undefined);
    return found && { ...found, labelling: -1 };
  }

  function read(text: string): Screen {
    const lines = text.split("\n").map(lineOf);
    const boards: string[] = [];
    const prose: string[][] = [[]];
    let frame = "";
    let header: Line | undefined;
    for (let at = 0; at < lines.length; ) {
      const line = lines[at] as Line;
      const found = line.mayBeRow && at + rows <= lines.length ? findBoard(lines, at, header) : undefined;
      if (found) {
        for (const board of found.boards) {
          boards.push(board);
          prose.push([]);
        }
        for (frame += found.labelling; at < found.end; at++) frame += `${lines[at]?.shape}\n`;
        continue;
      }
      if (line.kind === "labels") header = line;
      if (line.kind === "other") prose.at(-1)?.push(line.plain.trim());
      frame += `${line.text}\n`;
      at++;
    }
    const isGarbled =
      boards.length === 0 &&
      text.length > (rows * columns) / 2 &&
      (text.match(/[^\sa-zA-Z]/g)?.length ?? 0) > (rows * columns) / 2;
    return { text, boards, prose, frame, isGarbled };
  }

  return {
    read: remembered(read),
    isBoardLine(text) {
      const { kind, compact } = lineOf(text);
      return kind !== "other" || (compact.length >= columns - 2 && !isWords(compact));
    },
  };
}

/** The last line after the last board: what the program is asking. */
export function questionOf({ prose }: Screen): string {
  return prose.at(-1)?.at(-1) ?? "";
}

/** No handout forbids this after a game, and the game is over all the same. */
export function asksToPlayAgain(screen: Screen): boolean {
  return /\b(play again|another (game|round)|replay|new game|to (exit|quit|close)|y(es)?\s*\/\s*no?)\b|again\?/i.test(
    questionOf(screen),
  );
}

const pattern = remembered((source: string) => new RegExp(source));

/** A board has few kinds of symbol, so a line with many different letters is prose. */
function isWords(compact: string): boolean {
  return new Set(compact.match(/[a-z]/gi)).size > 4;
}

/** Keeps an emoji to one position in a string. */
function asOneUnit(character: string): string {
  return String.fromCharCode(0xe000 + ((character.codePointAt(0) ?? 0) % 0x1900));
}
