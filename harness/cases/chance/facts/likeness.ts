import type { Transcript } from "../../../model/program.js";
import type { Line } from "../../../output/reading/lines.js";
import type { Finding } from "../../judge.js";
import type { Pair } from "../../outputs.js";
import { isRecordable, recordingOf } from "../../recording.js";
import { reachOf } from "../draws.js";
import { upTo } from "../goals.js";
import { type Fact, type Gap, isValue } from "./facts.js";
import { barsIn, type Exchange, withValuesOf } from "./free-values.js";
import { areAlike, type Partners, partnersOf } from "./partners.js";
import type { FactReader } from "./reading.js";

/** The keys of the solution's messages that a search does not take in their turn. */
export interface Leeway {
  /** No search can hit their values, as in a simulation. Those are left to the odds. */
  readonly free: ReadonlySet<string>;
  /** They are sought once all else is right, as Mastermind's hints are once the code is known. */
  readonly deferred: ReadonlySet<string>;
}

/**
 * When a game counts as the one sought: by its facts alone, which needs little knowledge of the program's words; when the
 * judge finds no fault in it; or when the judge has no question about a picture either.
 */
export type Rigour = "rough" | "judged" | "picky";

interface LineUp {
  readonly partners: Partners;
  readonly bars: readonly Exchange[];
  readonly wants: Gap["wants"];
  /** The places of the facts that the program's game does not have. */
  readonly wrong: readonly number[];
}

export const NO_LEEWAY: Leeway = { free: new Set(), deferred: new Set() };

/** Says how near the solution's games come to one game of a program's. */
export class Likeness {
  readonly given: readonly Fact[];
  private readonly free: ReadonlySet<string>;
  /** The same with the deferred messages left out. */
  private readonly outline: Likeness | undefined;

  constructor(
    readonly sought: Transcript,
    private readonly reader: FactReader,
    { free, deferred }: Leeway,
  ) {
    this.given = reader.ofProgram(sought);
    this.free = free;
    if (deferred.size > 0)
      this.outline = new Likeness(sought, reader, { ...NO_LEEWAY, free: new Set([...free, ...deferred]) });
  }

  gap(run: Transcript, facts: readonly Fact[], rigour: Rigour = "judged"): Gap | undefined {
    const gap =
      rigour === "rough" ? this.roughGap(run, facts) : this.judgedGap(run, facts, rigour === "picky");
    const inOutline = gap && this.outline?.gap(run, facts, rigour === "rough" ? rigour : "judged");
    return inOutline ? { ...inOutline, isInOutline: true } : gap;
  }

  private roughGap(run: Transcript, facts: readonly Fact[]): Gap | undefined {
    const { sought, given, reader } = this;
    const { partners, bars, wants, wrong } = this.lineUp(facts);
    const last = run.input.length - Number(!isRecordable(run));
    const paired = new Set([...partners.values(), ...bars.flatMap(([, own]) => own)]);
    const printed = new Set(facts.map(({ turn, place }) => `${turn} ${place}`));
    const extra = given.find(
      (fact) =>
        !paired.has(fact) &&
        !fact.isGuess &&
        (isValue(fact) ? printed.has(`${fact.turn} ${fact.place}`) : !this.free.has(fact.place)),
    );
    const endsAlike =
      !isRecordable(run) || (last === sought.input.length && run.ending.kind === sought.ending.kind);
    // An outcome that has no partner may be said in words that are not known yet.
    const mayBeSaid = (fact: Fact): boolean =>
      !isValue(fact) &&
      !partners.has(fact) &&
      !reader.isProved(fact.text) &&
      given.some(({ isGuess, turn }) => isGuess && turn === fact.turn);
    const at = wrong.find((n) => !mayBeSaid(facts[n] as Fact));
    const [fact, end] = [facts[at ?? -1], Math.min(extra?.turn ?? Infinity, endsAlike ? Infinity : last)];
    if (at !== undefined && fact && fact.turn <= Math.min(end, last))
      return { turn: fact.turn, reach: fact.reach, at, wants };
    return end <= last ? gapAt(end, undefined, [], facts, wants) : undefined;
  }

