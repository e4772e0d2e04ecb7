import type { Transcript } from "../model/program.js";
import type { Comparison, Example } from "../output/program/dialect.js";
import type { Translator } from "../output/program/translator.js";
import type { Clause } from "../output/reading/clauses.js";
import type { Output } from "../output/reading/lines.js";
import { isFact, type Statement } from "../output/solution/message.js";
import { withoutColours } from "../output/terminal-text.js";
import { asText, hasText, replyDifference } from "./calls/compare.js";
import { outputDifference } from "./compare.js";
import type { Difference } from "./difference.js";
import { endingDifference, isAfterTheOutput } from "./endings.js";
import { explainMismatch } from "./feedback.js";
import { type Learnt, learn } from "./learn.js";
import { leftoverDifference } from "./leftovers.js";
import { outputsOf, type Pair, readsAsFromAFile, turnsIn } from "./outputs.js";
import type { Standard } from "./standard.js";
import type { Recording } from "./suite.js";

/** How one game stands beside the solution's. */
export interface Finding {
  /** What fails the case. */
  readonly difference?: Difference;
  /** What goes wrong once all is printed rightly. */
  readonly ending?: Difference;
  /** Where nothing fails the case, but the text is not the solution's: how the two match. */
  readonly reworded?: Comparison;
  /** The program says something that it said in no other game, so the difference may be one of wording. */
  readonly isUnsure?: boolean;
  /** On each side, the first line of the difference's turn that is wrong, or a later one. Counted as for a draw. */
  lines?(): { readonly expected?: number; readonly actual?: number };
}

/** Compares one program's games with the solution's, in the program's own words once it has learnt them. */
export class Judge {
  private learnt: Learnt | undefined;
  /** The games that it was learnt from. */
  private examples = new Map<Transcript, { readonly recording: Recording; readonly n: number }>();
  /** The latest for each game. */
  private findings = new WeakMap<Transcript, { readonly expected: Recording; readonly finding: Finding }>();

  constructor(readonly standard: Standard) {}

  /** Whether it says things in words that are not the solution's, so that more games could tell more. */
  get hasOwnWords(): boolean {
    return this.learnt?.dialect.hasOwnWords ?? false;
  }

  /** Learns the program's way of speaking from these games, if any of them needs it. `varied` ones are never charged. */
  async learn(played: readonly Pair[], further: readonly Pair[] = []): Promise<void> {
    const { compare } = this.standard.suite;
    // Calls that print nothing have no words to learn.
    const speaks = ([expected, actual]: Pair): boolean =>
      hasText(expected) || asText([expected, actual])[1].turns.some(Boolean);
    const [games = [], varied = []] = [played, further].map((pairs) => pairs.filter(speaks).map(asText));
    const differs =
      compare.wording !== "exact" && [...games, ...varied].some((game) => this.textDifference(...game));
    if (!differs && !this.learnt) return;
    this.learnt = differs ? learn(await this.standard.catalogue(), games, varied, compare) : undefined;
    this.examples = new Map(games.map(([recording, transcript], n) => [transcript, { recording, n }]));
    this.findings = new WeakMap();
  }

  find(expected: Recording, actual: Transcript): Finding {
    const known = this.findings.get(actual);
    if (known?.expected === expected) return known.finding;
    const difference = replyDifference(expected, actual, this.standard.suite.compare);
    const finding = difference
      ? { difference, lines: () => ({}) }
      : this.judge(...asText([expected, actual]));
    this.findings.set(actual, { expected, finding });
    return finding;
  }

  /** How its games read by themselves. Undefined while it has only ever printed the solution's text. */
  get translator(): Translator | undefined {
    return this.learnt?.dialect.translator();
  }

  outputOf(transcript: Transcript): Output {
    const { game, input, ending } = transcript;
    const turns = turnsIn(transcript, this.learnt?.view ?? "stdout").map(withoutColours);
    return { args: game.args, input, turns, isWaiting: ending.kind === "waiting" };
  }

  private textDifference(expected: Recording, actual: Transcript): Difference | undefined {
    const { suite, text } = this.standard;
    return (
      outputDifference(expected, actual, suite.compare, text) ??
      leftoverDifference(expected, actual, suite.compare, text)
    );
  }

  private inOwnWords(expected: Recording, actual: Transcript): Comparison | undefined {
    if (!this.learnt) return undefined;
    const { dialect, view, examples } = this.learnt;
    const known = this.examples.get(actual);
    return dialect.compare(
      known?.recording === expected
        ? (examples[known.n] as Example)
        : outputsOf(expected, actual, this.standard.suite.compare, view),
    );
  }

