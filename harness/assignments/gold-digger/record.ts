import type { Variation } from "../../../reference/gold-digger/variation.js";
import { columnLabels, type Grid } from "../../../reference/grid.js";
import { runsIn } from "../../judge/record-runs.js";
import { questionOf, screenReader } from "../../judge/screen.js";
import type { Recorded, Strictness } from "../built-in.js";
import { Knowledge } from "./knowledge.js";
import { readingFor } from "./reading.js";
import { refereeFor } from "./referee.js";
import { HANDOUT_TYPING } from "./typing.js";

export function readRecord(
  variation: Variation,
  grid: Grid,
  strict: Strictness,
  lines: readonly string[],
): Recorded {
  const { won, lost, currentBoard } = variation.wording;
  const reader = screenReader(variation);
  const transcripts = runsIn(lines, {
    echoIn(line) {
      // Numbers stand alone on their line, or after a question.
      const [, printed = "", typed] =
        /^(|.*[a-z)][.:?>]|.*\d[:?>])\s*(-?\d{1,2}(?:\s+-?\d{1,2})*)$/.exec(line) ?? [];
      const isTitle = printed !== "" && !/enter|guess|\?|row|direction/i.test(printed);
      return typed === undefined || isTitle || typed.replace(/\s/g, "") === columnLabels(grid)
        ? undefined
        : { printed, typed };
    },
    isOpening: (line) => line.trim() === currentBoard,
    isWholeEnding(turn) {
      const screen = reader.read(turn);
      const last = questionOf(screen);
      return (
        [won, lost].includes(last) ||
        (screen.boards.length === 2 && /\b(wins?|won|los[et]|over)\b/i.test(last))
      );
    },
  });
  const knowledge = new Knowledge(readingFor(variation, HANDOUT_TYPING, transcripts));
  knowledge.isRepeatable = false;
  return { transcripts, referee: refereeFor(knowledge, grid, transcripts, { ...strict, badInput: false }) };
}
