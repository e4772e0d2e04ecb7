import { fractionOf } from "../../judge/picks.js";
import type { Transcript } from "../../model/program.js";
import type { Recogniser } from "../answers.js";
import type { Pair } from "../outputs.js";
import { recordingOf } from "../recording.js";
import type { Case, Solution } from "../suite.js";
import { byRemainder } from "./draws.js";
import { type Leeway, Likeness, NO_LEEWAY, type Rigour } from "./facts/likeness.js";
import type { FactReader } from "./facts/reading.js";
import type { Quarry, Subject } from "./search/attempts.js";
import type { Drawing } from "./search/dials.js";
import { Memory } from "./search/memory.js";
import { wrongMessageOf } from "./search/run.js";
import { type SearchResult, search } from "./search/search.js";
import { Typist } from "./typist.js";
import { mentionsIn, type WordList } from "./word-lists.js";

/** What is known of the solution's chance. */
export interface Lessons {
  readonly drawing: Drawing;
  readonly memory: Memory;
  readonly leeway: ReadonlyMap<Case, Leeway>;
  readonly lists: ReadonlyMap<Case, readonly WordList[]>;
}

/** One search for the draws with which the solution plays a program's game. */
export interface Attempt extends SearchResult {
  readonly each: Case;
  readonly sought: Transcript;
  /** The solution's nearest game and the program's, as far as both go. */
  readonly pair: Pair;
  /** That one asked another question than the program, and so got no further line. */
  readonly stopsShort: boolean;
  /** The nearest game has another number, which the judge would take for the same one rounded. */
  readonly differsInDecimals: boolean;
  /** The key of the solution's message at which the search ended, if it did so at one. */
  readonly stuckAt: string | undefined;
}

export interface Approach {
  readonly patience: number;
  /** The search only glances at these messages. */
  isHopeless?(key: string | undefined): boolean;
  readonly rigour?: Rigour;
  /** Where to start. By default, from the program's own draws. */
  readonly starts?: readonly (readonly number[])[];
  /** Says which prompts the program's lines were typed for. */
  readonly recognise?: Recogniser;
}

/** Games of the solution's without any progress: for a first look, for a search, and before anyone is charged. */
export const PATIENCE = { glance: 12, usual: 300, utmost: 1500 } as const;

const NO_LESSONS: Lessons = {
  drawing: { steps: 0 },
  memory: new Memory(0),
  leeway: new Map(),
  lists: new Map(),
};

/** Explains one program's games as games of the solution's. */
export class Explainer {
  private readonly typist: Typist;
  private lessons: Lessons | undefined;

  constructor(
    private readonly learn: () => Promise<Lessons>,
    private readonly reader: FactReader,
    solution: Solution,
  ) {
    this.typist = new Typist(solution);
  }

  freeIn(each: Case): ReadonlySet<string> {
    return (this.lessons?.leeway.get(each) ?? NO_LEEWAY).free;
  }

  /** Nothing is learnt of the solution for as long as the program's own draws explain its games. */
  async explain(each: Case, sought: Transcript, approach: Approach): Promise<Attempt> {
    if (!this.lessons) {
      const attempt = await this.searchWith(NO_LESSONS, each, sought, { ...approach, patience: 0 });
      if (attempt.kind === "found") return attempt;
      this.lessons = await this.learn();
    }
    return this.searchWith(this.lessons, each, sought, approach);
  }

  private async searchWith(
    lessons: Lessons,
    each: Case,
    sought: Transcript,
    approach: Approach,
  ): Promise<Attempt> {
    const { reader } = this;
    const { suite } = reader.judge.standard;
    const subject: Subject = {
      ...lessons,
      play: this.typist.solutionFor(each, sought, approach.recognise),
      factsIn: (run) => reader.ofSolution(recordingOf(run, suite)),
    };
    const { draws = [] } = sought;
    const ranges = suite.recordings?.[each.name]?.[0]?.draws?.map(({ range }) => range) ?? [];
    const { patience, rigour, starts = [draws.map(fractionOf), byRemainder(draws, ranges)] } = approach;
    const likeness = new Likeness(sought, reader, lessons.leeway.get(each) ?? NO_LEEWAY);
    const quarry: Quarry = {
      game: { ...sought.game, tag: undefined, entropy: 0, input: sought.input, player: undefined },
      starts,
      whole: { facts: likeness.given, turns: sought.turns },
      mentions: mentionsIn(sought, lessons.lists.get(each) ?? [], reader.catalogue.phrases.join()),
      gapIn: (run, facts) => likeness.gap(run, facts, rigour),
    };
    const result = await search(subject, quarry, (best) =>
      approach.isHopeless?.(wrongMessageOf(best)) ? Math.min(patience, PATIENCE.glance) : patience,
    );
    const { transcript, facts, gap } = result.nearest;
    return {
      ...result,
      each,
      sought,
      stuckAt: wrongMessageOf(result.nearest),
      differsInDecimals: gap !== undefined && likeness.gapInDecimals(facts) !== undefined,
      stopsShort: likeness.stopsShort(transcript),
      pair: likeness.pairWith(transcript, facts, gap),
    };
  }
}
