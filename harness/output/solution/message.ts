import type { MessageKind } from "../../model/comparing.js";
import type { Clause, Field } from "../reading/clauses.js";

/** One thing that the solution says, over all its games. */
export interface Message {
  readonly key: string;
  readonly kind: MessageKind;
  /** One printing of it. */
  readonly example: Clause;
  /** By the mark of each field. */
  readonly slots: ReadonlyMap<string, Slot>;
  /** Whether it is printed depends on the game. */
  readonly isConditional: boolean;
  /** It is printed before any input, or leads up to a prompt as a menu does. */
  readonly isOpening: boolean;
  /** It only ever ends a game, and after the same line of input, as a goodbye does. */
  readonly isParting?: boolean;
  /** A turn may have it more than once. */
  readonly repeats: boolean;
  /** Those of the turns that have it. */
  readonly contexts: readonly string[];
  /** The keys of the messages that may be printed in its place. */
  readonly rivals: readonly string[];
  /** Its words say something that its values do not, so other words need a proof or an answer. */
  readonly isTelling: boolean;
  /** The same for messages that are always printed together. */
  readonly company: string;
  /** Where its values stand says something, as in a drawing. */
  readonly isFigure: boolean;
  /** Only its marks are compared, so a person must see the rest. */
  readonly isRedrawn?: boolean;
  /** It is a result with one of its values, which the program puts into words. */
  readonly isWorded?: boolean;
  /** It stands straight before a read, whatever else it is. */
  readonly asks: boolean;
}

/** One place for values in one of the solution's messages. */
export interface Slot {
  readonly source: "computed" | "echo" | "counter" | "constant";
  /** A right program must print it. */
  readonly isRequired: boolean;
  /** It is picked and not worked out: one of a few, or one of the things that were typed. Its label says why. */
  readonly isChoice?: boolean;
  /** It is always one number and one word, as `21 red` is, and so no list. */
  readonly isRecord?: boolean;
}

/** One printing of a message. */
export interface Statement extends Clause {
  readonly message: Message;
}

/** A field that no game has shown before is taken to be computed. */
export function slotOf({ message }: Statement, { mark }: Field): Slot {
  return message.slots.get(mark) ?? { source: "computed", isRequired: message.kind === "result" };
}

export function requiredFields(statement: Statement): Field[] {
  return statement.fields.filter((field) => slotOf(statement, field).isRequired);
}

/** Whether it says anything about the game. */
export function isFact({ message: { kind } }: Statement): boolean {
  return kind === "result" || kind === "outcome";
}