  private judge(expected: Recording, actual: Transcript): Finding {
    const { suite, text } = this.standard;
    const plain = this.textDifference(expected, actual);
    const reworded = plain && this.inOwnWords(expected, actual);
    if (plain && (!reworded || reworded.mismatch))
      return this.failure(plain, reworded?.mismatch, expected, actual);
    const stopsShort =
      actual.ending.kind !== "waiting" && expected.turns.slice(actual.turns.length).join("").trim() !== "";
    if (plain && stopsShort && suite.compare.turnByTurn && !readsAsFromAFile(expected))
      return { difference: stoppingShort(expected, actual, this.standard) };
    // Their text has been matched, which leaves files that are missing or not text, and the exit code.
    const difference =
      plain && leftoverDifference(expected, actual, suite.compare, { ...text, agree: () => true });
    const ending = endingDifference(expected, actual);
    if (difference || (ending && !isAfterTheOutput(ending))) return { difference: difference ?? ending };
    if (ending?.cause === "noEnd" && reworded && missesTheEnd(reworded)) return { difference: plain };
    const readsOn = actual.ending.kind === "waiting" || actual.turns.length > expected.turns.length;
    if (expected.ending === "exited" && readsOn && reworded && playsOn(reworded))
      return { difference: plain };
    return { ending, reworded };
  }

  /** The plain comparison may have stopped at a typo, short of the fault. */
  private failure(
    plain: Difference,
    mismatch: Comparison["mismatch"],
    expected: Recording,
    actual: Transcript,
  ): Finding {
    const { input, ending, game } = actual;
    const isWhole =
      !this.standard.suite.compare.turnByTurn ||
      expected.isTest ||
      (game.closeInput && readsAsFromAFile(expected));
    const turn = isWhole ? input.length : Math.min(input.length, Math.max(plain.turn, mismatch?.turn ?? 0));
    const lines = () => {
      const first = this.standard.firstWrongLine(expected.turns[turn], this.outputOf(actual).turns[turn]);
      if (first === undefined || !mismatch) return { expected: first, actual: first };
      const [due, given] = [mismatch.expected, mismatch.actual].map((clause) =>
        clause?.line.turn === turn ? Math.max(first, clause.line.worded) : undefined,
      );
      return { expected: due, actual: given };
    };
    if (!mismatch) return { difference: plain, lines };
    const hasFailed = turn === input.length && (ending.kind === "crashed" || ending.kind === "runaway");
    const hasStopped = mismatch.turn > input.length;
    const { attachment } = (mismatch.expected ?? mismatch.actual)?.line ?? {};
    const difference =
      hasFailed || hasStopped
        ? stoppingShort(expected, actual, this.standard)
        : (attachment &&
            leftoverDifference(expected, actual, this.standard.suite.compare, this.standard.text)) ||
          plain;
    const explain = () =>
      hasFailed || hasStopped
        ? difference.explain()
        : explainMismatch(mismatch, difference, this.standard.text, isWhole);
    const cause = difference.turn === turn ? difference.cause : "output";
    return { difference: { cause, turn, explain }, lines, isUnsure: mismatch.isUnsure };
  }
}

/** How the program stops, as the plain comparison tells it once the turns before are taken to be right. */
function stoppingShort(expected: Recording, actual: Transcript, { suite, text }: Standard): Difference {
  const turns = actual.turns.map((_, n) =>
    n < actual.turns.length - 1 || actual.ending.kind === "exited" ? (expected.turns[n] ?? "") : "?",
  );
  const game = { ...actual, turns, printed: undefined, withStderr: undefined };
  return (outputDifference(expected, game, suite.compare, text) ??
    outputDifference(expected, actual, suite.compare, text)) as Difference;
}

/** Whether the solution has last words, where the program only says again what it has said before. */
function missesTheEnd({ scenes }: Comparison): boolean {
  const hasNews = (side: "due" | "given"): boolean => {
    const turns = scenes.map(({ scene }) =>
      scene[side].filter(({ isBare }) => !isBare).map(({ key }) => key),
    );
    return turns.pop()?.some((key) => !turns.flat().includes(key)) ?? false;
  };
  return hasNews("due") && !hasNews("given");
}

/** Whether only its end tells the solution's last turn from an earlier one, and the program asks on as it did in that one. */
function playsOn({ scenes }: Comparison): boolean {
  const keysOf = (clauses: readonly Clause[]): string => clauses.map(({ key }) => key).join("\n");
  const [last, ...earlier] = scenes.map(({ scene }) => scene).reverse();
  if (!last?.due.some(isFact)) return false;
  const unasked = (due: readonly Statement[]): Statement[] => due.filter(({ isBeforeRead }) => !isBeforeRead);
  return earlier.some(
    ({ due, given }) =>
      unasked(due).length < due.length &&
      keysOf(unasked(due)) === keysOf(last.due) &&
      keysOf(given) === keysOf(last.given.slice(0, given.length)),
  );
}
