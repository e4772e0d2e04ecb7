import { type Chance, pick } from "../../../reference/chance.js";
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
  const taken = fleet.flat();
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
  const beside = cells.flatMap((cell) =>
    (grid.neighbours[cell] ?? []).filter((other) => taken.includes(other)).map((other) => other - cell),
  );
  const features = {
    [`that ends at the ${far} edge`]: along + length === limit,
    [`that starts at the ${near} edge`]: along === 0,
    [`along the ${farSide} edge`]: across === width - 1,
    [`along the ${nearSide} edge`]: across === 0,
    "in the bottom right corner": along + length === limit && across === width - 1,
    "that ends against another": beside.includes(step),
    "that starts against another": beside.includes(-step),
    "beside another": beside.some((gap) => Math.abs(gap) === (vertical ? 1 : grid.columns)),
  };
  return [
    SEEN.placed,
    ...Object.entries(features).flatMap(([feature, holds]) => (holds ? `a ${way} bar ${feature}` : [])),
  ];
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
  for (const length of variation.bars) {
    const near = new Set(fleet.flat().flatMap((cell) => grid.neighbours[cell] ?? []));
    const isRoomy = (cell: Cell): boolean => !near.has(cell) && grid.neighbours[cell]?.length === 8;
    const legal = allPlaces(grid).flatMap((place) => {
      const bar = layBar(grid, fleet, length, place);
      return bar ? { place, bar } : [];
    });
    const roomy = style === "roomy" ? legal.filter(({ bar }) => bar.every(isRoomy)) : [];
    if (legal.length === 0) return choosePlaces(variation, grid, chance, "any");
    const { place, bar } = pick(chance, roomy.length > 0 ? roomy : legal);
    places.push(place);
    fleet.push(bar);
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
