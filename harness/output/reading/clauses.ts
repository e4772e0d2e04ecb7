import { groupBy } from "../../model/group-by.js";
import { rememberedFor } from "../../model/remembered.js";
import type { Line } from "./lines.js";
import { endOf, isTextWord, type Token, wordsOf } from "./tokens.js";

/** One sentence of a line: fixed words around fields of values. */
export interface Clause {
  readonly line: Line;
  readonly tokens: readonly Token[];
  /** Under a line that ends in a colon, a line without words has that line's. */
  readonly words: readonly string[];
  /** What it has in common with its like in other games: its words or, with none, its punctuation. */
  readonly key: string;
  readonly fields: readonly Field[];
  /** It has no words of its own. */
  readonly isBare: boolean;
  /** How many bare lines stand directly above it. */
  readonly row: number;
  readonly isBeforeRead: boolean;
}

/** Values that stand together, as a list does. */
export interface Field {
  readonly values: readonly Token[];
  /** The columns at which it starts and ends. */
  readonly start: number;
  readonly end: number;
  /** How many words come before it. */
  readonly gap: number;
  /** Which column of a table's row it is. */
  readonly column?: number;
  /** Tells it from the other fields of its clause. */
  readonly mark: string;
}

/** A line's sentences, with each token known as a value or as text. */
export type Sentences = readonly (readonly Token[])[];

export type ClauseMaker = (
  lines: readonly Line[],
  sentencesIn: (line: Line, n: number) => Sentences,
) => Clause[];

/** One fixed place of one message. */
export function placeOf({ key }: Pick<Clause, "key">, { mark }: Field): string {
  return `${key}|${mark}`;
}

/** Blanks and commas join values into a list. So does punctuation that `sentences` repeat, as in `2 * 2 * 3`. */
export function clauseMaker(sentences: Iterable<readonly Token[]>): ClauseMaker {
  const joiners = new Set<string>();
  const starts = new Map<string, Set<boolean>>();
  for (const tokens of sentences) {
    const pieces = piecesOf(tokens);
    const key = sentenceOf(wordsOf(tokens));
    starts.set(key, (starts.get(key) ?? new Set<boolean>()).add(pieces[0]?.gap === 0));
    for (const [{ separator }, again] of groupBy(pieces, ({ gap, separator }) => [
      `${gap}${separator}`,
    ]).values())
      if (separator && again) joiners.add(`${key}|${separator}`);
  }
  const shapeFor = rememberedFor((tokens: readonly Token[]) => shapeOf(tokens, joiners, starts));
  return (lines, sentencesIn) => {
    let [heading, row]: [Shape | undefined, number] = [undefined, 0];
    return lines.flatMap((line, at) =>
      sentencesIn(line, at).map((tokens, n, all): Clause => {
        const shape = shapeFor(tokens);
        const isBare = shape.words.length === 0;
        const own = isBare && heading ? under(heading, shape) : shape;
        if (!isBare) heading = tokens.at(-1)?.text === ":" && shape.fields.length === 0 ? shape : undefined;
        row = isBare ? row + 1 : 0;
        const isBeforeRead = line.isBeforeRead && n === all.length - 1;
        const { words, key, fields } = own;
        return { words, key, fields, line, tokens, isBare, row: Math.max(0, row - 1), isBeforeRead };
      }),
    );
  };
}

/** A word that comes again and again belongs to a list, as `of` does in a hand of cards of any size. */
function sentenceOf(words: readonly string[]): string {
  return words.filter((word, n) => word !== words[n - 1]).join(" ");
}

type Shape = Pick<Clause, "words" | "key" | "fields">;

