import type { CitedGame, Exhibit } from "../../model/verdict.js";
import { gamesOf, type ReportedGame, type ReportScope, SECOND_GAME } from "../try-it.js";
import { describeInput, showLine } from "../wording.js";
import { explain } from "./exhibit.js";
import { type Colors, hang, indent, pad, paragraph, spaced, WIDTH, widest, widthOf, wrap } from "./layout.js";
import { oneLine } from "./plain-text.js";

const ROOM = WIDTH - 2;
const LABEL = "Arguments: ".length;
const LONGEST_COLUMN = 6;

/** The game, what went wrong in it, the hint, and how to try it. The lines leave room for one indent. */
export function drawFailure(failure: CitedGame, scope: ReportScope, colors: Colors): string[] {
  const { first, second } = gamesOf(failure, scope);
  const { evidence } = failure;
  return spaced([
    first?.isCalls ? drawCalls(first.code ?? first.input, evidence.exhibit) : first ? drawGame(first) : [],
    explain(
      evidence.exhibit?.kind === "reply" ? { ...evidence, exhibit: undefined } : evidence,
      colors,
      label("Hint"),
    ),
    drawTryIt(first, colors),
    second ? [SECOND_GAME, ...drawGame(second), ...drawTryIt(second, colors)] : [],
  ]);
}

/** Each call stays on one line, so that it can be copied. What the last one gave is beside it if there is room. */
function drawCalls(calls: readonly string[], exhibit: Exhibit | undefined): string[] {
  const lines = calls.map((call) => oneLine(call));
  if (exhibit?.kind !== "reply") return hang(label("Calls"), lines);
  const beside = `${pad(lines.at(-1) ?? "", widest(lines))}    ${oneLine(`expected ${exhibit.expected}, yours ${exhibit.actual}`)}`;
  return widthOf(beside) <= ROOM - LABEL
    ? hang(label("Calls"), lines.with(-1, beside))
    : [
        ...hang(label("Calls"), lines),
        ...paragraph(label("Expected"), exhibit.expected, ROOM),
        ...paragraph(label("Yours"), exhibit.actual, ROOM),
      ];
}

function drawGame(game: ReportedGame): string[] {
  const [name, value] = game.start;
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

/** Each command stays on one line, so that it can be copied. */
function drawTryIt(game: ReportedGame | undefined, colors: Colors): string[] {
  if (!game?.tryIt) return [];
  const { spellings, advice, paste = [] } = game.tryIt;
  return hang(label("Try it"), [
    ...spellings.flatMap(({ label, lines }) => {
      const commands = lines.map((line) => colors.cyan(line));
      return label ? [`${label}:`, ...indent(commands)] : commands;
    }),
    ...(advice ? wrap(advice, ROOM - LABEL) : []),
    ...paste,
  ]);
}

function label(name: string): string {
  return `${name}:`.padEnd(LABEL);
}
