import type { Cell } from "../../../reference/grid.js";
import { HIDDEN, SCAT, yardFromLayout } from "../../../reference/scat-scout/yard.js";
import { withMarks } from "../../judge/boards.js";
import type { Table } from "../../judge/rules.js";
import type { Knowledge } from "./knowledge.js";
import { type Announcement, announced } from "./messages.js";
import type { Play, Step } from "./reading.js";
import type { Scouting } from "./scouting.js";

/** A yard being mapped. */
interface Survey extends Scouting {
  readonly isScat: Map<Cell, boolean>;
  readonly digits: Map<Cell, string>;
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
  const says = ({ screen }: Step): Announcement | undefined =>
    announced(reading.variation.wording, screen.prose.flat());
  const steps = table.transcripts.flatMap((transcript) => reading.read(transcript).steps);
  const onlyPraises = steps.every((step) => (step.ending ? says(step) === "won" : says(step) !== "lost"));
  // Praise at every ending tells nothing, and most walks end in scat.
  const outcomeOf = onlyPraises ? (): undefined => undefined : says;
  let games = 0;
  for (let first = 0; first < scouts.length && games < budget; first += AT_ONCE) {
    let surveys = scouts
      .slice(first, first + AT_ONCE)
      .map((scout): Survey => ({ ...scout, isScat: new Map(), digits: new Map() }));
    while (surveys.length > 0) {
      const transcripts = await table.play(
        surveys.map((survey) => reading.game(survey.launch, route(survey))),
      );
      games += surveys.length;
      surveys = surveys.filter((survey, n) => {
        const { launch, order, isScat, digits } = survey;
        const [transcript, before] = [transcripts[n], isScat.size];
        if (transcript) note(survey, reading.read(transcript), outcomeOf);
        if (isScat.size < order.length) return isScat.size > before;
        const yard = yardFromLayout(grid, (cell) => isScat.get(cell) === true);
        const marks = withMarks(
          yard.marks,
          order,
          (cell) => (!isScat.get(cell) && digits.get(cell)) || yard.marks[cell],
        );
        if (marks.includes(SCAT))
          knowledge.learn({ launch, yard, shown: { grid, marks }, opening: order[0] ?? 0 });
        return false;
      });
    }
  }
}

/** It opens on a known number where it can, since some programs go wrong only on the first move. */
function route({ order, isScat, digits }: Survey): Cell[] {
  const safe = order
    .filter((cell) => isScat.get(cell) === false && /[1-8]/.test(digits.get(cell) ?? ""))
    .slice(0, 1);
  return [...safe, ...order.filter((cell) => !isScat.has(cell))];
}

/** Only a step proves a cell clear: a faulty flood may draw a digit over scat. */
function note(survey: Survey, { steps }: Play, outcomeOf: (step: Step) => Announcement | undefined): void {
  for (const step of steps) {
    const { cell, view, ending } = step;
    if (cell === undefined || (ending && ending.kind !== "exited")) return;
    const said = outcomeOf(step);
    const isScat = view?.[cell] === SCAT || (ending ? said !== "won" : said === "lost");
    if (!survey.isScat.has(cell) && (isScat || ending || view?.[cell] !== HIDDEN))
      survey.isScat.set(cell, isScat);
  }
  const inPlay = steps.findLast(({ ending, view }) => !ending && view)?.view ?? "";
  for (const { 0: digit, index: cell } of inPlay.matchAll(/\d/g)) survey.digits.set(cell, digit);
}
