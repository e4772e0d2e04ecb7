import picocolors from "picocolors";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { oneLine, printable } from "./plain-text.js";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Fixed, so that a feedback file and a terminal show the same thing. */
export const WIDTH = 80;

/** Measuring Unicode is some hundred times slower than counting, and most text does not need it. */
const ASCII = /^[ -~]*$/;

export function colorsFor(color: boolean): Colors {
  return picocolors.createColors(color);
}

export function widthOf(text: string): number {
  return ASCII.test(text) ? text.length : stringWidth(text);
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** Anyone's text as one printable line of at most `width` columns. */
export function clip(text: string, width: number): string {
  const line = oneLine(text);
  if (widthOf(line) <= width) return line;
  const kept = [...line].slice(0, width - 1);
  while (widthOf(kept.join("")) >= width) kept.pop();
  return `${kept.join("")}…`;
}

/** Anyone's text as printable lines of at most `width` columns. */
export function wrap(text: string, width: number): string[] {
  const fitting = new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, "g");
  return printable(text)
    .split("\n")
    .flatMap((line) =>
      ASCII.test(line) ? (line.match(fitting) ?? [""]) : wrapAnsi(line, width, { hard: true }).split("\n"),
    )
    .map((line) => line.trimEnd());
}

/** Puts `label` before the first line and lines the rest up under it. */
export function hang(label: string, lines: readonly string[], width: number = widthOf(label)): string[] {
  return lines.map((line, index) => (index === 0 ? label + line : line && " ".repeat(width) + line));
}

/** Wrapped text that hangs from a label. */
export function paragraph(label: string, text: string, width: number = WIDTH): string[] {
  return hang(label, wrap(text, width - widthOf(label)));
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** The blocks that are not empty, with a blank line between them. */
export function spaced(blocks: readonly (readonly string[])[]): string[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index ? ["", ...block] : block));
}

/** A heading over indented lines, or nothing when there are none. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [heading, ...indent(lines)];
}

export function toText(lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${lines.join("\n")}\n`;
}
