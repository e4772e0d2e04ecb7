import { groupBy } from "../../model/group-by.js";
import { rememberedFor } from "../../model/remembered.js";
import { type Clause, placeOf, valuesIn } from "../reading/clauses.js";
import { textOf } from "../reading/tokens.js";
import type { Lists } from "./lists.js";
import type { Meanings } from "./meanings.js";
import type { Scene } from "./scenes.js";

/**
 * A program may tell outcomes apart by what looks like a value: `3 of a kind` and `4 of a kind`. Where each value of a
 * message has an outcome to itself, and the message as a whole has none, the values become part of its text.
 */
export function valuesAsText(
  scenes: readonly Scene[],
  { ofPlace }: Lists,
  meanings: Meanings,
): (clause: Clause) => Clause {
  const isUnplaced = (clause: Clause): boolean =>
    clause.fields.length > 0 &&
    !clause.isBare &&
    clause.fields.every((field) => !ofPlace.has(placeOf(clause, field))) &&
    !meanings.meant(clause);
  const keyOf = (clause: Clause): string => `${clause.key} = ${textOf(valuesIn(clause))}`;
  const sightings = scenes.flatMap(({ due, given }) => {
    const said = new Set(given.map((clause) => meanings.meant(clause)));
    const outcomes = due
      .filter(({ message }) => message.kind === "outcome" && !said.has(message))
      .map(({ key }) => key);
    return given.filter(isUnplaced).map((clause) => ({ clause, outcomes }));
  });
  const inCommon = ([first, ...rest]: typeof sightings): string | undefined =>
    first?.outcomes.find((key) => rest.every(({ outcomes }) => outcomes.includes(key)));
  const telling = [...groupBy(sightings, ({ clause }) => clause.key)].flatMap(([key, all]) => {
    const outcomes = [...groupBy(all, ({ clause }) => keyOf(clause)).values()].map(inCommon);
    const areApart = !outcomes.includes(undefined) && new Set(outcomes).size === outcomes.length;
    return inCommon(all) === undefined && areApart && all.length > outcomes.length ? key : [];
  });
  return rememberedFor((clause: Clause) =>
    telling.includes(clause.key) ? { ...clause, key: keyOf(clause), fields: [] } : clause,
  );
}
