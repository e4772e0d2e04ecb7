import { scan } from "../../languages/source-code.js";
import { calleeOf } from "../../languages/syntax/statements.js";
import { groupBy } from "../../model/group-by.js";
import type { DataFile } from "../../model/program.js";
import type { SourceFile } from "../../model/submission.js";
import type { Recording } from "../suite.js";
import { MOST_OPTIONS } from "./draws.js";
import { wordListsIn } from "./word-lists.js";

/**
 * Into how many steps to cut a program's fractions: twice as many as the finest that its numbers could make of them.
 * Where it scales them by a variable, that may also be the length of a list, something typed, or a range of the solution's.
 */
export async function stepsIn(
  sources: readonly SourceFile[],
  files: readonly DataFile[] = [],
  games: readonly Pick<Recording, "args" | "input" | "draws">[] = [],
): Promise<number> {
  const lines = (await scan(sources)).flatMap(({ text, nodes, syntax }) =>
    [
      ...groupBy(
        nodes.filter((node) => node.is("call", "number")),
        ({ start }) => String(text.lastIndexOf("\n", start)),
      ).values(),
    ].map((line) => ({
      draws: line.some((node) => node.is("call") && syntax.names.drawing.test(calleeOf(node)?.text ?? "")),
      counts: line.flatMap((node) => (node.is("number") ? finenessOf(node.text) : [])),
    })),
  );
  const drawing = lines.filter(({ draws }) => draws);
  const isPlain = drawing.every(({ counts }) => counts.length > 0);
  const counts = (isPlain ? drawing : lines).flatMap((line) => line.counts);
  if (isPlain) return 2 * Math.max(3, ...new Set(counts));
  const typed = games.flatMap(({ args, input, draws }) => [...args, ...input.slice(0, draws?.[0]?.turn)]);
  const lists = await wordListsIn(files, sources);
  const ranges = games
    .flatMap(({ draws = [] }) => draws.map(({ range }) => range))
    .filter((range) => range <= MOST_OPTIONS);
  const variable = [...new Set(ranges), ...lists.map(({ count }) => count), ...typed.flatMap(finenessOf)];
  return 2 * Math.max(10, ...new Set([...counts, ...variable]));
}

/** Into how many parts a number could cut a fraction, if it is few enough to try. */
function finenessOf(number: string): number[] {
  return (number.match(/(?<![\w.])\d*\.?\d+/g) ?? [])
    .map((text) =>
      Number.isInteger(Number(text)) ? Number(text) : 10 ** text.replace(/^\d*\.|0+$/g, "").length,
    )
    .filter((count) => count > 1 && count <= MOST_OPTIONS);
}
