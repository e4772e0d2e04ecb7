import { rememberedFor } from "../../../model/remembered.js";
import type { Translation } from "../../../output/program/translator.js";
import { type Clause, type Field, placeOf } from "../../../output/reading/clauses.js";
import { endOf, type Token } from "../../../output/reading/tokens.js";
import type { Catalogue, KnownTurn } from "../../../output/solution/catalogue.js";
import { requiredFields, type Statement } from "../../../output/solution/message.js";
import { reachOf } from "../draws.js";

/** One thing that a game says, and that chance may decide: a computed value, or an outcome. */
export interface Fact {
  /** The value, written plainly, or the key of the outcome. */
  readonly text: string;
  /** The slot, or the key of the outcome. For a program, those of the solution's where they are known. */
  readonly place: string;
  /** All of the solution's that it is known to stand for. */
  readonly places: readonly string[];
  /** An outcome that is known only by when it comes, or not at all. */
  readonly isGuess?: boolean;
  /** The value as it is printed. An outcome has none. */
  readonly tokens: readonly Token[];
  readonly clause: Clause;
  readonly turn: number;
  readonly line: number;
  readonly reach: number;
}

/** Where a game that is being tried first departs from the one that is sought. */
export interface Gap {
  readonly turn: number;
  /** Some facts before it are deferred, and may be wrong too. Any gap without this is further on. */
  readonly isInOutline?: boolean;
  /** Nothing that is drawn after this point can mend it. */
  readonly reach: number;
  /** Which of its facts is wrong or, if none of that turn's is, the first of a later turn. */
  readonly at: number;
  /** For each of its facts, what the other game has there. */
  readonly wants: readonly (string | undefined)[];
}

/** The facts in a game that is in the solution's words. */
export function factsIn(turns: readonly KnownTurn[]): Fact[] {
  return turns.flatMap(({ clauses }) => factsOfTurn(clauses));
}

const factsOfTurn = rememberedFor((clauses: readonly Statement[]): Fact[] =>
  clauses.flatMap((statement) => [
    ...(statement.message.kind === "outcome" ? [factOf(statement, statement.key, [statement.key], [])] : []),
    ...requiredFields(statement).flatMap((field) => valuesOf(statement, field, [placeOf(statement, field)])),
  ]),
);

/** The facts in one clause of a program's. Values that agree show what a place stands for only in games that go alike. */
export function translatedFacts(
  { clause, meant, rewords, fields }: Translation,
  catalogue: Catalogue,
  isLearntFromAlike: boolean,
): Fact[] {
  const isOutcome = catalogue.messages.get(meant ?? "")?.kind === "outcome";
  const guesses = meant !== undefined || clause.isBare ? [] : rewords.length > 0 ? rewords : [clause.key];
  return [
    ...(isOutcome ? [factOf(clause, meant as string, [meant as string], [])] : []),
    ...guesses.map((key) => ({ ...factOf(clause, key, [key], []), isGuess: true })),
    ...fields.flatMap(({ field, links }) =>
      valuesOf(
        clause,
        field,
        links.flatMap(({ slot, isNamed }) => (isNamed || isLearntFromAlike ? slot : [])),
      ),
    ),
  ];
}

/** Letters and digits that touch are one value, as the card `10H` is. */
function valuesOf(clause: Clause, field: Field, slots: readonly string[]): Fact[] {
  const runs: Token[][] = [];
  for (const token of field.values) {
    const before = runs.at(-1)?.at(-1);
    if (before && endOf(before) === token.start && before.kind !== "symbol" && token.kind !== "symbol")
      runs.at(-1)?.push(token);
    else runs.push([token]);
  }
  return runs.map((tokens) => ({
    ...factOf(clause, plainly(tokens), slots, tokens),
    place: slots[0] ?? placeOf(clause, field),
  }));
}

function plainly(tokens: readonly Token[]): string {
  const text = tokens.map((token) => token.text).join("");
  const number = tokens[0]?.kind === "number" ? Number(text.replace(/[,\p{Sc}]/gu, "")) : Number.NaN;
  return Number.isNaN(number) ? text.toLowerCase() : String(number);
}

function factOf(clause: Clause, text: string, places: readonly string[], tokens: readonly Token[]): Fact {
  const { turn, worded: line, attachment } = clause.line;
  const reach = reachOf({ turn, line: attachment ? undefined : line });
  return { text, place: text, places, tokens, clause, turn, line, reach };
}

export function isValue({ tokens }: Fact): boolean {
  return tokens.length > 0;
}
