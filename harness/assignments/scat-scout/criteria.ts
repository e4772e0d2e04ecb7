import { BUILDS, type Criterion } from "../../judge/rules.js";
import type { Strictness } from "../built-in.js";

/** The situations without which a rule cannot pass. */
export const SEEN = {
  firstScreen: "a first screen",
  board: "a board",
  prompt: "a turn that asks for a move",
  message: "an ending",
  sameSeed: "two runs with one seed and the same first move",
  noSeed: "a run with no seed",
  digits: "a digit next to known scat",
  number: "a step on a number",
  zero: "a step on a zero",
  win: "exposing the last clear cell of a yard with scat",
  loss: "a step in scat",
  finalBoard: "the end of a game on a yard with scat",
  badInput: "a move after bad input",
} as const;

/** Kinds of fault that can be the cause of others. */
export const CAUSE = {
  wideStep: "a step on a number exposes other cells",
  wideFlood: "the flood goes too far",
  scatShown: "scat shows before the end",
  refusedStep: "a step does not expose its cell",
  safeStepLoses: "a safe step loses the game",
  stepStops: "crashes or hangs on a safe step",
  countingStops: "crashes while counting",
} as const;

export function criteriaFor(strict: Strictness): Criterion[] {
  const badInput = {
    id: "bad-input",
    rule: "Bad input is survived and changes nothing",
    points: 5,
    needs: [SEEN.badInput],
  };
  return [
    BUILDS,
    { id: "outline", rule: "The program is one file that follows the starter's outline", points: 5 },
    {
      id: "format",
      rule: "The output matches the handout line by line",
      points: 20,
      parts: [
        { id: "intro", needs: [SEEN.firstScreen] },
        { id: "board", needs: [SEEN.board] },
        { id: "prompt", needs: [SEEN.prompt] },
        { id: "messages", needs: [SEEN.message] },
      ],
    },
    {
      id: "seed",
      rule: "A seed fixes the yard, and the program also runs without one",
      points: 10,
      needs: [SEEN.sameSeed, SEEN.noSeed],
    },
    {
      id: "counts",
      rule: "Each digit counts the scat in the cells around it",
      points: 15,
      needs: [SEEN.digits],
    },
    {
      id: "reveal",
      rule: "A step exposes its cell, and a zero exposes its whole region",
      points: 15,
      needs: [SEEN.number, SEEN.zero],
    },
    { id: "win", rule: "Exposing the last clear cell wins the game", points: 15, needs: [SEEN.win] },
    { id: "loss", rule: "Stepping in scat loses the game at once", points: 10, needs: [SEEN.loss] },
    {
      id: "final-board",
      rule: "The game ends by showing the whole yard",
      points: 5,
      needs: [SEEN.finalBoard],
    },
    ...(strict.badInput ? [badInput] : []),
  ];
}
