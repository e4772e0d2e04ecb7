import type { Comparing } from "../../model/comparing.js";
import { uniqueBy } from "../../model/group-by.js";
import { questionKey } from "../../model/questions.js";
import { type Clause, placeOf, valuesIn } from "../reading/clauses.js";
import type { Output } from "../reading/lines.js";
import type { Catalogue } from "../solution/catalogue.js";
import { askerFor } from "./asking.js";
import { type BoardReader, boardReader } from "./boards.js";
import { checkDetails } from "./details.js";
import { checkDropped } from "./dropped.js";
import { type Customs, checkExtras, extrasIn } from "./extras.js";
import { type Doubt, type Mismatch, pairedAsTheyAre, SceneFindings, whileRight } from "./findings.js";
import { gamesWithEach, type Habits, habitsOf } from "./habits.js";
import { checkLabels, withLabels } from "./labels.js";
import { checkLayout } from "./layout.js";
import { type Link, learnLinks } from "./links.js";
import { type Lists, listsFrom } from "./lists.js";
import { valuesAsText } from "./numbered.js";
import { findOutcomes } from "./outcomes.js";
import { findRewordings } from "./own-words.js";
import { type OutputReader, programReader } from "./reader.js";
import { firstWordOf, learnRegularity, outerWordsOf } from "./regularity.js";
import { learnRewordings, type Rewordings } from "./rewordings.js";
import { type Framing, isIdentical, placesIn, type Scene, scenesOf } from "./scenes.js";
import { checkSeparators, learnSeparators, type Separators } from "./strings.js";
import { type Translator, translatorFor } from "./translator.js";
import { checkUnnamed } from "./unnamed.js";
import { type Found, findValues } from "./values.js";
import { valuesInWords } from "./worded.js";

/** A game that both played. */
export interface Example {
  readonly expected: Output;
  readonly actual: Output;
  /** It is only there to learn from. */
  readonly isVaried?: boolean;
}

/** One way in which a program's output may line up with the solution's. */
export interface Manner {
  readonly framing: Framing;
  /** Only the marks on its board are compared, and the rest is a question. */
  readonly hasOwnBoard?: boolean;
}

/** How one game of a program's stands beside the solution's. */
export interface Comparison {
  /** The first thing that is wrong, and the turn that it is in. */
  readonly mismatch?: Mismatch & { readonly turn: number };
  /** What needs an answer before that. A borrowed question is put with another game's text. */
  readonly doubts: readonly (Doubt & { readonly turn: number; readonly isBorrowed: boolean })[];
  readonly scenes: readonly { readonly scene: Scene; readonly findings: SceneFindings }[];
}

interface Matched {
  readonly findings: SceneFindings;
  readonly found: readonly Found[];
}

/** One program's way of saying what the solution says. It is a function of the two programs' output alone. */
export class Dialect {
  /** It has messages that are not the solution's, however they are spelt. */
  readonly hasOwnWords: boolean;
  /** Present where the two draw a board that could be compared by its marks. */
  readonly boards: BoardReader | undefined;
  /** The examples in which nothing is proved wrong. */
  readonly right: readonly Example[];
  /** It is made when it is first asked for. */
  readonly translator: () => Translator;
  private readonly compared = new Map<Example, Comparison>();
  private readonly reader: OutputReader;
  private readonly habits: Habits;
  private readonly links: readonly Link[];
  private readonly lists: Lists;
  private readonly inWords: (scene: Scene) => Scene;
  private readonly rewordings: Rewordings;
  private readonly customs: Customs;
  private readonly separators: Separators;
  private readonly places: ReadonlySet<string>;
  /** The question that stands for each family. */
  private readonly families = new Map<string | undefined, Doubt["question"]>();

