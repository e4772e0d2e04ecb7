import type { Transcript } from "../../../model/program.js";
import { rememberedFor } from "../../../model/remembered.js";
import type { Translation } from "../../../output/program/translator.js";
import { type Clause, placeOf } from "../../../output/reading/clauses.js";
import type { Catalogue } from "../../../output/solution/catalogue.js";
import type { Judge } from "../../judge.js";
import { solutionsOutput } from "../../outputs.js";
import { recordingOf } from "../../recording.js";
import type { Recording } from "../../suite.js";
import { Decimals } from "./decimals.js";
import { type Fact, factsIn, translatedFacts } from "./facts.js";

/** Finds the facts in the solution's games and, by what the judge has learnt so far, in one program's. */
export class FactReader {
  /** At first the judge has only seen games that were drawn otherwise. */
  isLearntFromAlike = false;
  readonly decimals = { solution: new Decimals(), program: new Decimals() };
  private readonly foreignLinesIn = rememberedFor((clauses: readonly Clause[]): number[] => {
    const shapes = shapesIn(this.catalogue);
    const isKnown = (clause: Clause): boolean =>
      this.catalogue.messages.has(clause.key) && shapesOf(clause).every((shape) => shapes.has(shape));
    return clauses.filter((clause) => !isKnown(clause)).map(({ line }) => line.order);
  });
  /** A program's game, read as if it were the solution's. */
  private readonly plainly = rememberedFor((transcript: Transcript) => {
    const { suite } = this.judge.standard;
    const output = solutionsOutput(recordingOf(transcript, suite), suite.compare);
    return { attachments: output.attachments, turns: this.catalogue.read(output) };
  });

  constructor(
    readonly judge: Judge,
    readonly catalogue: Catalogue,
  ) {}

  ofSolution(recording: Recording): Fact[] {
    return factsIn(this.catalogue.read(solutionsOutput(recording, this.judge.standard.suite.compare)));
  }

  /** A line that the solution could print is read as the solution's is. */
  ofProgram(transcript: Transcript): Fact[] {
    const { turns } = this.plainly(transcript);
    const plain = factsIn(turns);
    const foreign = new Set(turns.flatMap(({ clauses }) => this.foreignLinesIn(clauses)));
    for (const line of this.misreadRowsIn(transcript, plain)) foreign.add(line);
    const isForeign = ({ clause }: Pick<Fact, "clause">): boolean => foreign.has(clause.line.order);
    const translations = foreign.size > 0 ? this.translated(transcript) : undefined;
    if (!translations)
      return plain.map((fact) =>
        isForeign(fact) && !fact.clause.isBare ? { ...fact, isGuess: true } : fact,
      );
    return [
      ...plain.filter((fact) => !isForeign(fact)),
      ...translations
        .filter(isForeign)
        .flatMap((each) => translatedFacts(each, this.catalogue, this.isLearntFromAlike)),
    ].sort((a, b) => a.clause.line.order - b.clause.line.order);
  }

  /** The keys of all that the program says in a game, values aside. */
  keysIn(transcript: Transcript): string[] {
    const clauses =
      this.translated(transcript)?.map(({ clause }) => clause) ??
      this.plainly(transcript).turns.flatMap(({ clauses }) => clauses);
    return [...clauses.map(({ key }) => key), transcript.ending.kind];
  }

  /** Whether the program says an outcome in words that prove it, so that silence means another outcome. */
  isProved(key: string): boolean {
    return this.judge.translator?.proved.has(key) ?? false;
  }

  /** Whether each thing that the program says in this game is known to mean one thing. */
  understands(transcript: Transcript): boolean {
    const { translator } = this.judge;
    return this.translated(transcript)?.every((each) => translator?.understands(each)) ?? true;
  }

  /**
   * The solution's reader takes a heading in strange words for a row of values, and then misplaces the rows under it.
   * The program's own reader knows it for text. Gives the lines of both.
   */
  private misreadRowsIn(transcript: Transcript, plain: readonly Fact[]): number[] {
    const rows = plain.filter(({ clause }) => clause.isBare);
    const strange = new Set(
      rows.flatMap(({ clause, tokens, text }) =>
        tokens[0]?.kind === "word" && !valueWordsIn(this.catalogue).has(text) ? clause.line.order : [],
      ),
    );
    const headings = (strange.size > 0 ? (this.translated(transcript) ?? []) : []).filter(
      ({ clause: { line, fields } }) => strange.has(line.order) && fields.length === 0,
    );
    const turns = new Set(headings.map(({ clause }) => clause.line.turn));
    return rows.flatMap(({ clause, turn }) => (turns.has(turn) ? clause.line.order : []));
  }

  private translated(transcript: Transcript): Translation[] | undefined {
    const { judge } = this;
    return judge.translator?.translate({
      ...judge.outputOf(transcript),
      attachments: this.plainly(transcript).attachments,
    });
  }
}

/** The solution's reader takes any strange word for a value, so `4 damage` must not pass for its `4`. */
function shapesOf(clause: Clause): string[] {
  return clause.fields.flatMap((field) =>
    field.values.map(({ kind }) => `${placeOf(clause, field)} ${kind} ${field.values.length > 1}`),
  );
}

const valueWordsIn = rememberedFor(
  ({ games }: Catalogue) =>
    new Set(
      [...new Set(games.flatMap(({ parts }) => parts))]
        .flat()
        .flatMap(({ fields }) =>
          fields.flatMap(({ values }) => values.map(({ text }) => text.toLowerCase())),
        ),
    ),
);

const shapesIn = rememberedFor(
  ({ games }: Catalogue) =>
    new Set([...new Set(games.flatMap(({ parts }) => parts))].flat().flatMap(shapesOf)),
);
