import type { Referee, Rules } from "../judge/rules.js";
import type { Transcript } from "../model/program.js";
import type { SourceFile } from "../model/submission.js";

/** Choices that are stricter than the handout. All are off by default. */
export interface Strictness {
  /** The yard must be the reference's own for each seed (Scat Scout). */
  readonly yard: boolean;
  /** Blank lines and spaces must match exactly. */
  readonly whitespace: boolean;
  /** Bad input must be survived and asked for again. Adds the `bad-input` criterion. */
  readonly badInput: boolean;
}

export const LENIENT: Strictness = { yard: false, whitespace: false, badInput: false };

/** A game to put in a transcript. */
export interface Script {
  /** The stem of its file names, such as `seed-7-win`. */
  readonly name: string;
  readonly args: readonly string[];
  readonly input: readonly string[];
}

/** A game that ships with playgrade, in one variation. */
export interface BuiltIn {
  readonly rules: Rules;
  /** The class name that the handout uses. */
  readonly mainClass: string;
  /** The games for one seed or, with no seed, the set kept under transcripts/. */
  scripts(seed?: number): readonly Script[];
  starter(): SourceFile;
  /** Finds the games in a terminal record, given as the lines that the screen showed, echo included. */
  readRecord(lines: readonly string[]): Recorded;
}

export interface Recorded {
  readonly transcripts: readonly Transcript[];
  readonly referee: Referee;
}