  private judgedGap(run: Transcript, facts: readonly Fact[], isPicky: boolean): Gap | undefined {
    const [recording, transcript] = this.pairWith(run, facts);
    const finding = this.reader.judge.find(recording, transcript);
    const { difference, lines } = finding;
    const picture = isPicky ? doubtedPictureIn(finding) : undefined;
    if (!difference && !picture && !this.stopsShort(run))
      return finding.reworded && this.gapInDecimals(facts);
    const { wants, wrong } = this.lineUp(facts);
    if (picture) return gapAt(picture.turn, picture.worded, wrong, facts, wants);
    return gapAt(difference?.turn ?? run.input.length, lines?.().expected, wrong, facts, wants);
  }

  /** The judge takes 3.2 for a rounding of 3.1867. Another game may have the very number, and then nothing is rounded. */
  gapInDecimals(facts: readonly Fact[]): Gap | undefined {
    const { partners, wants, wrong } = this.lineUp(facts);
    const at = wrong.find((n) => areAlike(facts[n] as Fact, partners.get(facts[n] as Fact)));
    const fact = facts[at ?? -1];
    return at === undefined || !fact ? undefined : { turn: fact.turn, reach: fact.reach, at, wants };
  }

  stopsShort({ ending, input }: Transcript): boolean {
    return ending.kind === "waiting" && input.length < this.sought.input.length;
  }

  /** The two games as far as both go. Where the solution cannot take a line, nothing from there on is judged. */
  pairWith(run: Transcript, facts: readonly Fact[], gap?: Gap): Pair {
    if (gap?.isInOutline && this.outline) return this.outline.pairWith(run, facts);
    const last = Math.max(0, run.input.length - Number(!isRecordable(run)));
    const due = upTo(run, last);
    const isWhole = isRecordable(run) && last === this.sought.input.length;
    const game = { ...due.game, input: isWhole ? this.sought.input : due.input };
    const recording = {
      ...recordingOf({ ...due, game }, this.reader.judge.standard.suite),
      draws: run.draws,
    };
    return [
      this.free.size === 0 ? recording : withValuesOf(this.exchangesFor(facts), recording),
      isWhole ? this.sought : upTo(this.sought, last),
    ];
  }

  private exchangesFor(facts: readonly Fact[]): Exchange[] {
    const { partners, bars } = this.lineUp(facts);
    const free = [...partners].filter(([fact]) => isValue(fact) && this.free.has(fact.clause.key));
    return [...bars, ...free.map(([due, given]): Exchange => [[due], [given]])];
  }

  private lineUp(facts: readonly Fact[]): LineUp {
    const { tolerance } = this.reader.judge.standard.suite.compare;
    const { solution, program } = this.reader.decimals;
    const bars = barsIn(facts, this.given, this.free);
    const inBars = new Set(bars.flat(2));
    const [due = [], given = []] = [facts, this.given].map((all) => all.filter((fact) => !inBars.has(fact)));
    const partners = partnersOf(due, given, this.reader.catalogue);
    const wants = facts.map((fact) => {
      const partner = partners.get(fact);
      return areAlike(solution.inFull(fact), partner && program.inFull(partner), tolerance) ||
        (this.free.has(fact.clause.key) && (partner || inBars.has(fact) || !isValue(fact)))
        ? fact.text
        : partner?.text;
    });
    return { partners, bars, wants, wrong: [...facts.keys()].filter((n) => facts[n]?.text !== wants[n]) };
  }
}

/** The first line of a picture that has the right marks, but not where the solution's has them. */
export function doubtedPictureIn({ reworded }: Finding): Line | undefined {
  return reworded?.doubts.find(
    ({ expected }) => expected.length > 0 && expected.every(({ isBare }) => isBare),
  )?.expected[0]?.line;
}

/** A gap in a line that the judge names or, with none, somewhere in a turn. */
export function gapAt(
  turn: number,
  line: number | undefined,
  wrong: readonly number[],
  facts: readonly Fact[],
  wants: Gap["wants"],
): Gap {
  const from = reachOf({ turn, line: line ?? 0 });
  const at = wrong.find((n) => facts[n]?.turn === turn && facts[n].reach >= from);
  const next = facts.findIndex(({ reach }) => reach >= reachOf({ turn, line }));
  return { turn, reach: reachOf({ turn, line }), at: at ?? (next < 0 ? facts.length : next), wants };
}
