import type { Transcript } from "../../model/program.js";
import type { Difference } from "../difference.js";
import type { Pair } from "../outputs.js";
import { recordingOf } from "../recording.js";
import type { Case } from "../suite.js";
import { Casebook } from "./casebook.js";
import { doubt, failure, impossible, type Ruling } from "./charges.js";
import { Explainer, PATIENCE } from "./explainer.js";
import type { FactReader } from "./facts/reading.js";
import { isSearchable, ruleOnMisses } from "./misses.js";
import { ruleOnOdds } from "./odds/sampling.js";
import { gamesFor, ownGames, shareOfGames } from "./own-games.js";
import type { Reach } from "./reach.js";
import { differing, type Specimen, Specimens } from "./specimens.js";
import { type ChanceSurvey, EFFORT } from "./survey.js";

/** One case, while it is looked into. */
interface Matter {
  readonly each: Case;
  readonly recorded: readonly Pair[];
  /** The program plays every recorded game as the solution did, though it draws with other calls. */
  readonly agrees: boolean;
  readonly specimens: Specimens;
  /** It draws so often that no one draw matters. */
  readonly isSimulation: boolean;
  /** How many of its own games are explained at first, and in all. */
  readonly first: number;
  readonly games: number;
  ruling: Ruling;
}

export interface InquirySetting {
  readonly survey: ChanceSurvey;
  readonly reader: FactReader;
  readonly reach: Reach;
  /** By case, the recorded games. */
  readonly recorded: ReadonlyMap<Case, readonly Pair[]>;
  /** The games of the other cases, which the judge learns from too. */
  readonly others: { readonly pairs: readonly Pair[]; readonly varied: readonly Pair[] };
}

const FIRST_GAMES = 12;
/** Where misses leave a doubt, so many times the games may settle it. */
const IN_DOUBT = 5;
const COST_OF_SHRINKING = 300;

/** Judges a program that does not just follow the recorded draws, with the solution at hand. */
export class Inquiry {
  private matters: Matter[] = [];
  private shrinkingCost = 0;

  private constructor(
    private readonly setting: InquirySetting,
    readonly book: Casebook,
  ) {}

  static async open(setting: InquirySetting): Promise<Inquiry> {
    const { survey, reader, reach, recorded, others } = setting;
    const { judge } = reader;
    const explainer = new Explainer(() => survey.lessons(), reader, survey.solution);
    const inquiry = new Inquiry(setting, new Casebook(explainer, reader, others));
    for (const [each, pairs] of recorded) {
      for (const [recording, transcript] of pairs) {
        reader.decimals.solution.learn(reader.ofSolution(recording));
        reader.decimals.program.learn(reader.ofProgram(transcript));
      }
      const gameFor = await ownGames(each, judge.standard.suite, survey.seed);
      const specimens = new Specimens(each, gameFor, reach, judge, () => inquiry.book.recogniserFor(each));
      const share = shareOfGames(pairs.map(([recording]) => recording));
      inquiry.matters.push({
        each,
        recorded: pairs,
        agrees: differing(pairs, judge).length === 0,
        specimens,
        isSimulation: share < 1,
        first: Math.ceil(FIRST_GAMES * share),
        games: gamesFor(each, judge.standard.suite, EFFORT.games),
        ruling: {},
      });
    }
    return inquiry;
  }

  /** The cases go through each step together, since the judge learns the program's words from all of them. */
  async run(): Promise<Map<Case, Ruling>> {
    const { reader, reach } = this.setting;
    await this.explain(({ specimens, recorded, first }) =>
      specimens.recorded(differing(recorded, reader.judge).slice(0, first)),
    );
    await this.explain(({ specimens, first }) => specimens.own(0, first));
    // So few games can convict a program in the solution's words, but do not tell what other words mean.
    if (reader.judge.hasOwnWords) for (const { specimens } of this.matters) specimens.forgetSample();
    else await this.rule(async (matter) => ({ charge: (await this.onMisses(matter, 0)).charge }));
    await this.explain(({ specimens, first, games }) => specimens.own(first, games), 1);
    await this.explain(async ({ specimens, recorded, isSimulation }) => [
      ...(isSimulation ? [] : await specimens.atEnds()),
      ...(await specimens.rare(recorded)),
    ]);
    await this.rule((matter) => this.onAllMisses(matter));
    await this.rule(async ({ each, recorded }) => ({
      charge: this.book.explainer.freeIn(each).size > 0 ? undefined : await reach.firstUnreached(recorded),
    }));
    await this.rule((matter) => this.onOdds(matter));
    for (const matter of this.matters.filter(({ ruling }) => ruling.isAboutWords))
      matter.ruling = (await this.onFailures(matter)) ?? matter.ruling;
    for (const { each } of this.matters) await this.book.mendPictures(each);
    return new Map(this.matters.map(({ each, ruling }) => [each, ruling]));
  }

