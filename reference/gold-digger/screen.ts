import { drawBoard } from "./board.js";
import type { Variation } from "./variation.js";

export type Part = "prompts" | "titles" | "boards";

export interface Passage {
  readonly part: Part;
  readonly text: string;
}

/** The pieces that the game prints, each given the views to draw. */
export interface Screens {
  askPlace(view: string, length: number): Passage[];
  readonly askDirection: Passage[];
  readonly refusal: Passage[];
  finalBoard(view: string): Passage[];
  found(count: number | string): Passage[];
  standing(player: string, computer: string): Passage[];
  readonly askGuesses: Passage[];
}

export function screensFor(variation: Variation): Screens {
  const { wording } = variation;
  const prompt = (text: string): Passage[] => [{ part: "prompts", text: `${text}\n` }];
  const titled = (title: string, view: string): Passage[] => [
    { part: "titles", text: `${title}\n` },
    { part: "boards", text: drawBoard(variation, view) },
  ];
  return {
    askPlace: (view, length) => [
      ...titled(wording.currentBoard, view),
      ...prompt(wording.askPlace.replaceAll("{size}", String(length))),
    ],
    askDirection: prompt(wording.askDirection),
    refusal: prompt(wording.refusal),
    finalBoard: (view) => titled(wording.finalBoard, view),
    found: (count) => [{ part: "titles", text: `${wording.found.replaceAll("{count}", String(count))}\n` }],
    standing: (player, computer) => [
      ...titled(wording.playerBoard, player),
      ...titled(wording.computerBoard, computer),
    ],
    askGuesses: prompt(wording.askGuesses),
  };
}