  constructor(
    private readonly catalogue: Catalogue,
    examples: readonly Example[],
    private readonly how: Comparing,
    private readonly manner: Manner,
    hasChance = false,
  ) {
    const both = examples.map(({ expected, actual, isVaried }) => ({
      actual,
      isVaried,
      due: catalogue.read(expected),
    }));
    this.reader = programReader(catalogue, both, hasChance);
    const read = both.map((game) => ({ ...game, output: game.actual, parts: this.reader.read(game) }));
    const habits = habitsOf(read, catalogue, how, this.reader.symbols.standIns);
    const plain = read.map(({ due, parts, isVaried = false }) =>
      scenesOf(due, parts, { framing: manner.framing, anyOrder: how.anyOrder === true, isVaried }),
    );
    this.boards = boardReader(plain.flat());
    const drawn = plain.map((scenes) => this.redrawn(scenes));
    this.hasOwnWords = read.some(({ parts }) =>
      parts.flat().some((clause) => !clause.isBare && !habits.meanings.spelt(clause)),
    );
    this.places = new Set(drawn.flat().flatMap(placesIn));
    this.links = learnLinks(drawn.flat(), habits.meanings, habits.likeness);
    this.lists = listsFrom(this.links);
    const inWords = valuesInWords(drawn.flat(), this.lists);
    const asText = valuesAsText(drawn.flat(), this.lists, habits.meanings);
    this.inWords = (scene) => ({ ...inWords(scene), given: scene.given.map(asText) });
    const games = drawn.map((scenes) => scenes.map(this.inWords));
    const gamesWith = gamesWithEach(games.map((scenes) => scenes.flatMap(({ given }) => given)));
    this.habits = {
      ...habits,
      gamesWith: new Map([...gamesWith, ...habits.gamesWith]),
      ask: askerFor(habits.likeness, habits.constants, this.lists),
    };
    const hasOutcomes = games.some((scenes) =>
      scenes.some(({ due }) => due.some(({ message }) => message.kind === "outcome")),
    );
    // Once a game has gone wrong, the two are no longer in the same situation.
    this.rewordings = learnRewordings(
      (hasOutcomes ? games : []).flatMap((scenes) =>
        whileRight(scenes, (scene, findings) => {
          findValues(scene, this.lists, this.habits.likeness, findings);
          return findOutcomes(scene, this.habits, findings);
        }),
      ),
    );
    const right = games.flatMap((scenes) =>
      whileRight(scenes, (scene, findings) => {
        const found = this.match(scene, scenes, this.lists, findings);
        return { scene, findings, found, extras: extrasIn(scene, this.habits, findings) };
      }),
    );
    const matched = new Map(right.map((each) => [each.scene, each]));
    this.separators = learnSeparators(right.map(({ found }) => found));
    const usual = new Set(right.flatMap(({ extras }) => extras.map(({ key }) => key)));
    const { reader, links, rewordings } = this;
    let translator: Translator | undefined;
    this.translator = () =>
      (translator ??= translatorFor({
        games: read,
        reader,
        habits: this.habits,
        links,
        rewordings,
        usual,
        asText,
      }));
    const isConditional = (link: Link): boolean =>
      catalogue.messages.get(messageOf(link))?.isConditional ?? true;
    const conditional = new Set(this.links.filter(isConditional).map(({ place }) => place));
    this.customs = {
      additions: learnRegularity(
        right.map(({ scene, extras, findings }) => ({ scene, clauses: [...extras, ...findings.surplus] })),
        firstWordOf,
      ),
      labels: learnRegularity(
        right.map(({ scene }) => ({ scene, clauses: scene.given })),
        outerWordsOf,
      ),
      isConditional: (clause) => clause.fields.some((field) => conditional.has(placeOf(clause, field))),
    };
    this.right = examples.filter((example, n) => {
      const comparison = example.isVaried ? undefined : this.compareScenes(games[n] ?? [], matched);
      if (comparison) this.compared.set(example, comparison);
      for (const { family, question } of comparison?.doubts ?? [])
        if (family && !this.families.has(family)) this.families.set(family, question);
      return comparison && !comparison.mismatch;
    });
  }

  compare(game: Example): Comparison {
    return this.compared.get(game) ?? this.compareScenes(this.scenesOf(game.expected, game.actual));
  }

