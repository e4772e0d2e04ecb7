import { fractionOf } from "../../judge/picks.js";
import { groupBy } from "../../model/group-by.js";
import { commonest, isFirstSeen } from "../../model/lists.js";
import type { Transcript } from "../../model/program.js";
import { remembered } from "../../model/remembered.js";
import { lastWords, promptIn, type Recogniser, recogniserFor } from "../answers.js";
import type { Pair } from "../outputs.js";
import type { Case } from "../suite.js";
import { seededFractions } from "./draws.js";
import { type Approach, type Attempt, type Explainer, PATIENCE } from "./explainer.js";
import { doubtedPictureIn } from "./facts/likeness.js";
import type { FactReader } from "./facts/reading.js";
import { upTo } from "./goals.js";
import { compareProgress } from "./search/run.js";
import type { Specimen } from "./specimens.js";
import { EFFORT } from "./survey.js";

/** After so many searches have ended at one message, the next only glance at it. */
const REPEATS = 2;
const ROUNDS = 3;
const RESTARTS = 4;
const LESSONS = 48;

/**
 * One program's games, each beside the solution's nearest. The two depend on each other: the judge learns the program's
 * words from games that go alike, and the search needs those words to find such games.
 */
export class Casebook {
  /** The keys of the messages at which some case has shown the program to be wrong. */
  readonly faulty = new Set<string | undefined>();
  private attempts: Attempt[] = [];
  /** The program's games that the judge learns from, each with the pair that it last had. */
  private readonly lessons = new Map<Transcript, Pair | undefined>();
  /** The most patience with which each has been searched since the judge last learnt. */
  private readonly deepened = new Map<Attempt, number>();

  /** `others` has the games that need no explaining. */
  constructor(
    readonly explainer: Explainer,
    private readonly reader: FactReader,
    private readonly others: { readonly pairs: readonly Pair[]; readonly varied: readonly Pair[] },
  ) {}

  attemptsIn(only: Case): Attempt[] {
    return this.attempts.filter(({ each }) => each === only);
  }

  isExplained({ pair, stopsShort }: Attempt): boolean {
    return !stopsShort && !this.reader.judge.find(...pair).difference;
  }

  /** A game that was only nearly found shows nothing of how the program writes its numbers. */
  explainedIn(each: Case): Pair[] {
    const all = this.attemptsIn(each).filter((attempt) => this.isExplained(attempt));
    const exact = all.filter(({ differsInDecimals }) => !differsInDecimals);
    return (exact.length > 0 ? exact : all).map(({ pair }) => pair);
  }

  /** Takes games in until a case has cost `scale` times the usual effort. */
  async add(specimens: readonly Specimen[], scale = Number.POSITIVE_INFINITY): Promise<void> {
    const from = this.attempts.length;
    const recogniserOf = remembered((each: Case) => this.recogniserFor(each));
    for (const { each, transcript, start } of specimens) {
      const earlier = this.attemptsIn(each);
      if (
        earlier.length > 2 * EFFORT.fewestGames &&
        earlier.reduce((sum, { cost }) => sum + cost, 0) > scale * EFFORT.cost
      )
        continue;
      const approach = {
        patience: PATIENCE.usual,
        rigour: "rough" as const,
        isHopeless: hopelessAfter(earlier),
        recognise: recogniserOf(each),
      };
      this.attempts.push(
        await this.explainer.explain(each, transcript, { ...approach, starts: start && [start] }),
      );
    }
    if (this.attempts.length > from) await this.review(from);
  }

  /** A question about a picture may only mean that other draws fit better. It stands once a few searches have found none. */
  async mendPictures(each: Case): Promise<void> {
    let failures = 0;
    for (const attempt of this.attemptsIn(each)) {
      if (failures >= REPEATS || !doubtedPictureIn(this.reader.judge.find(...attempt.pair))) continue;
      const again = await this.resume(attempt, { patience: PATIENCE.utmost, rigour: "picky" });
      if (again.kind === "found") this.attempts[this.attempts.indexOf(attempt)] = again;
      else failures++;
    }
    await this.learn(this.attempts.length);
  }

  /** Has the judge learn, and searches again for those that it rejects. Those before `from` have had their turn. */
  private async review(from: number): Promise<void> {
    for (let [round, hasNews] = [0, true]; hasNews; round++) {
      await this.learn(round === 0 ? from : this.attempts.length);
      hasNews = false;
      const failed: Attempt[] = [];
      for (const [n, attempt] of round < ROUNDS ? this.attempts.entries() : []) {
        if (this.isExplained(attempt) || (n < from && attempt.kind !== "found")) continue;
        // One that the facts alone could not explain has had its search, unless the judge sees it otherwise.
        const isHopeless = (key?: string): boolean =>
          (attempt.kind !== "found" && key === attempt.stuckAt) || hopelessAfter(failed)(key);
        const again = await this.resume(attempt, { patience: PATIENCE.usual, isHopeless });
        this.attempts[n] = again;
        if (again.kind === "found") hasNews = true;
        else failed.push(again);
      }
    }
  }