  /** What is wrong with a shortened game, if the solution could not have played that either. */
  async differenceIn(each: Case, transcript: Transcript, whole: Transcript): Promise<Difference | undefined> {
    const { judge } = this.setting.reader;
    const recognise = this.book.recogniserFor(each);
    // With lines dropped, another may have come to a prompt that it is no answer to.
    const answersIn = ({ input, turns }: Transcript): string[] =>
      input.map((line, n) => `${recognise(turns[n] ?? "")}\n${line}`);
    const allowed = new Set(answersIn(whole));
    if (
      this.shrinkingCost > COST_OF_SHRINKING ||
      !answersIn(transcript).every((answer) => allowed.has(answer))
    )
      return undefined;
    const approach = { patience: PATIENCE.usual, recognise };
    const { kind, pair, cost } = await this.book.explainer.explain(each, transcript, approach);
    this.shrinkingCost += cost;
    return kind === "impossible" && judge.find(...pair).difference
      ? impossible(pair, transcript, judge).difference
      : undefined;
  }

  private async explain(specimensOf: (matter: Matter) => Promise<Specimen[]>, scale?: number): Promise<void> {
    const specimens: Specimen[] = [];
    for (const matter of this.open()) specimens.push(...(await specimensOf(matter)));
    await this.book.add(specimens, scale);
  }

  /** A charge closes a matter, and takes the place of a doubt. */
  private async rule(decide: (matter: Matter) => Promise<Ruling>): Promise<void> {
    for (const matter of this.open()) {
      const ruling = await decide(matter);
      if (ruling.charge || ruling.doubt) matter.ruling = ruling;
    }
  }

  private onMisses({ each }: Matter, scale: number): Promise<Ruling> {
    return ruleOnMisses(each, { ...this.setting, book: this.book }, scale);
  }

  /** A doubt calls for more games. */
  private async onAllMisses(matter: Matter): Promise<Ruling> {
    const { each, specimens, games } = matter;
    const ruling = await this.onMisses(matter, 1);
    if (!ruling.doubt || !isSearchable(await this.setting.survey.trustIn(each, 1))) return ruling;
    await this.book.add(await specimens.own(games, IN_DOUBT * games), 2 * IN_DOUBT);
    return this.onMisses(matter, IN_DOUBT);
  }

  /** A crash needs no knowledge of the program's words, and may be too rare for the games that were explained. */
  private async onFailures({ specimens, games }: Matter): Promise<Ruling | undefined> {
    const { suite } = this.setting.reader.judge.standard;
    const [charge] = (await specimens.sample(IN_DOUBT * games)).flatMap(
      (transcript) => failure(recordingOf(transcript, suite), transcript) ?? [],
    );
    return charge && { charge };
  }

  private async onOdds({ each, agrees, specimens, ruling: earlier }: Matter): Promise<Ruling> {
    const { book, setting } = this;
    const { judge } = setting.reader;
    const { chance, compare } = judge.standard.suite;
    const [free, attempts] = [this.book.explainer.freeIn(each), book.attemptsIn(each)];
    // The same draws give the same game, whichever of the two made them, so the odds are the same.
    if (
      agrees &&
      free.size === 0 &&
      attempts.every(({ kind, nearest }) => kind === "found" && nearest.turnedFor.size === 0)
    )
      return {};
    const ruling = chance?.isSeeded
      ? {}
      : await ruleOnOdds(each, {
          ...setting,
          book,
          free,
          isInDoubt: earlier.doubt !== undefined,
          games: (count) => specimens.sample(count),
        });
    const isUnjudged = free.size > 0 && !agrees && (chance?.isSeeded || compare.odds === false);
    return isUnjudged && attempts[0] && !ruling.charge
      ? doubt(
          "Its values can be judged only by their odds, and this assignment does not judge those.",
          attempts[0].pair,
          judge,
        )
      : ruling;
  }

  private open(): Matter[] {
    return this.matters.filter(({ ruling }) => !ruling.charge && !ruling.isAboutWords);
  }
}
