import type { Variation } from "../../../reference/gold-digger/variation.js";
import { BUILDS, type Criterion } from "../../judge/rules.js";
import type { Strictness } from "../built-in.js";

/** The situations without which a rule cannot pass. */
export const SEEN = {
  prompt: "a prompt",
  title: "a board's title",
  board: "a board",
  placed: "a bar in a legal place",
  overhang: "a bar that hangs over an edge",
  overlap: "a bar that overlaps another",
  goldFound: "finding the computer's gold",
  salvo: "a whole salvo",
  computerHit: "a guess of the computer's that finds gold",
  partlyFound: "a partly found bar",
  firstSalvo: "the computer's first salvo against two fleets",
  ending: "finding all of one side's gold",
  badInput: "a move after bad input",
} as const;

/** Kinds of fault that can be the cause of others. */
export const CAUSE = {
  earlyAnswer: "answers before the last guess",
  noAnswer: "does not answer a salvo",
  computerFirst: "the computer goes first",
  unmarkedGuess: "a guess is not marked",
  unaskedMark: "marks cells that were not guessed",
  unmarkedHits: "hits are not marked",
  fewGuesses: "makes too few guesses",
  damagedBoard: "the player's board is damaged",
  placingStops: "crashes or stops on a placement",
  misfit: "its board fits no legal fleet",
  salvoStops: "crashes or hangs in the salvo",
  goesOn: { player: "goes on after the player has won", computer: "goes on after the computer has won" },
} as const;

export function criteriaFor({ bars, guesses }: Variation, strict: Strictness): Criterion[] {
  const badInput = { id: "bad-input", rule: "Bad input is survived", points: 5, needs: [SEEN.badInput] };
  return [
    BUILDS,
    {
      id: "format",
      rule: "Prompts, titles and boards match the handout",
      points: 15,
      parts: [
        { id: "prompts", needs: [SEEN.prompt] },
        { id: "titles", needs: [SEEN.title] },
        { id: "boards", needs: [SEEN.board] },
      ],
    },
    {
      id: "placement",
      rule: "Bars go where asked; one that does not fit is refused and asked again",
      points: 20,
      needs: [SEEN.placed, SEEN.overhang, ...(bars.length > 1 ? [SEEN.overlap] : [])],
    },
    {
      id: "computer-fleet",
      rule: "The computer's bars are a legal set, and stay where they are",
      points: 10,
      needs: [SEEN.goldFound],
    },
    {
      id: "salvo",
      rule: `The player goes first; all ${guesses} guesses are marked, after the last`,
      points: 15,
      needs: [SEEN.salvo],
    },
    {
      id: "computer-turn",
      rule: `The computer makes ${guesses} guesses a turn, marked truthfully`,
      points: 15,
      needs: [SEEN.computerHit],
    },
    {
      id: "secrecy",
      rule: "Unfound gold stays secret, and the computer does not peek",
      points: 10,
      needs: [SEEN.partlyFound, SEEN.firstSalvo],
    },
    {
      id: "ending",
      rule: "The game ends when, and only when, one side has found all the gold",
      points: 10,
      needs: [SEEN.ending],
    },
    ...(strict.badInput ? [badInput] : []),
  ];
}
