import { groupBy } from "../../model/group-by.js";
import { type Clause, type Field, placeOf } from "../reading/clauses.js";
import { typedIn } from "../reading/lines.js";
import type { Token } from "../reading/tokens.js";
import { requiredFields, type Statement, slotOf } from "../solution/message.js";
import type { SceneFindings } from "./findings.js";
import type { ValueComparer } from "./likeness.js";
import type { Lists } from "./lists.js";
import type { Scene } from "./scenes.js";

/** One value, and where it is printed. */
export interface Printed<T extends Clause = Clause> {
  readonly clause: T;
  readonly field: Field;
  readonly token: Token;
}

/** One of the solution's values, and the same in the program's output. */
export interface Found {
  readonly due: Printed<Statement>;
  readonly given: Printed;
  /** In which way it is written otherwise, where that needs an answer. */
  readonly how: string;
}

/** Finds each value that is due in the place where the program prints it, and no other there. */
export function findValues(
  scene: Scene,
  lists: Lists,
  likeness: ValueComparer,
  findings: SceneFindings,
): Found[] {
  if (scene.isOpening) return [];
  findHeading(scene, lists, findings);
  const valuesIn = <T extends Clause>(clause: T, fields: readonly Field[]): Printed<T>[] =>
    fields.flatMap((field) => field.values.map((token) => ({ clause, field, token })));
  const byList = <T extends Clause>(
    values: readonly Printed<T>[],
    of: ReadonlyMap<string, number>,
  ): Map<string, Printed<T>[]> =>
    groupBy(values, ({ clause, field }) => [String(of.get(placeOf(clause, field)) ?? "")]);
  const due = byList(
    scene.due.flatMap((statement) => valuesIn(statement, requiredFields(statement))),
    lists.ofSlot,
  );
  const given = byList(
    scene.given
      .filter((clause) => !findings.headings.has(clause))
      .flatMap((clause) => valuesIn(clause, clause.fields)),
    lists.ofPlace,
  );
  given.delete("");
  const found = [...due].flatMap(([list, wanted]) =>
    compareList(wanted, given.get(list) ?? [], list !== "", likeness, findings),
  );
  for (const [list, [first, ...others]] of [...given].filter(([list]) => !due.has(list))) {
    const empty = scene.due.find(
      ({ key, message }) =>
        key !== "" &&
        [...message.slots.keys()].some((mark) => String(lists.ofSlot.get(`${key}|${mark}`)) === list),
    );
    if (empty) findings.mismatches.push({ reason: "value", expected: empty, actual: first?.clause });
    else for (const value of [first, ...others]) if (value) findings.surplus.add(value.clause);
  }
  return found;
}

/** `isPlaced` says that the program prints these values in some game. */
function compareList(
  wanted: readonly Printed<Statement>[],
  all: readonly Printed[],
  isPlaced: boolean,
  likeness: ValueComparer,
  findings: SceneFindings,
): Found[] {
  // A prompt may go without its values, and a 0 may be put into words, if a person says so.
  const mayBeUnsaid = ({ clause, token }: Printed<Statement>): boolean =>
    (!isPlaced && clause.message.asks) || (wanted.length === 1 && Number(token.text) === 0);
  if (all.length === 0 && wanted.every(mayBeUnsaid)) {
    for (const { clause } of wanted) findings.unsaid.add(clause);
    return [];
  }
  const { got, how } = inOrder(wanted, all, likeness);
  const found: Found[] = [];
  for (const [at, due] of wanted.entries()) {
    const given = got[at];
    const own = given && likeness(due.token, given.token);
    if (given) findings.pair(due.clause, given.clause);
    if (!given || own === undefined) {
      findings.mismatches.push({ reason: "value", expected: due.clause, actual: given?.clause });
      return found;
    }
    found.push({ due, given, how: own || (at === 0 ? how : "") });
  }
  const second = got[wanted.length]?.clause;
  if (second === got[wanted.length - 1]?.clause)
    findings.mismatches.push({ reason: "value", expected: wanted.at(-1)?.clause, actual: second });
  else if (second) findings.mismatches.push({ reason: "extra", actual: second });
  return found;
}

/** The program's values as they line up with those that are due, and what it took if that needs an answer. */
function inOrder(
  wanted: readonly Printed<Statement>[],
  all: readonly Printed[],
  likeness: ValueComparer,
): { got: readonly Printed[]; how: string } {
  const fits = (some: readonly (Printed | undefined)[]): boolean =>
    some.length === wanted.length &&
    wanted.every(({ token }, n) => some[n] && likeness(token, some[n].token) !== undefined);
  // A line of numbers is no row of a drawing.
  const kinds = new Set(wanted.map(({ token }) => token.kind));
  const isAkin = ({ clause, field }: Printed): boolean =>
    !clause.isBare || field.values.some(({ kind }) => kinds.has(kind));
  const got = all.length > wanted.length ? all.filter(isAkin) : all;
  if (fits(got)) return { got, how: "" };
  // Saying one answer twice is no second answer. A whole list twice may be a loop too many.
  const [first, again] = [got.slice(0, wanted.length), got.slice(wanted.length)];
  const isOneRow = wanted[0]?.clause.message.repeats && wanted[0].clause === wanted.at(-1)?.clause;
  if (!isOneRow && fits(first) && fits(again) && first.at(-1)?.clause !== again[0]?.clause)
    return { got: first, how: wanted.length === 1 ? "" : "twice" };
  // Words and numbers may each keep their order, as in `Ann 2 - 1 Bob` or `red 21`.
  const byKind = groupBy(got, ({ token }) => [token.kind]);
  const sorted =
    got.length === wanted.length &&
    (new Set(wanted.map(({ field }) => field.mark)).size > 1 ||
      wanted.every(({ clause, field }) => slotOf(clause, field).isRecord))
      ? wanted.flatMap(({ token }) => byKind.get(token.kind)?.shift() ?? [])
      : [];
  return fits(sorted) ? { got: sorted, how: "in another order" } : { got, how: "" };
}

/** A table may start with one more row that has nothing computed in it, such as year 0. That is a question. */
function findHeading(
  { due, given, output }: Scene,
  { ofSlot, ofPlace }: Lists,
  findings: SceneFindings,
): void {
  const valuesOf = ({ fields }: Clause): number[] =>
    fields.flatMap(({ values }) => values.map(({ text }) => Number(text)));
  const row = due.find(
    (each) => each.message.repeats && requiredFields(each).length > 0 && valuesOf(each).length > 1,
  );
  const list = row && ofSlot.get(placeOf(row, requiredFields(row)[0] as Field));
  const isIn =
    (of: Lists["ofSlot"]) =>
    (clause: Clause): boolean =>
      clause.fields.some((field) => of.get(placeOf(clause, field)) === list);
  const [first, ...rest] = list === undefined ? [] : given.filter(isIn(ofPlace));
  if (!row || !first || rest.length !== due.filter(isIn(ofSlot)).length) return;
  const typed = new Set([0, ...[...typedIn(output)].map(Number)]);
  const isPlain =
    valuesOf(first).every((value) => typed.has(value) && !Number.isNaN(value)) ||
    valuesOf(first).every((value, n) => value === n + 1);
  if (isPlain && valuesOf(first).length > 1 && valuesOf(first).join() !== valuesOf(rest[0] ?? first).join())
    findings.headings.set(first, row);
}
