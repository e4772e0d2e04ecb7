import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { GAME_NAMES, type GameName } from "../boards/games.js";
import { agreementWith } from "./agreement.js";
import { rightProgramsWithChance } from "./chance.js";
import { copyFigures } from "./copies.js";
import { corpusOf } from "./corpus.js";
import { locatingInCorpus, locatingInCourse } from "./locating.js";
import { type Measurement, measure } from "./measure.js";
import { ownAssignmentFigures } from "./own.js";
import { reproduce } from "./reproduce.js";
import { wordingFigures } from "./wording.js";

const { values } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    seed: { type: "string" },
    chance: { type: "string" },
    course: { type: "string" },
    locate: { type: "boolean", default: false },
    tuning: { type: "boolean", default: false },
  },
});

/** A row's label, and for one game its figure. */
type Column = Record<string, string>;

async function columnFor(game: GameName): Promise<Column> {
  const samples = corpusOf(game).filter(({ name }) => new RegExp(values.only).test(`${game}/${name}`));
  process.stderr.write(`Grading ${samples.length} samples of ${game}.\n`);
  const all = await measure(game, samples, values.seed === undefined ? undefined : Number(values.seed));
  const reproductions = await pLimit(availableParallelism()).map(all, reproduce);
  for (const [n, { sample, mistakes }] of all.entries()) {
    for (const mistake of [...mistakes, ...(reproductions[n]?.mistakes ?? [])]) {
      console.log(`${game}/${sample.name}: ${mistake}`);
      process.exitCode = 1;
    }
  }

  const share = (
    among: (each: Measurement) => boolean,
    holds = ({ mistakes }: Measurement): boolean => mistakes.length === 0,
  ): string =>
    all.some(among) ? `${all.filter(among).filter(holds).length} of ${all.filter(among).length}` : "";
  const sum = (count: (each: (typeof reproductions)[number]) => number): number =>
    reproductions.reduce((total, each) => total + count(each), 0);
  const played = all.filter(
    ({ result }) => result.language === "java" && result.criteria.every(({ status }) => status !== "blocked"),
  );
  return {
    "Right programs with full marks": share(({ sample }) => sample.loses.length === 0),
    "Faulty programs caught": share(
      ({ sample }) => sample.loses.length > 0,
      ({ result }) => result.score !== null && result.score < result.maxScore,
    ),
    "One fault: loses only that criterion": share(({ sample }) => sample.loses.length === 1),
    "Several faults: loses only those": share(({ sample }) => sample.loses.length > 1),
    "Of all these, written without sight of the judge, from the handout": share(
      ({ sample }) => sample.isUnseen,
    ),
    "Shallow faults shown in at most three moves": share(({ sample }) => sample.moves !== undefined),
    "Java failures that plain `java` shows as reported": `${sum(({ typed, mistakes }) => typed - mistakes.length)} of ${sum(({ typed }) => typed)}`,
    "Java failures given as a `replay` command instead": String(sum(({ replayed }) => replayed)),
    "Fewest games for a Java program that can be played":
      played.length > 0 ? String(Math.min(...played.map(({ result }) => result.games))) : "",
  };
}

if (values.chance !== undefined) {
  const { lines, isRight } = await rightProgramsWithChance(Number(values.chance), Number(values.seed ?? 0));
  console.log(lines.join("\n"));
  process.exit(Number(!isRight));
}

if (values.locate) {
  const { course, tuning, only } = values;
  if (course !== undefined) console.log(await locatingInCourse(course, tuning, new RegExp(only)));
  else for (const game of GAME_NAMES) console.log(await locatingInCorpus(game, tuning, new RegExp(only)));
  process.exit();
}

if (values.course !== undefined) {
  if (/^(|agreement)$/.test(values.only)) console.log(await agreementWith(values.course));
  if (/^(|wording)$/.test(values.only)) console.log(await wordingFigures(values.course));
  if (/^(|copies)$/.test(values.only)) console.log(copyFigures(values.course, values.tuning));
  process.exit();
}

const columns: Column[] = [];
for (const game of GAME_NAMES) columns.push(await columnFor(game));
console.log(`| | ${GAME_NAMES.join(" | ")} |\n|---|${"---|".repeat(GAME_NAMES.length)}`);
for (const label of Object.keys(columns[0] ?? {}))
  console.log(`| ${label} | ${columns.map((column) => column[label]).join(" | ")} |`);

const { table, mistakes } = await ownAssignmentFigures(new RegExp(values.only));
console.log(["", ...mistakes, table].join("\n"));
if (mistakes.length > 0) process.exitCode = 1;
