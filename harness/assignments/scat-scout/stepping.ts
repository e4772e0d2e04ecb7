import type { Cell } from "../../../reference/grid.js";
import { SCAT, yardFromLayout } from "../../../reference/scat-scout/yard.js";
import { withMarks } from "../../judge/boards.js";
import type { Table } from "../../judge/rules.js";
import type { Knowledge } from "./knowledge.js";
import { announced } from "./messages.js";
import type { Play } from "./reading.js";
import type { Scouting } from "./scouting.js";

/** A yard being mapped: for each cell that is known, `*` or the digit shown. */
interface Survey extends Scouting {
  readonly known: Map<Cell, string>;
}

const AT_ONCE = 6;

/** For a program that never shows its yard: walks until the game ends, notes the scat, and starts again. */
export async function learnByStepping(
  table: Table,
  knowledge: Knowledge,
  scouts: readonly Scouting[],
  budget: number,
): Promise<void> {
  const { reading } = knowledge;
  const { grid } = reading;
  let games = 0;
  for (let first = 0; first < scouts.length && games < budget; first += AT_ONCE) {
    let surveys = scouts
      .slice(first, first + AT_ONCE)
      .map((scout): Survey => ({ ...scout, known: new Map() }));
    while (surveys.length > 0) {
      const transcripts = await table.play(
        surveys.map((survey) => reading.game(survey.launch, route(survey))),
      );
      games += surveys.length;
      surveys = surveys.filter((survey, n) => {
        const { launch, order, known } = survey;
        const [transcript, before] = [transcripts[n], known.size];
        if (transcript) note(knowledge, reading.read(transcript), known);
        if (known.size < order.length) return known.size > before;
        const yard = yardFromLayout(grid, (cell) => known.get(cell) === SCAT);
        const marks = withMarks(yard.marks, order, (cell) => known.get(cell) || yard.marks[cell]);
        if (marks.includes(SCAT))
          knowledge.learn({ launch, yard, shown: { grid, marks }, opening: order[0] ?? 0 });
        return false;
      });
    }
  }
}

/** It opens on a known number where it can, since some programs go wrong only on the first move. */
function route({ order, known }: Survey): Cell[] {
  const safe = order.filter((cell) => /[1-8]/.test(known.get(cell) ?? "")).slice(0, 1);
  return [...safe, ...order.filter((cell) => !known.has(cell))];
}

function note({ reading }: Knowledge, { steps }: Play, known: Map<Cell, string>): void {
  const inPlay = steps.findLast(({ ending, view }) => !ending && view)?.view ?? "";
  for (const { 0: mark, index: cell } of inPlay.matchAll(/[\d*]/g)) known.set(cell, mark);
  const last = steps.at(-1);
  if (last?.cell === undefined || last.ending?.kind !== "exited" || known.has(last.cell)) return;
  const hasWon =
    announced(reading.variation.wording, last.screen.prose.flat()) === "won" &&
    last.view?.[last.cell] !== SCAT;
  // A win is only believed once the yard is all but cleared, since some programs praise a loss.
  known.set(last.cell, hasWon && inPlay.replace(/\d/g, "").length < inPlay.length / 4 ? "" : SCAT);
}
