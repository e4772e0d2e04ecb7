import { type Cell, type Grid, nameOf } from "../../../reference/grid.js";
import type { Variation } from "../../../reference/scat-scout/variation.js";
import { scatIn } from "../../../reference/scat-scout/yard.js";
import { drawnOnce } from "../../judge/draw.js";
import type { Referee, Table } from "../../judge/rules.js";
import type { Game, Transcript } from "../../model/program.js";
import type { Strictness } from "../built-in.js";
import { aimedPlans, drawWhims } from "./aims.js";
import { calibrate } from "./calibrate.js";
import { type Deal, finalBoardsAgree, Knowledge } from "./knowledge.js";
import { readingFor } from "./reading.js";
import { refereeFor } from "./referee.js";
import { AWKWARD_SEEDS, type Scouting, scoutingFor } from "./scouting.js";
import { solvingGame } from "./solver.js";
import { learnByStepping } from "./stepping.js";

const TRIALS = 8;
const SCOUTS_AT_ONCE = 20;
const TWIN_ENTROPY = 100_000;

/** Learns how the program reads moves, then its yards, and then plays games aimed by that knowledge. */
export function explorer(
  variation: Variation,
  grid: Grid,
  strict: Strictness,
): (table: Table) => Promise<Referee> {
  const drawn = drawnOnce((quota, seed) => ({
    scouts: scoutingFor(grid, Math.max(18, Math.round(quota / 2)), seed),
    whims: drawWhims(quota, seed),
  }));

  return async (table) => {
    const { whims, scouts: seeded } = drawn(table);
    const unseeded = seeded.map(({ launch, order }) => ({ launch: { ...launch, args: [] }, order }));

    let all = seeded;
    let calibration = await calibrate(table, variation, grid, all.slice(0, TRIALS));
    if (calibration.transcripts.every(({ input }) => input.length === 0)) {
      // It does not get going with a seed; perhaps it does without.
      all = unseeded;
      calibration = await calibrate(table, variation, grid, all.slice(0, TRIALS));
    }
    const scouts = all.slice(0, Math.max(18, Math.round(table.quota / 6)));
    const { reading: first, transcripts: trials, responds } = calibration;
    const sweeps = await table.play(scouts.map(({ launch, order }) => first.game(launch, order)));
    // The trials may have met no flood, and so not every symbol.
    const reading = readingFor(variation, grid, first.dialect, [...trials, ...sweeps.slice(0, TRIALS)]);
    const knowledge = new Knowledge(reading);
    const walked = [...sweeps, ...trials].filter(({ input }) => input.length > 0);
    knowledge.trustsFinalBoards = finalBoardsAgree(walked.map(reading.read));
    for (const transcript of walked) knowledge.learnFrom(transcript);
    await playTwins(table, knowledge, walked);
    if (!responds) await tryOtherMoves(table, knowledge, walked);

    const left = (): number => Math.max(0, table.quota - table.transcripts.length);
    if (knowledge.isRepeatable) {
      if (knowledge.deals.size < 3 && !knowledge.isCanned)
        await learnByStepping(table, knowledge, scouts, table.quota / 3);
      else await tryOtherOpenings(table, knowledge, scouts);
      const budget = Math.max(left(), table.quota / 2);
      if (budget > 2 * grid.cells.length) await scoutForEveryCell(table, knowledge, all.slice(scouts.length));
      const plans = aimedPlans(knowledge, whims).slice(0, budget);
      await table.play(
        plans.map(({ deal, cells }) =>
          reading.game(deal.launch, knowledge.dependsOnOpening ? [deal.opening, ...cells] : cells),
        ),
      );
    } else {
      await table.play(
        Array.from({ length: left() }, (_, n) =>
          solvingGame(reading, scouts[n % scouts.length] as Scouting, n % 3 === 0),
        ),
      );
    }
    if (strict.badInput) await table.play(badInputGames(knowledge, table.transcripts));
    return refereeFor(knowledge, table.transcripts, strict);
  };
}

