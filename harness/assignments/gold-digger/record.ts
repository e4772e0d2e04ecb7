import type { Variation } from "../../../reference/gold-digger/variation.js";
import type { Grid } from "../../../reference/grid.js";
import { type RecordRules, runsIn } from "../../judge/record.js";
import type { Referee } from "../../judge/rules.js";
import { screenReader } from "../../judge/screen.js";
import type { Transcript } from "../../model/program.js";
import type { Strictness } from "../built-in.js";
import { Knowledge } from "./knowledge.js";
import { readingFor } from "./reading.js";
import { refereeFor } from "./referee.js";
import { HANDOUT_TYPING } from "./typing.js";

export function readRecord(
  variation: Variation,
  grid: Grid,
  strict: Strictness,
  lines: readonly string[],
): { transcripts: Transcript[]; referee: Referee } {
  const { wording } = variation;
  const reader = screenReader(variation);
  const header = grid.cells
    .slice(0, grid.columns)
    .map((column) => column % 10)
    .join("");
  const echoIn: RecordRules["echoIn"] = (line) => {
    // Numbers stand alone on their line, or after a question.
    const [, printed = "", typed] =
      /^(|.*[a-z)][.:?>]|.*\d[:?>])\s*(-?\d{1,2}(?:\s+-?\d{1,2})*)$/.exec(line) ?? [];
    const isTitle = printed !== "" && !/enter|guess|\?|row|direction/i.test(printed);
    return typed === undefined || isTitle || typed.replace(/\s/g, "") === header
      ? undefined
      : { printed, typed };
  };
  const transcripts = runsIn(lines, { echoIn }, (line) => line.trim() === wording.currentBoard).map(
    (run): Transcript => {
      // A run that stops on a question it has asked before was given up, or the record was cut off.
      const question = (turn: string | undefined): string =>
        turn?.trim().split("\n").at(-1)?.replace(/\d/g, "") ?? "";
      const last = run.turns.at(-1) ?? "";
      if (run.turns.slice(0, -1).some((turn) => question(turn) === question(last)))
        return { ...run, ending: { kind: "waiting" } };
      if (
        run.ending.kind === "crashed" ||
        (/[a-z]/i.test(question(last)) &&
          !reader.read(last).isGarbled &&
          !Object.values(wording).slice(0, -2).includes(last.trim().split("\n").at(-1)))
      )
        return run;
      return {
        ...run,
        input: run.input.slice(0, -1),
        turns: run.turns.slice(0, -1),
        ending: { kind: "waiting" },
      };
    },
  );
  const knowledge = new Knowledge(readingFor(variation, HANDOUT_TYPING, transcripts));
  knowledge.isRepeatable = false;
  return { transcripts, referee: refereeFor(knowledge, grid, transcripts, { ...strict, badInput: false }) };
}
