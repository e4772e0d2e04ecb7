import { columnLabels, rowLabel, rowsOf, type Size } from "../grid.js";
import type { State } from "./game.js";
import type { Variation } from "./variation.js";

export type Part = "intro" | "board" | "prompt" | "messages";

export interface Passage {
  readonly part: Part;
  readonly text: string;
}

/** What the game prints in one turn, in order. Only the prompt has no line end. */
export function screenFor(variation: Variation, { view, status }: State, isFirst: boolean): Passage[] {
  const { intro, prompt, ...messages } = variation.wording;
  const board: Passage = { part: "board", text: drawBoard(variation, view) };
  if (status !== "playing") return [{ part: "messages", text: `${messages[status]}\n` }, board];
  const opening: Passage[] = isFirst && intro !== "" ? [{ part: "intro", text: `${intro}\n` }] : [];
  return [...opening, board, { part: "prompt", text: prompt }];
}

export function drawBoard(size: Size, view: string): string {
  const labels = `${rowLabel(size, "")} ${columnLabels(size)}\n`;
  const rows = rowsOf(size, view).map((marks, row) => `${rowLabel(size, row)} ${marks} ${row}\n`);
  return labels + rows.join("") + labels;
}
