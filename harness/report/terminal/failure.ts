import type { Failure } from "../../model/failures.js";
import {
  describeArguments,
  hasGame,
  type Played,
  SECOND_GAME,
  type Subject,
  secondGameOf,
  type Trial,
  trialByHand,
  trialOf,
} from "../try-it.js";
import { describeInput, showLine } from "../wording.js";
import { explain } from "./exhibit.js";
import { type Colors, hang, pad, paragraph, spaced, WIDTH, widest, wrap } from "./layout.js";
import { oneLine } from "./plain-text.js";

const ROOM = WIDTH - 2;
const LABEL = "Arguments: ".length;
const LONGEST_COLUMN = 6;

/** The game, what went wrong in it, the hint, and how to try it. The lines leave room for one indent. */
export function drawFailure(failure: Failure, subject: Subject, colors: Colors): string[] {
  const { evidence } = failure;
  const played = hasGame(evidence);
  const second = secondGameOf(evidence);
  const secondTrial = second && trialByHand(second, evidence, subject);
  return spaced([
    played ? drawGame(evidence) : [],
    explain(evidence, colors),
    evidence.hint ? paragraph(label("Hint"), evidence.hint, ROOM) : [],
    played ? drawTrial(trialOf(failure, subject), colors) : [],
    second ? [SECOND_GAME, ...drawGame(second), ...(secondTrial ? drawTrial(secondTrial, colors) : [])] : [],
  ]);
}

function drawGame(game: Played): string[] {
  const [name, value] = describeArguments(game);
  const typed = game.input.map((line) => oneLine(showLine(line)));
  const cell = widest(typed);
  const across = Math.min(10, Math.floor((ROOM - LABEL - 2) / (cell + 3)));
  const lines =
    typed.length > LONGEST_COLUMN && across > 1
      ? [`${describeInput(game)}; read across, | means Enter`, ...drawAcross(typed, across, cell)]
      : [describeInput(game), ...typed.map((line) => `  ${line}`)];
  return [label(name) + value, ...hang(label("Input"), lines)];
}

function drawAcross(typed: readonly string[], across: number, cell: number): string[] {
  return Array.from({ length: Math.ceil(typed.length / across) }, (_, row) => {
    const cells = typed.slice(row * across, (row + 1) * across);
    return `  ${cells.map((line) => `${pad(line, cell)} |`).join(" ")}`;
  });
}

/** The command stays on one line however long it is, so that it can be copied. */
function drawTrial({ command, advice }: Trial, colors: Colors): string[] {
  return hang(label("Try it"), [colors.cyan(command), ...(advice ? wrap(advice, ROOM - LABEL) : [])]);
}

function label(name: string): string {
  return `${name}:`.padEnd(LABEL);
}
