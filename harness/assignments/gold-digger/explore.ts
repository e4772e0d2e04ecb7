import fc from "fast-check";
import seedrandom from "seedrandom";
import { HIT, MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import type { Place } from "../../../reference/gold-digger/fleet.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";
import type { Cell, Grid } from "../../../reference/grid.js";
import { draw, drawnOnce, drawSeeds } from "../../judge/draw.js";
import type { Launch } from "../../judge/launch.js";
import type { Referee, Table } from "../../judge/rules.js";
import type { Game } from "../../model/program.js";
import type { Strictness } from "../built-in.js";
import { badInputGames } from "./bad-input.js";
import { calibrate, gameFor } from "./calibrate.js";
import { cellsOf, countGold, Knowledge } from "./knowledge.js";
import { aimedPlacings, choosePlaces, diagonalPlaces, easiestPlaces } from "./placings.js";
import { refereeFor } from "./referee.js";
import { computerGuesses } from "./rounds.js";

/** One hiding of the computer's gold, and how to go looking for it. */
interface Dig {
  readonly launch: Launch;
  readonly places: readonly Place[];
  readonly order: readonly Cell[];
}

const MAX_CHARTING_ROUNDS = 6;
/** A computer that may repeat itself needs about seventy salvos, and sometimes twice that. */
const LONGEST_GAME = 8;

/** Tries placements, charts where the computer hides its gold, and then plays for each ending. */
export function explorer(
  variation: Variation,
  grid: Grid,
  strict: Strictness,
): (table: Table) => Promise<Referee> {
  const drawn = drawnOnce((quota, seed) => {
    const chance = seedrandom(`${quota} ${seed}`);
    const fleets = (count: number, style: "roomy" | "any"): Place[][] =>
      Array.from({ length: count }, () => choosePlaces(variation, grid, chance, style));
    return {
      trials: [...fleets(3, "roomy"), ...diagonalPlaces(variation), ...fleets(2, "any")],
      fleets: fleets(Math.min(quota, 97), "any"),
      placings: aimedPlacings(variation, grid, chance),
      seeds: drawSeeds(quota, seed),
      orders: draw(fc.shuffledSubarray([...grid.cells], { minLength: grid.cells.length }), quota, seed),
    };
  });

  return async (table) => {
    const { quota } = table;
    const { trials, placings, seeds, orders, fleets: anyFleets } = drawn(table);
    const {
      reading,
      isRepeatable,
      usesSeed,
      takesAll,
      fleets: taken,
    } = await calibrate(table, variation, trials, orders[0] ?? []);
    const knowledge = new Knowledge(reading);
    knowledge.isRepeatable = isRepeatable;
    const fleets = takesAll ? anyFleets : taken;
    const digs = seeds.map(
      (seed, n): Dig => ({
        launch: { args: usesSeed ? [String(seed)] : [], entropy: 100 + n },
        places: fleets[n % fleets.length] ?? [],
        order: orders[n] ?? [],
      }),
    );
    const launch = digs[0]?.launch ?? { args: [] };
    await table.play(
      placings.slice(0, Math.max(40, quota / 2)).map((tries) => gameFor(reading, launch, tries)),
    );

    if (taken.length > 0) {
      const charted = digs.slice(0, Math.max(6, quota / (isRepeatable ? 10 : 4)));
      const firstSalvo = ({ launch, order }: Dig, places: readonly Place[]): Game =>
        gameFor(reading, launch, places, order.slice(0, variation.guesses));
      await chart(table, knowledge, charted);
      await table.play(endingGames(knowledge, table, charted));
      // The same opening against another fleet shows whether the computer peeks.
      await table.play(charted.map((dig, n) => firstSalvo(dig, fleets[(n + 1) % fleets.length] ?? [])));
      const rest = digs.slice(charted.length).slice(0, Math.max(0, quota - table.transcripts.length));
      await table.play(
        rest.map((dig, n) => firstSalvo(isRepeatable ? (rest[n - (n % 2)] as Dig) : dig, dig.places)),
      );
      if (strict.badInput)
        await table.play(
          badInputGames(
            reading,
            gameFor(reading, launch, taken[0] ?? [], orders[0]?.slice(0, variation.guesses)),
          ),
        );
    }
    return refereeFor(knowledge, grid, table.transcripts, strict);
  };
}

/** Guesses whatever is not yet known, game after game, until all the gold is found or there is nowhere left. */
async function chart(table: Table, knowledge: Knowledge, digs: readonly Dig[]): Promise<void> {
  const { reading, total } = knowledge;
  let open = digs;
  for (let round = 0; round < MAX_CHARTING_ROUNDS && open.length > 0; round++) {
    const charts = open.map(({ launch }) => knowledge.chartFor(launch) ?? reading.blank);
    const games = open.map(({ launch, places, order }, n) => {
      const unknown = order.filter((cell) => charts[n]?.[cell] === UNKNOWN);
      const padding = order.filter((cell) => charts[n]?.[cell] === MISS).slice(0, reading.variation.guesses);
      return gameFor(reading, launch, places, [...unknown, ...padding]);
    });
    for (const transcript of await table.play(games)) knowledge.learnFrom(transcript);
    open = open.filter(({ launch }, n) => {
      const now = knowledge.chartFor(launch);
      return now && now !== charts[n] && now.includes(UNKNOWN) && countGold(now) < total;
    });
    // A computer that wins in a few salvos would otherwise use up the quota.
    if (round === 1) open = open.slice(0, 6);
  }
}

/** Games that the player wins, games that stop one cell short, and games that the computer wins. */
function endingGames(knowledge: Knowledge, table: Table, digs: readonly Dig[]): Game[] {
  const { reading, total } = knowledge;
  const { variation } = reading;
  const salvo = variation.guesses;
  const mayRepeat = reading.typing.layout !== "a salvo on each line";
  const known = digs.flatMap((dig) => {
    const chart = knowledge.chartFor(dig.launch);
    if (!chart?.includes(HIT)) return [];
    const isWhole = countGold(chart) >= total;
    const misses = dig.order.filter((cell) => chart[cell] === MISS || (isWhole && chart[cell] === UNKNOWN));
    return { ...dig, chart, hits: dig.order.filter((cell) => chart[cell] === HIT), misses };
  });
  if (known.length === 0) {
    // With nothing known beforehand, a player who keeps to one salvo lets the computer win.
    const idle = ({ order }: Dig): Cell[] =>
      Array.from({ length: LONGEST_GAME * order.length }, (_, n) => order[n % salvo] ?? 0);
    return mayRepeat
      ? digs.slice(0, 6).map((dig) => gameFor(reading, dig.launch, dig.places, idle(dig)))
      : [];
  }

  const play = (dig: Dig, guesses: readonly Cell[], places = dig.places): Game =>
    gameFor(reading, dig.launch, places, guesses);
  const fill = (guesses: readonly Cell[], misses: readonly Cell[]): Cell[] => [
    ...guesses,
    ...misses.slice(0, (salvo - (guesses.length % salvo)) % salvo),
  ];
  const wins = known.slice(0, 10).map((dig, n) => {
    // Each bar's end, and each slot of the last salvo, gets its turn at being last.
    const hits =
      n % 2 === 0 ? dig.hits : cellsOf(dig.chart, HIT).toSorted((a, b) => (n % 4 === 1 ? a - b : b - a));
    const allButOne = fill(hits.slice(0, -1), dig.misses);
    const last = dig.misses.slice(salvo, 2 * salvo - 1).toSpliced(n % salvo, 0, ...hits.slice(-1));
    // A program that drops some guesses is offered them again; a right one never reads that far.
    return play(dig, [...allButOne, ...last, ...(mayRepeat ? [...last.slice(0, 1), ...hits, ...hits] : [])]);
  });
  const repeats = known.slice(0, mayRepeat ? 2 : 0).map((dig) => {
    const [some, rest] = [fill(dig.hits.slice(0, salvo + 1), dig.misses), dig.hits.slice(salvo + 1)];
    return play(dig, [...some, ...some, ...some, ...some, ...rest, ...dig.misses.slice(salvo, 2 * salvo)]);
  });
  const mixed = known.slice(0, mayRepeat ? 2 : 0).map((dig, n) => {
    // The first guess comes again within its own salvo, and at the head of the next.
    const [again = 0] = n === 0 ? dig.misses : dig.hits;
    return play(
      dig,
      [again, again, ...dig.misses.slice(1, 3 * salvo)].toSpliced(Math.max(2, salvo), 0, again),
    );
  });
  const losses = known.slice(0, 6).map((dig, n) => {
    const scouting = table.transcripts.find(
      ({ game }) => game.entropy === dig.launch.entropy && game.input.length > dig.order.length / salvo,
    );
    const guessed = (scouting && knowledge.battleOf(scouting)?.rounds.flatMap(computerGuesses)) ?? [];
    const harmless = [...dig.misses, ...dig.hits.slice(0, -1)];
    const idle = Array.from(
      { length: mayRepeat ? LONGEST_GAME * dig.order.length : 0 },
      (_, m) => dig.misses[m % salvo] ?? 0,
    );
    return play(
      dig,
      [...harmless, ...idle],
      (n > 0 && dig.places.length === variation.bars.length && easiestPlaces(variation, guessed)) ||
        dig.places,
    );
  });
  // A chart that no fleet fits is shown in one game: its gold but for one cell, all around that, and the rest.
  const suspects = known.filter(({ chart }) => countGold(chart) !== total).slice(0, 2);
  const refutations = suspects.map((dig) => {
    const nearness = (cell: Cell): number =>
      Number(dig.hits.some((hit) => [1, variation.columns].includes(Math.abs(hit - cell))));
    return play(dig, [...dig.misses.toSorted((a, b) => nearness(b) - nearness(a)), ...dig.hits]);
  });
  return [...wins, ...repeats, ...mixed, ...losses, ...refutations];
}
