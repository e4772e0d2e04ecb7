import { lineAt } from "../model/submission.js";
import { type Edit, type EditKind, type Span, spliced } from "./edit.js";

const MOST_CHARACTERS = 160;
const PHRASES: Readonly<Partial<Record<EditKind, string>>> = {
  assignment: "the value that is assigned",
  gap: "what may be missing here",
  position: "where the statement stands",
  statementOrder: "the order of the statements",
  argumentOrder: "the order of the arguments",
  indexOrder: "the order of the indices",
};

/** What an edit changes, in words that complete "look at …". */
export function whatIsEdited({ kind }: Edit): string {
  return PHRASES[kind] ?? `the ${kind}`;
}

/** Where to point for an edit. A missing statement belongs on the line after the one before it. */
export function offsetOf({ spans: [span] }: Edit, text: string): number {
  const { start = 0, gap } = span ?? {};
  const next = gap?.after && text.indexOf("\n", start) + 1;
  return next && next < gap.block.end ? next : start;
}

/** The edit in words, such as "`if (a < b)` becomes `if (a <= b)`". */
export function describe(spans: readonly Span[], text: string): string {
  const [first] = spans as [Span];
  const line = lineAt(text, first.start);
  const [here, elsewhere] = [true, false].map((isHere) =>
    spans.filter((span) => (lineAt(text, span.start) === line && !span.gap === !first.gap) === isHere),
  ) as [Span[], Span[]];
  const rest = elsewhere.length > 0 ? describe(elsewhere, text) : "";
  const more = rest && `; at line ${lineAt(text, elsewhere[0]?.start ?? 0)}, ${rest}`;
  if (first.gap) return `${quoted(first.text)} is added${more}`;
  if (here.length === 1 && /^(;|pass|)$/.test(first.text))
    return `${quoted(text.slice(first.start, first.end))} is removed${more}`;
  const start = text.lastIndexOf("\n", first.start - 1) + 1;
  const end = `${text}\n`.indexOf("\n", Math.max(...here.map((span) => span.end)));
  return `${quoted(text.slice(start, end))} becomes ${quoted(spliced(text, here, start, end))}${more}`;
}

function quoted(code: string): string {
  const plain = code.trim().replace(/\s*\n\s*/g, " ");
  return `\`${plain.length > MOST_CHARACTERS ? `${plain.slice(0, MOST_CHARACTERS)}…` : plain}\``;
}
