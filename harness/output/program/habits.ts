import type { Comparing } from "../../model/comparing.js";
import { groupBy } from "../../model/group-by.js";
import { type Clause, placeOf } from "../reading/clauses.js";
import { countsByKey, isConstant, type ReadGame, routineKeys, type Sighting } from "../reading/habits.js";
import { typedIn } from "../reading/lines.js";
import { textOf } from "../reading/tokens.js";
import type { Catalogue, KnownTurn } from "../solution/catalogue.js";
import type { Asker } from "./asking.js";
import { type ValueComparer, valueComparer } from "./likeness.js";
import { type Meanings, meaningsFor } from "./meanings.js";

/** What is known of a program's way of speaking before any of it is matched with the solution's. */
export interface Habits {
  readonly catalogue: Catalogue;
  readonly meanings: Meanings;
  readonly likeness: ValueComparer;
  readonly ask: Asker;
  /** The places that always hold the same. */
  readonly constants: ReadonlySet<string>;
  /** The keys of the solution's messages that its words prove. */
  readonly meant: ReadonlySet<string>;
  /** In how many games it prints each key. */
  readonly gamesWith: ReadonlyMap<string, number>;
  /** The keys of those that cannot say anything, since they are printed whatever happens. */
  readonly routine: ReadonlySet<string>;
}

/** The program's game, with the solution's turns in it. */
type BothRead = ReadGame & { readonly due: readonly KnownTurn[] };

export function habitsOf(
  games: readonly BothRead[],
  catalogue: Catalogue,
  how: Comparing,
  standIns: ReadonlyMap<string, string>,
): Omit<Habits, "ask"> {
  const clauses = games.flatMap(({ parts }) => parts.flat());
  const meanings = meaningsFor(catalogue, clauses);
  return {
    ...{ catalogue, meanings },
    likeness: valueComparer(how, standIns),
    constants: constantPlaces(games),
    meant: new Set(clauses.flatMap((clause) => meanings.meant(clause)?.key ?? [])),
    gamesWith: gamesWithEach(games.map(({ parts }) => parts.flat())),
    routine: routineIn(games),
  };
}

export function gamesWithEach(games: readonly (readonly Clause[])[]): Map<string, number> {
  const byKey = groupBy(games, (clauses) => clauses.map(({ key }) => key));
  return new Map([...byKey].map(([key, { length }]) => [key, length]));
}

/** A clause is known by how often each game has it. What comes just as often as an outcome may be that outcome. */
function routineIn(games: readonly BothRead[]): Set<string> {
  const solution = games.map(({ due, output }) => ({ output, parts: due.map(({ clauses }) => clauses) }));
  const messages = new Map(
    solution.flatMap(({ parts }) => parts.flat()).map(({ key, message }) => [key, message]),
  );
  const byCounts = groupBy([...countsByKey(solution)], ([, counts]) => [counts.join()]);
  const clauses = games.flatMap(({ parts }) => parts.flat());
  const prompts = new Set(clauses.filter(({ isBeforeRead }) => isBeforeRead).map(({ key }) => key));
  const usual = routineKeys(games);
  const isRoutine = ([key, counts]: [string, number[]]): boolean => {
    const alike = byCounts.get(counts.join())?.flatMap(([other]) => messages.get(other) ?? []) ?? [];
    if (alike.some(({ isTelling }) => isTelling)) return false;
    const isAPrompt = prompts.has(key) && alike.some(({ kind }) => kind === "prompt");
    return usual.has(key) || isAPrompt || (alike.length > 0 && counts.every(Boolean));
  };
  return new Set([
    ...games.flatMap(plainPromptsIn),
    ...[...countsByKey(games)].filter(isRoutine).map(([key]) => key),
  ]);
}

/** A prompt may state an outcome, as `Not allowed, try again:` does, but not if it also comes where there is none. */
function plainPromptsIn({ parts, due }: BothRead): string[] {
  return parts
    .filter((_, turn) => !due[turn]?.clauses.some(({ message }) => message.isTelling))
    .flatMap((clauses) =>
      clauses.filter(({ isBeforeRead, line }) => isBeforeRead && line.isOpen).map(({ key }) => key),
    );
}

/** The places that always hold the same. One game is not enough to tell that from an echo. */
function constantPlaces(games: readonly ReadGame[]): Set<string> {
  const all = games.flatMap(({ parts, output }) =>
    parts.flat().flatMap((clause) =>
      clause.fields.map((field) => ({
        place: placeOf(clause, field),
        values: field.values,
        output,
        turn: 0,
      })),
    ),
  );
  const isFixed = (own: readonly [Sighting, ...Sighting[]]): boolean =>
    isConstant(own) &&
    (own.some(({ output }) => output !== own[0].output) ||
      !typedIn(own[0].output).has(textOf(own[0].values).toLowerCase()));
  return new Set(
    [...groupBy(all, ({ place }) => [place])].flatMap(([place, own]) => (isFixed(own) ? place : [])),
  );
}
