import { groupBy } from "../../model/group-by.js";
import type { Clause } from "../reading/clauses.js";
import { isConstant, isCounter, isEcho, type Sighting } from "../reading/habits.js";
import { type Output, typedIn } from "../reading/lines.js";
import { endOf, type Token, textOf } from "../reading/tokens.js";
import type { Slot } from "./message.js";

/** One printing of a message, and the game that it is in. */
export interface Printing {
  readonly clause: Clause;
  readonly output: Output;
}

/** Where each field of a message gets its values. Only computed ones are required. `asks` is for prompts and the opening. */
export function slotsOf(printings: readonly Printing[], asks: boolean): Map<string, Slot> {
  const sightings = printings.flatMap(({ clause, output }) =>
    clause.fields.map(({ mark, values }) => ({ mark, values, output, turn: clause.line.turn })),
  );
  const isBare = printings.every(({ clause }) => clause.isBare);
  const sourceOf = (all: readonly Sighting[]): Slot["source"] => {
    const isSpelt = all.every(({ values }) => values.every(({ isLiteral }) => isLiteral));
    if (asks ? isConstant(all) || isSameInEveryGame(all) : isConstant(all) && isSpelt && !isBare)
      return "constant";
    if (isCounter(all, asks)) return "counter";
    return isEcho(all) || (asks && all.every(wasTyped)) ? "echo" : "computed";
  };
  const slots = [...groupBy(sightings, ({ mark }) => [mark])].map(([mark, all]) => ({
    mark,
    source: sourceOf(all),
    isChoice: isChoice(all),
    isRecord: isRecord(all),
  }));
  // Without words, a line is nothing but its values.
  const isAllThereIs = (mark: string): boolean =>
    isBare &&
    !asks &&
    !slots.some((other) => other.source === "computed" && other.mark.split("/")[1] === mark.split("/")[1]);
  return new Map(
    slots.map(({ mark, ...slot }) => [
      mark,
      { ...slot, isRequired: slot.source === "computed" || isAllThereIs(mark) },
    ]),
  );
}

function isRecord(sightings: readonly Sighting[]): boolean {
  const shapes = new Set(sightings.map(({ values }) => values.map(({ kind }) => kind).join(" ")));
  return shapes.size === 1 && (shapes.has("number word") || shapes.has("word number"));
}

function isChoice(sightings: readonly Sighting[]): boolean {
  if (sightings.some(({ values }) => values.length > 1)) return false;
  const texts = new Set(sightings.map(({ values }) => textOf(values)));
  const isTyped = ({ output, values }: Sighting): boolean =>
    typedIn(output).has(textOf(values).toLowerCase());
  return texts.size === 2 ? sightings.length > texts.size : sightings.every(isTyped);
}

function isSameInEveryGame(sightings: readonly Sighting[]): boolean {
  const games = new Map<Output, string>();
  for (const { output, values } of sightings) games.set(output, `${games.get(output)} ${textOf(values)}`);
  return games.size > 1 && new Set(games.values()).size === 1;
}

function wasTyped({ output, values, turn }: Sighting): boolean {
  const typed = typedIn({ ...output, input: output.input.slice(0, turn) });
  return values.every(({ kind, text }) => kind === "word" && typed.has(text.toLowerCase()));
}

/** Whether the space before some value follows neither from its neighbours nor from a column that it lines up in. */
export function isFigure(clauses: readonly Clause[]): boolean {
  const classOf = (token?: Token): string => (token?.kind === "symbol" ? token.text : (token?.kind ?? ""));
  const spaces = [...new Map(clauses.map((clause) => [clause.tokens, clause])).values()].flatMap(
    ({ isBare, fields }) =>
      (isBare ? [fields.flatMap(({ values }) => values)] : fields.map(({ values }) => values)).flatMap(
        (values) =>
          values.flatMap((token, n) => {
            const before = values[n - 1];
            const width = token.start - (before ? endOf(before) : 0);
            return before || isBare
              ? { n, token, width, between: `${classOf(before)} ${classOf(token)}` }
              : [];
          }),
      ),
  );
  const isSame = (numbers: readonly number[]): boolean => new Set(numbers).size <= 1;
  const uneven = [...groupBy(spaces, ({ between }) => [between]).values()].filter(
    (all) => !isSame(all.map(({ width }) => width)),
  );
  return uneven.some((all) => {
    // A value that fills its column pushes the next one along.
    const least = all.reduce((width, each) => Math.min(width, each.width), Number.POSITIVE_INFINITY);
    const linesUp = (column: typeof all, edge: (token: Token) => number): boolean => {
      const edges = column.filter(({ width }) => width > least).map(({ token }) => edge(token));
      return isSame(edges) && column.every(({ token }) => edge(token) >= (edges[0] ?? 0));
    };
    return [...groupBy(all, ({ n }) => [String(n)]).values()].some(
      (column) => !linesUp(column, ({ start }) => start) && !linesUp(column, endOf),
    );
  });
}
