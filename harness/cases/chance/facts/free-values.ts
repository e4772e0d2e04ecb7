import { groupBy } from "../../../model/group-by.js";
import { endOf, type Token, textOf } from "../../../output/reading/tokens.js";
import type { Recording } from "../../suite.js";
import { type Fact, isValue } from "./facts.js";

type Values = readonly [Fact, ...Fact[]];

/** Values that stand together in a line of the solution's, and those that the program has for them. */
export type Exchange = readonly [due: Values, given: Values];

/** A bar of a histogram has a value for each symbol, so the bars in messages with these keys are lined up whole. */
export function barsIn(due: readonly Fact[], given: readonly Fact[], keys: ReadonlySet<string>): Exchange[] {
  const byLine = (facts: readonly Fact[]): Values[] => [
    ...groupBy(facts, ({ clause }) => String(clause.line.order)).values(),
  ];
  const free = due.filter((fact) => isValue(fact) && keys.has(fact.clause.key));
  return [...groupBy(free, ({ turn, place }) => `${turn} ${place}`).values()].flatMap((own) => {
    if (!own.some(({ tokens }) => tokens[0]?.kind === "symbol")) return [];
    const [{ turn, place }] = own;
    const [bars, others] = [
      byLine(own),
      byLine(given.filter((fact) => fact.turn === turn && fact.places.includes(place))),
    ];
    return bars.length === others.length ? bars.map((bar, n): Exchange => [bar, others[n] as Values]) : [];
  });
}

/** A recording as it would be if the solution had come to the program's values. */
export function withValuesOf(exchanges: readonly Exchange[], recording: Recording): Recording {
  const lineOf = ([[{ clause }]]: Exchange) => clause.line;
  const byLine = groupBy(
    exchanges.filter((each) => !lineOf(each).attachment),
    (each) => String(lineOf(each).order),
  );
  const turns = [...recording.turns];
  const done = turns.map(() => 0);
  for (const own of [...byLine.values()].sort(([a], [b]) => lineOf(a).order - lineOf(b).order)) {
    const { text, turn } = lineOf(own[0]);
    const changed = own
      .map(([due, given]) => ({ ...spanOf(due), value: printed(given) }))
      .sort((a, b) => b.start - a.start)
      .reduce((line, { start, end, value }) => line.slice(0, start) + value + line.slice(end), text);
    const [whole = "", at] = [turns[turn], turns[turn]?.indexOf(text, done[turn]) ?? -1];
    if (at < 0) continue;
    turns[turn] = whole.slice(0, at) + changed + whole.slice(at + text.length);
    done[turn] = at + changed.length;
  }
  return { ...recording, turns };
}

function spanOf(values: Values): { start: number; end: number } {
  return { start: values[0].tokens[0]?.start ?? 0, end: endOf(values.at(-1)?.tokens.at(-1) as Token) };
}

function printed(values: Values): string {
  const [{ tokens, clause }, more] = values;
  const { start, end } = spanOf(values);
  return more ? clause.line.text.slice(start, end) : textOf(tokens, "");
}
