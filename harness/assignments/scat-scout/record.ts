import type { Grid } from "../../../reference/grid.js";
import type { Variation } from "../../../reference/scat-scout/variation.js";
import { runsIn } from "../../judge/record-runs.js";
import { screenReader } from "../../judge/screen.js";
import type { Recorded, Strictness } from "../built-in.js";
import { HANDOUT_DIALECT } from "./dialect.js";
import { Knowledge } from "./knowledge.js";
import { readingFor } from "./reading.js";
import { refereeFor } from "./referee.js";

export function readRecord(
  variation: Variation,
  grid: Grid,
  strict: Strictness,
  lines: readonly string[],
): Recorded {
  const { prompt, intro } = variation.wording;
  const reader = screenReader(variation);
  const transcripts = runsIn(lines, {
    echoIn(line) {
      if (line.startsWith(prompt) && line !== prompt)
        return { printed: prompt, typed: line.slice(prompt.length).trim() };
      // A move stands alone on its line, or after a question.
      const [, printed = "", typed] = /^(|.*[:?>])\s*(-?\d{1,3}\s+-?\d{1,3})$/.exec(line) ?? [];
      return typed === undefined ? undefined : { printed, typed };
    },
    isOpening: (line) => line !== "" && (intro.startsWith(line) || /^\s*0\s?1\s?2\s?3/.test(line)),
    // A message, and a board between its two lines of labels.
    isWholeEnding: (turn) =>
      reader.read(turn).boards.length > 0 && turn.trim().split("\n").length >= grid.rows + 3,
  });
  const knowledge = new Knowledge(readingFor(variation, grid, HANDOUT_DIALECT, transcripts));
  for (const transcript of transcripts) knowledge.learnFrom(transcript);
  return { transcripts, referee: refereeFor(knowledge, transcripts, strict) };
}
