import { groupBy } from "./group-by.js";

/**
 * One thing that a marker decided, as adjustments.yaml has it. Which fields it has says what kind it is; docs/marking.md
 * lists them. Entries are only ever added, so two copies of the file can be merged.
 */
export interface Entry {
  /** Any of the student's ids. A waiver has none. */
  readonly id?: string;
  /** With `score`, a mark for this manual criterion. With `waive`, the one criterion in which the fault is waived. */
  readonly criterion?: string;
  readonly score?: number;
  readonly points?: number;
  /** The kind of fault that costs nobody anything. */
  readonly waive?: string;
  readonly file?: string;
  readonly line?: number;
  readonly comment?: string;
  /** It counts only for as long as the student has handed nothing in. */
  readonly absent?: boolean;
  readonly key: string;
  /** The keys of the entries that this one takes the place of. With no change of its own, it undoes them. */
  readonly replaces?: readonly string[];
  readonly by?: string;
  /** ISO 8601. */
  readonly at?: string;
  /** A digest of the student's source as the marker saw it. */
  readonly source?: string;
  /** The text of the line that it comments on. */
  readonly code?: string;
}

/** One that is yet to be signed. */
export type NewEntry = Omit<Entry, "key">;

/** An entry that counts. Where several made the very same change, one stands for all their `keys`. */
export interface StandingEntry extends Entry {
  readonly keys: readonly string[];
}

/** The reasons for holding work, or for a look at it, that come from marking and not from playing. */
export const MARKING = {
  unmarked: "It is still to be marked by hand.",
  unchecked: "Some of its rules could not be checked in full without the solution.",
  conflict: "Two markers gave it different marks.",
  outdated: "Its source has changed since it was marked, so it needs another look.",
  aboveMaximum: "An adjustment takes it above the maximum.",
  overWaived: "A waiver gave back points for a criterion in which it showed another fault too.",
} as const;

/** What students are told of a waiver that has no comment. */
export const WAIVED = "This fault is waived for the whole class.";

/** What work that has been played can still wait for. */
export type MarkingHold = "unmarked" | "conflict" | "unchecked";
export type MarkingFlag = Exclude<keyof typeof MARKING, MarkingHold>;

export function setsScore({ score, criterion }: NewEntry): boolean {
  return score !== undefined && criterion === undefined;
}

/** Whether markers disagree. Of entries that were typed into the file, and so have no time, the last one holds. */
export function isConflict(rivals: readonly Entry[]): boolean {
  return new Set(rivals.filter(({ at }) => at).map(({ score }) => score)).size > 1;
}

/** Among one submission's entries, each set of marks that disagree. */
export function conflictsIn<T extends Entry>(entries: readonly T[]): T[][] {
  const marks = entries.filter(({ score }) => score !== undefined);
  return [...groupBy(marks, ({ criterion = "" }) => criterion).values()].filter(isConflict);
}