function shapeOf(
  tokens: readonly Token[],
  joiners: ReadonlySet<string>,
  starts: ReadonlyMap<string, ReadonlySet<boolean>>,
): Shape {
  const words = wordsOf(tokens);
  const sentence = sentenceOf(words);
  const fields: { gap: number; values: Token[] }[] = [];
  for (const { value, gap, separator } of piecesOf(tokens)) {
    const isJoined = separator === "" || (separator !== undefined && joiners.has(`${sentence}|${separator}`));
    if (isJoined) fields.at(-1)?.values.push(value);
    else fields.push({ gap, values: [value] });
  }
  // `3) Balance`, in a menu, is another message than `Balance: 3`.
  const isNumbered = fields[0]?.gap === 0 && starts.get(sentence)?.size === 2;
  const marks = tokens.filter(({ isValue, text }) => !isValue && text !== ",").map(({ text }) => text);
  return {
    words,
    key: sentence ? (isNumbered ? `# ${sentence}` : sentence) : [...new Set(marks)].sort().join(""),
    fields: fields.map((field) => {
      const together = fields.filter(({ gap }) => gap === field.gap);
      const [start, end] = [field.values[0]?.start ?? 0, endOf(field.values.at(-1) as Token)];
      return { ...field, start, end, mark: `${field.gap}:${together.indexOf(field) + 1}/${together.length}` };
    }),
  };
}

function under({ words, key }: Shape, { fields }: Shape): Shape {
  const gap = words.length;
  return {
    words,
    key,
    fields: fields.map((field) => ({ ...field, gap, mark: field.mark.replace(/^0/, `${gap}`) })),
  };
}

/** Each value, with the punctuation since the one before. There is no separator where a word or nothing comes before. */
function piecesOf(tokens: readonly Token[]): { value: Token; gap: number; separator?: string }[] {
  const pieces: ReturnType<typeof piecesOf> = [];
  let [gap, separator]: [number, string | undefined] = [0, undefined];
  for (const token of tokens) {
    if (token.isValue) {
      pieces.push({ value: token, gap, separator });
      separator = "";
    } else if (isTextWord(token)) [gap, separator] = [gap + 1, undefined];
    else if (separator !== undefined && token.text !== ",") separator += token.text;
  }
  return pieces;
}

export function valuesIn({ fields }: Clause): Token[] {
  return fields.flatMap(({ values }) => values);
}

export function hasValues({ fields }: Clause): boolean {
  return fields.length > 0;
}

export function startsWithAValue({ fields }: Clause): boolean {
  return fields[0]?.gap === 0;
}

/** A line of a picture may have letters or a word in it too. */
export function isProse({ tokens, words, isBare }: Clause): boolean {
  const letters = words.filter(({ length }) => length > 1).join("");
  return (
    !isBare && letters.length > tokens.filter(({ kind, text }) => kind === "symbol" && text !== "!").length
  );
}

/** The last clause above a row that has only words, if there is one. */
export function headingOf<T extends Clause>(row: T, all: readonly T[]): T[] {
  return all
    .slice(0, all.indexOf(row))
    .filter(({ isBare, fields }) => !isBare && fields.length === 0)
    .slice(-1);
}

/** The words that name one of `fields`: the whole clause's where it is alone, and otherwise those on one side of it. */
export function labelOf({ words }: Clause, field: Field, fields: readonly Field[]): readonly string[] {
  const at = fields.indexOf(field);
  if (fields.length === 1) return words;
  const labelsFollow = (fields.at(-1)?.gap ?? 0) < words.length;
  return labelsFollow
    ? words.slice(field.gap, fields[at + 1]?.gap)
    : words.slice(fields[at - 1]?.gap ?? 0, field.gap);
}

/** The clauses as they were printed, with a name in place of each field that has one. */
export function masked(
  clauses: readonly Clause[],
  nameOf: (field: Field, clause: Clause) => string | undefined,
): string {
  const texts = clauses.map((clause, n) => {
    const { line, tokens, fields, words, isBare } = clause;
    const lacksHeading = isBare && words.length > 0 && clauses[n - 1]?.key !== clause.key;
    let [text, at] = [lacksHeading ? `${words.join(" ")}: ` : "", tokens[0]?.start ?? 0];
    for (const field of fields) {
      text +=
        line.text.slice(at, field.start) + (nameOf(field, clause) ?? line.text.slice(field.start, field.end));
      at = field.end;
    }
    return (text + line.text.slice(at, endOf(tokens.at(-1) as Token))).replace(/\s+/g, " ");
  });
  return [...new Set(texts)].join("\n");
}
