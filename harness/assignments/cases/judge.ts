import { stripVTControlCharacters } from "node:util";
import type { Transcript } from "../../model/program.js";
import type { SourceFile } from "../../model/submission.js";
import { type Comparer, comparer, type Difference } from "./compare.js";
import type { CaseSuite, Recording } from "./suite.js";
import { type TextRules, textRules } from "./text-rules.js";
import { sideOf } from "./wording/messages.js";
import { phrasesIn } from "./wording/phrases.js";
import { type Output, type Reader, readerFor } from "./wording/reader.js";
import { explainMismatch } from "./wording/slips.js";
import { learnWording, type Mismatch, type Readers, turnOf, type Wording } from "./wording/wording.js";

/** How one game stands beside the solution's. */
export interface Finding {
  /** What is wrong beyond the wording. */
  readonly difference?: Difference;
  /** Nothing but the wording is. */
  readonly isReworded?: boolean;
  /** The first turn that is wrong beyond the wording, or a later one. */
  readonly turn?: number;
}

/** What is the same for a whole class. */
export class Standard {
  readonly text: TextRules;
  readonly phrases: readonly string[] | undefined;
  readonly read: Reader;
  private readonly comparers: readonly Comparer[];

  constructor(readonly suite: CaseSuite) {
    this.text = textRules(suite.compare);
    this.phrases = suite.solution ? phrasesIn(suite.solution.sources) : suite.phrases;
    this.read = readerFor(this.phrases, this.text.linesOf);
    this.comparers = [comparer(suite.compare), comparer({ ...suite.compare, turnByTurn: false })];
  }

  /** A test's input is ended at once, and its whole output is compared. */
  compare(expected: Recording, actual: Transcript): Difference | undefined {
    return this.comparers[Number(expected.isTest === true)]?.(expected, actual);
  }
}

/** Compares one program's games with the solution's, in the program's own words once it has learnt them. */
export class Judge {
  wording: Wording | undefined;
  private readers: Readers | undefined;

  constructor(
    readonly standard: Standard,
    private readonly sources: readonly SourceFile[],
  ) {}

  /** Fits the wording to these games, if any of them needs it. */
  learn(games: readonly (readonly [Recording, Transcript])[]): void {
    const { standard } = this;
    if (standard.suite.compare.wording === "exact" || !games.some((game) => standard.compare(...game)))
      return;
    this.readers ??= {
      solution: standard.read,
      program: readerFor(phrasesIn(this.sources), standard.text.linesOf),
      phrases: standard.phrases,
    };
    const sound = games.filter(([, { ending }]) => ending.kind !== "runaway");
    this.wording = learnWording(
      sound.map(([expected, actual]) => [expected, this.outputOf(actual)]),
      this.readers,
      standard.text,
    );
  }

  find(expected: Recording, actual: Transcript): Finding {
    const { standard, wording } = this;
    const plain = standard.compare(expected, actual);
    if (!plain || !wording || !["wrong output", "ends early"].includes(plain.kind))
      return { difference: plain, turn: plain?.turn };
    const { turns, ending, input } = actual;
    const isCutShort = ending.kind === "waiting" && expected.turns.length > turns.length;
    const due = isCutShort
      ? { ...expected, turns: expected.turns.slice(0, turns.length), ending: "waiting" as const }
      : expected;
    const mismatch = ending.kind === "runaway" ? {} : wording.mismatchIn(due, this.outputOf(actual));
    const hasFailed = ending.kind === "crashed" || ending.kind === "runaway";
    if (mismatch && (!hasFailed || turnOf(mismatch) < input.length))
      return this.beyondWording(plain, mismatch, actual);
    // All that is left to compare is how it ends.
    const right =
      expected.turns.length === 1
        ? turns.map((_, n) => (n === 0 ? due.turns.join("") : ""))
        : turns.map((_, n) => due.turns[n] ?? "");
    const printed = mismatch ? right.with(-1, `${turns.at(-1)}?`) : right;
    const difference = standard.compare(expected, {
      ...actual,
      turns: printed,
      printed: undefined,
      withStderr: undefined,
    });
    return { difference, isReworded: !difference, turn: difference?.turn };
  }

  /** The keys of the solution's messages that the program prints in these games. */
  messagesIn(transcripts: readonly Transcript[]): Set<string> {
    const keysIn = (output: Output): string[] =>
      this.wording?.messagesIn(output) ?? sideOf(this.standard.read(output)).messages.map(({ key }) => key);
    return new Set(transcripts.flatMap((transcript) => keysIn(this.outputOf(transcript))));
  }

  outputOf({ game, input, turns, printed, ending }: Transcript): Output {
    const isExact = this.standard.suite.compare.whitespace === "exact";
    const plain = turns.map((turn) => (turn.includes("\x1b") ? stripVTControlCharacters(turn) : turn));
    return { args: game.args, input, ending: ending.kind, turns: isExact ? (printed ?? turns) : plain };
  }

  /** The plain comparison may have stopped at a typo, short of the fault. */
  private beyondWording(plain: Difference, mismatch: Mismatch, { input }: Transcript): Finding {
    const { text } = this.standard;
    const explain: Difference["explain"] = () => {
      const usual = plain.explain();
      const row =
        usual.exhibit?.kind === "lines" ? usual.exhibit.rows.find(({ kind }) => kind !== "same") : undefined;
      const shown = row ? ["expected" in row ? row.expected : "", "actual" in row ? row.actual : ""] : [];
      const isSameLine = [mismatch.expected, mismatch.actual].some(
        (line, n) => line && shown[n]?.includes(line.text),
      );
      return isSameLine ? usual : explainMismatch(mismatch, text);
    };
    const turn = Math.min(input.length, Math.max(plain.turn, turnOf(mismatch)));
    return { difference: { kind: turn === plain.turn ? plain.kind : "wrong output", turn, explain }, turn };
  }
}
