import { stripVTControlCharacters } from "node:util";
import { alignLines, describeRow, excerpt } from "../../judge/diff.js";
import type { Fault } from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import { describeEnding } from "../../model/wording.js";
import type { Comparing, Recording } from "./suite.js";

export type Difference = Omit<Fault, "criterion">;

const NUMBER = /(-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)/;

/** Finds the first turn in which a game differs from the solution's. The exit code and stderr never count. */
export function comparer(
  how: Comparing,
): (expected: Recording, actual: Transcript) => Difference | undefined {
  const ignored = how.ignoreLines.map((source) => new RegExp(source));
  const linesOf = (text = ""): string[] => {
    const lines = text.split("\n").filter((line) => !ignored.some((pattern) => pattern.test(line)));
    return how.whitespace === "exact" ? lines : lines.map((line) => line.trimEnd()).filter(Boolean);
  };
  const key = (line: string): string => {
    const spaced = how.whitespace === "any" ? line.trim().replace(/\s+/g, " ") : line;
    return how.ignoreCase ? spaced.toLowerCase() : spaced;
  };
  const same = (a: string, b: string): boolean => {
    const { tolerance } = how;
    if (tolerance === undefined) return key(a) === key(b);
    const [wanted, got] = [key(a).split(NUMBER), key(b).split(NUMBER)];
    // The slack keeps a difference of exactly the tolerance inside it, despite binary fractions.
    const isClose = (n: number): boolean =>
      Math.abs(Number(wanted[n]) - Number(got[n])) <= tolerance * (1 + 1e-9);
    return (
      wanted.length === got.length &&
      wanted.every((piece, n) => piece === got[n] || (n % 2 === 1 && isClose(n)))
    );
  };
  const agree = (wanted: readonly string[], got: readonly string[]): boolean =>
    how.whitespace === "any"
      ? same(wanted.join(" "), got.join(" "))
      : wanted.length === got.length && wanted.every((line, n) => same(line, got[n] ?? ""));

  const differenceIn = (
    expected: Recording,
    { game, turns, input, ending }: Transcript,
  ): Difference | undefined => {
    const [due, given] = how.turnByTurn
      ? [expected.turns, turns]
      : [[expected.turns.join("")], [turns.join("")]];
    // A game that was cut short at an earlier difference is compared only as far as it goes.
    const length = ending.kind === "waiting" ? given.length : Math.max(due.length, given.length);
    const at = Array.from({ length }, (_, n) => n).find((n) => !agree(linesOf(due[n]), linesOf(given[n])));
    const turn = how.turnByTurn ? Math.min(at ?? input.length, input.length) : input.length;
    const when = !how.turnByTurn
      ? "In all"
      : turn === 0
        ? "Before any input"
        : `After line ${turn} of the input`;
    const isPastInput = game.closeInput && turn === game.input.length;
    const readsOn = isPastInput && ending.kind === "crashed" && /^(NoSuchElement|EOF)/.test(ending.error);
    if (
      turn === input.length &&
      (ending.kind === "runaway" || (ending.kind === "crashed" && at !== undefined && !readsOn))
    ) {
      const hint =
        isPastInput && ending.kind === "runaway"
          ? "The input ends there. Does your program go on trying to read?"
          : undefined;
      return {
        kind: ending.kind === "crashed" ? "crashes" : "runs away",
        turn,
        explain: () => ({ summary: `${when}, your program ${describeEnding(ending)}.`, hint }),
      };
    }
    if (at === undefined) return undefined;
    const explain = () => {
      const rows = alignLines(linesOf(due[at]), linesOf(given[at]), { same });
      const isOnlyTiming = agree(linesOf(due.join("")), linesOf(given.join("")));
      return {
        summary:
          at >= given.length
            ? `Your program ended before reading line ${given.length} of the input.`
            : `${when}, the output is not as expected. ${describeRow(rows.find(({ kind }) => kind !== "same"))}`,
        hint: isOnlyTiming
          ? "The text is right, but it must be printed in step with the input."
          : readsOn
            ? "Your program then asked for more input, where it should have ended."
            : undefined,
        exhibit: excerpt(rows),
      };
    };
    return { kind: at >= given.length ? "ends early" : "wrong output", turn, explain };
  };

  return (expected, actual) => {
    if (how.whitespace === "exact")
      return differenceIn(expected, { ...actual, turns: actual.printed ?? actual.turns });
    const isStyled = expected.turns.some((turn) => turn.includes("\x1b"));
    const plain = (turns: readonly string[]) => (isStyled ? turns : turns.map(stripVTControlCharacters));
    const difference = differenceIn(expected, { ...actual, turns: plain(actual.turns) });
    return actual.withStderr && !differenceIn(expected, { ...actual, turns: plain(actual.withStderr) })
      ? undefined
      : difference;
  };
}