  /** Searches on with more patience, and keeps what comes of it. */
  async deepen(attempt: Attempt, patience: number): Promise<Attempt> {
    if (patience <= (this.deepened.get(attempt) ?? 0)) return attempt;
    const { each, sought } = attempt;
    let again = await this.resume(attempt, { patience });
    // An early choice may be past mending. The first fresh start is the one with which the search is measured.
    for (
      let n = 0;
      again.kind !== "found" &&
      (n === 0 || (again.kind === "unknown" && n < RESTARTS && again.cost - attempt.cost < patience));
      n++
    ) {
      const starts = [n === 0 ? [] : seededFractions(`restart ${n}`)];
      const fresh = await this.explainer.explain(each, sought, {
        patience: again.kind === "impossible" ? patience : PATIENCE.usual,
        starts,
        recognise: this.recogniserFor(each),
      });
      // A proof stands only if a search from another start gets no further, and has no doubt where it gets as far.
      const progress = compareProgress(fresh.nearest, again.nearest);
      const isBetter = progress > 0 || (progress === 0 && fresh.kind === "unknown");
      again = { ...(isBetter ? fresh : again), cost: again.cost + fresh.cost };
    }
    this.attempts = this.attempts.map((each) => (each === attempt ? again : each));
    this.deepened.set(again, patience);
    return again;
  }

  /** Knows the program's prompts from the turns in which it went as the solution did. */
  recogniserFor(each: Case): Recogniser {
    const sightings = this.attemptsIn(each).flatMap(({ pair: [recording, transcript], nearest: { gap } }) =>
      transcript.turns.slice(0, gap && Math.max(1, gap.turn)).flatMap((turn, n) => {
        const prompt =
          n < recording.input.length || recording.ending === "waiting"
            ? promptIn(each, recording.turns[n] ?? "")
            : undefined;
        return prompt === undefined ? [] : { words: lastWords(turn), prompt };
      }),
    );
    const known = [...groupBy(sightings, ({ words }) => words)].map(
      ([words, all]) => [words, commonest(all.map(({ prompt }) => prompt))] as const,
    );
    return recogniserFor(each, new Map(known));
  }

  private async resume({ each, sought, nearest, cost }: Attempt, approach: Approach): Promise<Attempt> {
    const starts = [nearest.transcript.draws?.map(fractionOf) ?? []];
    const again = await this.explainer.explain(each, sought, {
      ...approach,
      starts,
      recognise: this.recogniserFor(each),
    });
    return { ...again, cost: cost + again.cost };
  }

  /**
   * Learning is costly, so past each case's first games it takes only those from the nth on that bring something new.
   * A game that was stopped may not have shown what was drawn, so it only settles ties.
   */
  private async learn(from: number): Promise<void> {
    const { attempts, lessons, reader, others } = this;
    const keysIn = ({ sought, nearest }: Attempt): string[] => [
      ...reader.keysIn(sought),
      ...nearest.facts.map(({ clause }) => `<${clause.key}`),
    ];
    const isNew = isFirstSeen(attempts.filter(({ sought }) => lessons.has(sought)).flatMap(keysIn));
    const fresh = attempts.slice(from);
    const first = fresh.filter((attempt) => this.attemptsIn(attempt.each).indexOf(attempt) < LESSONS);
    const novel = fresh.filter((attempt) => keysIn(attempt).filter(isNew).length > 0);
    const rejected = fresh.filter((attempt) => !this.isExplained(attempt)).slice(0, LESSONS / 2);
    for (const { sought } of [...first, ...novel.slice(0, LESSONS), ...rejected])
      lessons.set(sought, undefined);
    const taken = attempts.filter(({ sought }) => lessons.has(sought));
    if (taken.every(({ sought, pair }) => lessons.get(sought) === pair)) return;
    for (const { sought, pair } of taken) lessons.set(sought, pair);
    const pairs = taken.map(whileAlike);
    const ended = pairs.filter(([{ ending }]) => ending !== "waiting");
    const [sure, unsure] =
      ended.length > 0 ? [ended, pairs.filter((pair) => !ended.includes(pair))] : [pairs, []];
    await reader.judge.learn([...others.pairs, ...sure], [...others.varied, ...unsure]);
    reader.isLearntFromAlike = true;
    if (reader.judge.hasOwnWords) this.deepened.clear();
  }
}

/** Past the turn in which the search stuck, the solution plays some other game, which says nothing of the program's words. */
function whileAlike({ pair, nearest: { gap } }: Attempt): Pair {
  const [recording, transcript] = pair;
  return gap && gap.turn < transcript.input.length ? [recording, upTo(transcript, gap.turn)] : pair;
}

function hopelessAfter(attempts: readonly Attempt[]): (key: string | undefined) => boolean {
  return (key) =>
    attempts.filter(({ kind, stuckAt }) => kind !== "found" && stuckAt === key).length >= REPEATS;
}
