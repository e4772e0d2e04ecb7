/** An assignment's `compare` settings. */
export interface Comparing {
  /** `once` when it is not given. */
  readonly wording?: "once" | "exact" | "free";
  readonly whitespace: "exact" | "trailing" | "any";
  readonly ignoreCase: boolean;
  readonly tolerance?: number;
  /** Regular expressions for lines to leave out. */
  readonly ignoreLines: readonly string[];
  readonly turnByTurn: boolean;
  readonly anyOrder?: boolean;
  readonly stderr?: boolean;
  readonly exitCode?: boolean;
  /** The files that the solution writes are compared unless this is false. */
  readonly files?: boolean;
  /** How often each outcome of chance comes is compared unless this is false. */
  readonly odds?: boolean;
  /** The instructor's corrections: the kind of each message, by its text. */
  readonly messages?: Readonly<Record<string, MessageKind>>;
}

export const MESSAGE_KINDS = ["prompt", "routine", "outcome", "result"] as const;

/**
 * What one of the solution's messages is for. A `result` carries a computed value, an `outcome` is printed or not
 * as the game goes, and a `prompt` or `routine` text tells nothing.
 */
export type MessageKind = (typeof MESSAGE_KINDS)[number];
