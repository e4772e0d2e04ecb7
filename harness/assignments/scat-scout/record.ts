import type { Grid } from "../../../reference/grid.js";
import type { Variation } from "../../../reference/scat-scout/variation.js";
import { HIDDEN, SCAT } from "../../../reference/scat-scout/yard.js";
import { type RecordRules, runsIn } from "../../judge/record.js";
import type { Referee } from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import type { Strictness } from "../built-in.js";
import { HANDOUT_DIALECT } from "./dialect.js";
import { Knowledge } from "./knowledge.js";
import { announced } from "./messages.js";
import { readingFor } from "./reading.js";
import { refereeFor } from "./referee.js";

export function readRecord(
  variation: Variation,
  grid: Grid,
  strict: Strictness,
  lines: readonly string[],
): { transcripts: Transcript[]; referee: Referee } {
  const { prompt, intro } = variation.wording;
  const echoIn: RecordRules["echoIn"] = (line) => {
    if (line.startsWith(prompt) && line !== prompt)
      return { printed: prompt, typed: line.slice(prompt.length).trim() };
    // A move stands alone on its line, or after a question.
    const [, printed = "", typed] = /^(|.*[:?>])\s*(-?\d{1,3}\s+-?\d{1,3})$/.exec(line) ?? [];
    return typed === undefined ? undefined : { printed, typed };
  };
  const runs = runsIn(
    lines,
    { echoIn },
    (line) => line !== "" && (intro.startsWith(line) || /^\s*0\s?1\s?2\s?3/.test(line)),
  );
  const reading = readingFor(variation, grid, HANDOUT_DIALECT, runs);
  const transcripts = runs.map((run): Transcript => {
    // A run that stops with no sign of an ending was given up, or the record was cut off.
    const last = run.turns.at(-1) ?? "";
    const views = reading.viewsIn(last);
    const isOver =
      views.some((view) => view.includes(SCAT) || !view.includes(HIDDEN)) ||
      announced(variation.wording, last.split("\n"));
    if (last.includes(prompt)) return { ...run, ending: { kind: "waiting" } };
    if (isOver || run.ending.kind === "crashed") return run;
    return {
      ...run,
      input: run.input.slice(0, -1),
      turns: run.turns.slice(0, -1),
      ending: { kind: "waiting" },
    };
  });
  const knowledge = new Knowledge(reading);
  for (const transcript of transcripts) knowledge.learnFrom(transcript);
  return { transcripts, referee: refereeFor(knowledge, transcripts, strict) };
}