  /** `matched` has the scenes that were gone through while learning. */
  private compareScenes(all: readonly Scene[], matched?: ReadonlyMap<Scene, Matched>): Comparison {
    const scenes: { scene: Scene; findings: SceneFindings }[] = [];
    for (const scene of all) {
      const findings = this.judge(scene, all, matched?.get(scene));
      scenes.push({ scene, findings });
      if (findings.mismatches.length > 0) break;
    }
    const turnOf = (scene: Scene, clauses: readonly (Clause | undefined)[]): number =>
      this.manner.framing === "turns"
        ? scene.turn
        : Math.max(scene.turn, ...clauses.map((clause) => clause?.line.turn ?? 0));
    const doubts = scenes.flatMap(({ scene, findings }) =>
      findings.doubts.map((doubt) => ({
        ...doubt,
        question: this.families.get(doubt.family) ?? doubt.question,
        isBorrowed:
          questionKey(this.families.get(doubt.family) ?? doubt.question) !== questionKey(doubt.question),
        turn: turnOf(scene, doubt.actual),
      })),
    );
    const { scene, findings } = scenes.at(-1) as (typeof scenes)[number];
    const [first] = findings.mismatches.toSorted(
      (a, b) => (a.expected?.line.order ?? Infinity) - (b.expected?.line.order ?? Infinity) || 0,
    );
    return {
      scenes,
      doubts: uniqueBy(doubts, ({ question }) => questionKey(question)),
      mismatch: first && { ...first, turn: turnOf(scene, [first.actual]) },
    };
  }

  private scenesOf(expected: Output, actual: Output): Scene[] {
    const due = this.catalogue.read(expected);
    const how = { framing: this.manner.framing, anyOrder: this.how.anyOrder === true, isVaried: false };
    return this.redrawn(scenesOf(due, this.reader.read({ due, actual }), how)).map(this.inWords);
  }

  private redrawn(scenes: Scene[]): Scene[] {
    return this.manner.hasOwnBoard && this.boards ? scenes.map(this.boards) : scenes;
  }

  /** A game that was not learnt from may have a place that is new, as a list of one item has. */
  private judge(scene: Scene, game: readonly Scene[], matched?: Matched): SceneFindings {
    if (isIdentical(scene)) return pairedAsTheyAre(scene);
    const attempt = (lists: Lists): SceneFindings => {
      const findings = matched?.findings ?? new SceneFindings();
      const found = matched?.found ?? this.match(scene, game, lists, findings);
      if (findings.mismatches.length > 0) return findings;
      checkExtras(scene, this.customs, this.habits, findings);
      checkDropped(scene, this.habits, findings);
      checkSeparators(found, this.separators, this.habits, findings);
      return findings;
    };
    const findings = attempt(this.lists);
    if (
      matched ||
      findings.mismatches.length === 0 ||
      placesIn(scene).every((place) => this.places.has(place))
    )
      return findings;
    const isNew = ({ slot, place }: Link): boolean =>
      !this.places.has(`<${slot}`) || !this.places.has(`>${place}`);
    return attempt(
      listsFrom([
        ...this.links,
        ...learnLinks([scene], this.habits.meanings, this.habits.likeness).filter(isNew),
      ]),
    );
  }

  private match(scene: Scene, game: readonly Scene[], lists: Lists, findings: SceneFindings): Found[] {
    const { habits } = this;
    const found = findValues(scene, lists, habits.likeness, findings);
    findRewordings(findOutcomes(scene, habits, findings), this.rewordings, habits, findings);
    const labelled = findings.isVerbatim ? [] : withLabels(found, habits);
    checkLabels(scene, labelled, habits, findings);
    checkUnnamed(scene, labelled, habits, findings);
    const elsewhere = () => game.flatMap(({ given }) => given.flatMap(valuesIn));
    checkDetails(scene, found, elsewhere, habits, findings);
    if (findings.mismatches.length === 0)
      checkLayout(scene, found, habits, findings, this.how.anyOrder === true);
    return found;
  }
}

function messageOf({ slot }: Link): string {
  return slot.slice(0, slot.lastIndexOf("|"));
}
