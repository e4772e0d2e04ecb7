import type { Strictness, Variation } from "../boards/built-in.js";
import type { GameName } from "../boards/games.js";
import type { CaseSuite } from "../cases/suite.js";
import type { Limits } from "../model/program.js";
import type { Answer } from "../model/questions.js";
import type { LeftOut } from "../model/results.js";
import type { BuildSettings, Contents } from "../model/submission.js";

export interface Assignment {
  readonly name: string;
  /** What a student types for `<assignment>`. */
  readonly argument: string;
  readonly definition: Definition;
  readonly policy: Policy;
  /** What the instructor has said about other words for its messages. */
  readonly answers?: readonly Answer[];
  /** For a student's pack, what grading has besides. */
  readonly leftOut?: readonly LeftOut[];
  /** The instructor's own files, which no program may see and which are no one's submission. */
  readonly paths: readonly string[];
}

/** Everything that can change what playing a program shows. Plain data: it is hashed, and sent to workers. */
export type Definition = {
  readonly games: number;
  readonly seed: number;
  readonly limits: Limits;
  readonly build?: BuildSettings;
} & (
  | { readonly kind: GameName; readonly variation: Variation; readonly strict: Strictness }
  | { readonly kind: "cases"; readonly suite: CaseSuite }
  | { readonly kind: "module"; readonly path: string; readonly digest: string }
);

/** One of the built-in games. */
export type GameDefinition = Extract<Definition, { variation: unknown }>;

/** How an outcome becomes a score. Changing it needs no program to be run again. */
export interface Policy {
  /** By criterion, where they differ from the rules' own. */
  readonly points: Readonly<Record<string, number>>;
  /** The points of the criteria that are marked by hand. */
  readonly manual?: Readonly<Record<string, number>>;
  /** File names, in which `*` stands for anything. */
  readonly required: readonly string[];
  readonly deadline?: Deadline;
}

export interface Deadline {
  readonly zone: string;
  /** Milliseconds since the epoch. */
  readonly at: number;
  /** By any of a student's ids. */
  readonly extensions: Readonly<Record<string, number>>;
  /** Percentages are of the maximum score. */
  readonly late: "refuse" | { readonly percent: number; readonly percentPerDay: number };
}

/** Reads a solution just as a submission is read. */
export type ProgramReader = (path: string) => Promise<Contents>;
