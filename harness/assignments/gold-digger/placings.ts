import { type Chance, pick, shuffled } from "../../../reference/chance.js";
import { allPlaces, type Bar, type Fleet, layBar, type Place } from "../../../reference/gold-digger/fleet.js";
import type { Variation } from "../../../reference/gold-digger/variation.js";
import { type Cell, cellAt, type Grid } from "../../../reference/grid.js";
import { SEEN } from "./criteria.js";
import type { Try } from "./typing.js";

/** What is notable about a try at placing a bar, in words that complete "No game got as far as …". */
export function situationsOf(grid: Grid, fleet: Fleet, length: number, place: Place): string[] {
  const { row, column, vertical } = place;
  const way = vertical ? "vertical" : "horizontal";
  const [along, limit, across, width] = vertical
    ? [row, grid.rows, column, grid.columns]
    : [column, grid.columns, row, grid.rows];
  const [far, near, farSide, nearSide] = vertical
    ? ["bottom", "top", "right", "left"]
    : ["right", "left", "bottom", "top"];
  const cells = layBar(grid, [], length, place);
  if (!cells)
    return [
      SEEN.overhang,
      `a ${way} bar ${along + length === limit + 1 ? "one cell" : "far"} over the ${far} edge`,
    ];
  const taken = ([] as Cell[]).concat(...fleet);
  const shared = cells.filter((cell) => taken.includes(cell));
  if (shared.length > 0) {
    const part =
      shared.length > 1
        ? "lengthwise"
        : shared[0] === cells[0]
          ? "with its first cell"
          : shared[0] === cells.at(-1)
            ? "with its last cell"
            : "by crossing it";
    const others = fleet.filter((bar) => bar.some((cell) => shared.includes(cell))).map((bar) => bar.length);
    return [
      SEEN.overlap,
      `a ${way} bar that overlaps another ${part}`,
      ...(others.length === 1 ? [`a bar that overlaps the ${others[0]} long one`] : []),
    ];
  }
  const step = vertical ? grid.columns : 1;
  const sideways = vertical ? 1 : grid.columns;
  const touches = (gap: number): boolean =>
    cells.some((cell) => taken.includes(cell + gap) && grid.neighbours[cell]?.includes(cell + gap));
  const features = [
    along + length === limit && `that ends at the ${far} edge`,
    along === 0 && `that starts at the ${near} edge`,
    across === width - 1 && `along the ${farSide} edge`,
    across === 0 && `along the ${nearSide} edge`,
    along + length === limit && across === width - 1 && "in the bottom right corner",
    touches(step) && "that ends against another",
    touches(-step) && "that starts against another",
    (touches(sideways) || touches(-sideways)) && "beside another",
  ];
  return [SEEN.placed, ...features.filter(Boolean).map((feature) => `a ${way} bar ${feature}`)];
}

/** For each bar and each situation that it can be in, the tries that lead there and past it. */
export function aimedPlacings(variation: Variation, grid: Grid, chance: Chance): Try[][] {
  const byBar = variation.bars.map((length, index) => {
    const before = choosePlaces(variation, grid, chance, "roomy").slice(0, index);
    const fleet = barsFor(variation, before);
    const bySituation = new Map<string, Try[]>();
    for (const place of allPlaces(grid)) {
      const startsOnBar = fleet.flat().includes(cellAt(grid, place.row, place.column) ?? -1);
      for (const situation of situationsOf(grid, fleet, length, place).slice(1)) {
        bySituation.set(situation, [...(bySituation.get(situation) ?? []), { ...place, startsOnBar }]);
      }
    }
    const legal = allPlaces(grid).filter((place) => layBar(grid, fleet, length, place));
    const tries = [...bySituation.values()].map((choices) => pick(chance, choices));
    const refused = tries.filter((place) => !layBar(grid, fleet, length, place));
    return [
      [...before, ...refused, pick(chance, legal)],
      ...tries.map((place) => [...before, place, ...(refused.includes(place) ? [pick(chance, legal)] : [])]),
    ];
  });
  // The first bar's games are the shortest, but a small quota should still meet every bar.
  return byBar
    .flatMap((games, bar) => games.map((game, n) => ({ game, rank: (n + 3 * bar) % games.length })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ game }) => game);
}

/** A legal place for each bar. A `roomy` fleet keeps off the edges and apart, where even a faulty program takes it. */
export function choosePlaces(
  variation: Variation,
  grid: Grid,
  chance: Chance,
  style: "roomy" | "any",
): Place[] {
  const places: Place[] = [];
  const fleet: Bar[] = [];
  const everywhere = allPlaces(grid);
  for (const length of variation.bars) {
    const near = new Set(fleet.flat().flatMap((cell) => grid.neighbours[cell] ?? []));
    const isRoomy = (cell: Cell): boolean => !near.has(cell) && grid.neighbours[cell]?.length === 8;
    const tries = shuffled(chance, everywhere);
    const suits = (bar: Bar | undefined): boolean =>
      bar !== undefined && (style === "any" || bar.every(isRoomy));
    const place =
      tries.find((each) => suits(layBar(grid, fleet, length, each))) ??
      tries.find((each) => layBar(grid, fleet, length, each));
    if (!place) return choosePlaces(variation, grid, chance, "any");
    places.push(place);
    fleet.push(layBar(grid, fleet, length, place) as Bar);
  }
  return places;
}

/** Bars down the diagonal stay legal whether a program swaps rows and columns or the directions. */
export function diagonalPlaces(variation: Variation): Place[][] {
  return [0, 1]
    .flatMap((offset) =>
      [false, true].map((vertical) =>
        variation.bars.map((_, n) => ({ row: n + offset, column: n + offset, vertical })),
      ),
    )
    .filter((places) => barsFor(variation, places).length === variation.bars.length);
}

/** The fleet that a computer finds soonest, given the cells that it guessed, in order. */
export function easiestPlaces(variation: Variation, guessed: readonly Cell[]): Place[] | undefined {
  const when = new Map(guessed.map((cell, n) => [cell, n]));
  const places: Place[] = [];
  for (const length of variation.bars) {
    const fleet = barsFor(variation, places);
    const foundAt = (place: Place): number =>
      Math.max(
        ...(layBar(variation, fleet, length, place) ?? [-1]).map((cell) => when.get(cell) ?? Infinity),
      );
    const [best] = allPlaces(variation)
      .map((place) => ({ place, time: foundAt(place) }))
      .filter(({ time }) => time < Infinity)
      .sort((a, b) => a.time - b.time);
    if (!best) return undefined;
    places.push(best.place);
  }
  return places;
}

function barsFor(variation: Variation, places: readonly Place[]): Bar[] {
  const fleet: Bar[] = [];
  for (const [n, place] of places.entries()) {
    const bar = layBar(variation, fleet, variation.bars[n] ?? 0, place);
    if (bar) fleet.push(bar);
  }
  return fleet;
}
