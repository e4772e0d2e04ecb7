import type { MessageKind } from "../../model/comparing.js";
import { uniqueBy } from "../../model/group-by.js";
import { rememberedFor } from "../../model/remembered.js";
import type { Clause } from "../reading/clauses.js";
import type { ReadGame } from "../reading/habits.js";
import type { Output } from "../reading/lines.js";
import type { TextRules } from "../text-rules.js";
import { learnMessages } from "./kinds.js";
import { Labels } from "./labels.js";
import { isFact, type Message, type Statement } from "./message.js";
import { type SolutionReader, solutionReader } from "./reader.js";
import { answeringPrompts, landmarkKeys, promptKeys, type Turn, turnsOf } from "./turns.js";

/** What the messages are learnt from. */
export interface Material {
  readonly games: readonly Output[];
  /** The pieces of the solution's string literals, in lower case. Undefined where there are only tests. */
  readonly phrases: readonly string[] | undefined;
  /** The instructor's corrections: the kind of each message, by its text. */
  readonly corrections?: Readonly<Record<string, MessageKind>>;
  readonly hasChance?: boolean;
}

/** A turn whose messages are known. */
export interface KnownTurn extends Turn {
  readonly clauses: readonly Statement[];
}

/** The solution's messages. They are learnt once, for a whole class. */
export class Catalogue {
  readonly messages: ReadonlyMap<string, Message>;
  readonly labels: Labels;
  readonly phrases: readonly string[];
  /** With only tests: words that may be computed, though they are taken for text. */
  readonly unsure: ReadonlySet<string>;
  readonly games: readonly ReadGame[];
  private readonly reader: SolutionReader;
  private readonly prompts: ReadonlySet<string>;
  private readonly landmarks: ReadonlySet<string>;
  private situations: ReadonlySet<string> | undefined;
  private readonly statementsIn = rememberedFor((clauses: readonly Clause[]): Statement[] =>
    clauses.map((clause) => ({ ...clause, message: this.messages.get(clause.key) ?? newMessage(clause) })),
  );

  constructor(
    { games, phrases, corrections = {}, hasChance }: Material,
    readonly text: TextRules,
  ) {
    const distinct = uniqueBy(games, ({ args, input, turns, attachments }) =>
      JSON.stringify([args, input, turns, attachments]),
    );
    this.phrases = phrases ?? [];
    this.reader = solutionReader(distinct, phrases, text.linesOf, hasChance);
    this.unsure = this.reader.unsure;
    this.games = distinct.map((output) => ({ output, parts: this.reader.read(output) }));
    const prompts = promptKeys(this.games);
    const answering = answeringPrompts(
      this.games.flatMap((game) => turnsOf(game, prompts)),
      prompts,
    );
    this.prompts = new Set([...prompts].filter((key) => !answering.has(key)));
    this.landmarks = landmarkKeys(this.games);
    const turns = this.games.flatMap((game) => turnsOf(game, this.prompts, this.landmarks));
    this.messages = learnMessages(this.games, turns, this.prompts, this.phrases, corrections);
    this.labels = new Labels(this.messages);
  }

  /** Whether the solution ever states just these facts after this prompt. */
  everSays(context: string, facts: readonly Clause[]): boolean {
    this.situations ??= new Set(
      this.games
        .flatMap(({ output }) => this.read(output))
        .map((turn) => situationOf(turn.context, turn.clauses.filter(isFact))),
    );
    return this.situations.has(situationOf(context, facts));
  }

  read(output: Output): KnownTurn[] {
    return turnsOf({ output, parts: this.reader.read(output) }, this.prompts, this.landmarks).map(
      ({ index, context, clauses }) => ({ output, index, context, clauses: this.statementsIn(clauses) }),
    );
  }
}

function situationOf(context: string, facts: readonly Clause[]): string {
  return [context, ...new Set(facts.map(({ key }) => key).sort())].join("\n");
}

/** A message that none of the games had says something, as far as anyone knows. */
function newMessage(example: Clause): Message {
  const { key, fields, isBare } = example;
  const kind = fields.length > 0 ? "result" : isBare ? "routine" : "outcome";
  const traits = { isConditional: true, isOpening: false, repeats: false, isFigure: false, asks: false };
  return {
    key,
    kind,
    example,
    slots: new Map(),
    rivals: [],
    contexts: [],
    isTelling: kind === "outcome",
    company: key,
    ...traits,
  };
}