/** Plays some games again: unchanged, to see whether they repeat, and with other entropy, to see whether the seed is used. */
async function playTwins(table: Table, knowledge: Knowledge, walked: readonly Transcript[]): Promise<void> {
  const { read } = knowledge.reading;
  const boards = (transcript: Transcript): string =>
    read(transcript)
      .steps.map(({ view }) => view)
      .join();
  const ended = walked.filter(({ ending }) => ending.kind !== "runaway");
  const originals = ended.slice(0, 3);
  const repeats = await table.play(originals.map(({ game }) => game));
  knowledge.isRepeatable = repeats.every(
    (repeat, n) => boards(repeat) === boards(originals[n] as Transcript),
  );
  const seeded = ended.filter(
    ({ game }, n) => game.args[0] && (n < 6 || AWKWARD_SEEDS.includes(Number(game.args[0]))),
  );
  await table.play(seeded.map(({ game }) => ({ ...game, entropy: (game.entropy ?? 0) + TWIN_ENTROPY })));
}

async function tryOtherMoves(
  table: Table,
  knowledge: Knowledge,
  walked: readonly Transcript[],
): Promise<void> {
  const originals = walked.filter(({ ending }) => ending.kind === "exited").slice(0, 6);
  const others = await table.play(originals.map(({ game }) => ({ ...game, input: game.input.toReversed() })));
  knowledge.isCanned =
    others.length > 0 && others.every(({ turns }, n) => turns.join("\0") === originals[n]?.turns.join("\0"));
}

/** Looks at more yards until each cell has been scat in one, and could be left until last in another. */
async function scoutForEveryCell(
  table: Table,
  knowledge: Knowledge,
  spare: readonly Scouting[],
): Promise<void> {
  const { reading, deals } = knowledge;
  const covers = (cellsOf: (deal: Deal) => readonly Cell[]): boolean =>
    new Set([...deals.values()].flatMap(cellsOf)).size === reading.grid.cells.length;
  for (let next = 0; next < spare.length; next += SCOUTS_AT_ONCE) {
    if (covers(({ yard }) => scatIn(yard)) && covers(({ shown }) => knowledge.terrain(shown.marks).singles))
      return;
    const known = deals.size;
    const games = spare
      .slice(next, next + SCOUTS_AT_ONCE)
      .map(({ launch, order }) => reading.game(launch, order));
    for (const transcript of await table.play(games)) knowledge.learnFrom(transcript);
    if (deals.size === known) return;
  }
}

/** Opens known yards on their scat, to see whether the yard stays where it was. */
async function tryOtherOpenings(
  table: Table,
  knowledge: Knowledge,
  scouts: readonly Scouting[],
): Promise<void> {
  const { reading } = knowledge;
  const deals = [...knowledge.deals.values()].slice(0, 4);
  const games = deals.map(({ launch, yard }, n) =>
    reading.game(launch, [...scatIn(yard).slice(-1), ...(scouts[n]?.order ?? [])]),
  );
  knowledge.dependsOnOpening = (await table.play(games)).some((transcript, n) => {
    const play = reading.read(transcript);
    const own = play.steps.length > 1 ? knowledge.ownYard(play) : undefined;
    return own !== undefined && own.yard.marks !== deals[n]?.yard.marks;
  });
}

/** Each kind of bad input, between two moves that are known to be safe. */
function badInputGames({ reading }: Knowledge, played: readonly Transcript[]): Game[] {
  const { grid, linesPerMove } = reading;
  const safe = played.find(
    (transcript) => reading.read(transcript).steps.filter(({ ending }) => !ending).length >= 2,
  );
  const mistakes = [
    `${grid.rows + 1} 2`,
    `2 ${grid.columns + 1}`,
    nameOf(grid, grid.cells.length),
    "-1 -1",
    "left up",
  ];
  if (!safe || linesPerMove > 1) return [];
  const { args, entropy } = safe.game;
  return mistakes.map((mistake) => ({
    args,
    entropy,
    input: safe.input.slice(0, 2).toSpliced(1, 0, mistake),
  }));
}
