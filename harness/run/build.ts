import type { DataFile, Limits, Place, Program } from "../model/program.js";
import type { BuildSettings, LanguageId, SourceFile, Work } from "../model/submission.js";

export interface BuildRequest extends Work, BuildSettings {
  /** The name that the handout gives the program; it decides between several entry points. */
  readonly preferredName?: string;
  readonly limits: Limits;
  /** The options that an earlier build of much the same C or C++ program needed. No others are tried, and every error is reported. */
  readonly knownOptions?: readonly string[];
  /** Ends a C or C++ compiler that is still at work. */
  readonly signal?: AbortSignal;
}

/** A request with the supplied files merged in, as one language's builder gets it. */
export interface Project extends BuildRequest {
  readonly files: readonly DataFile[];
  /** The paths of the sources that the instructor supplies. */
  readonly supplied: ReadonlySet<string>;
  /** Jars and compiled classes. */
  readonly libraries: readonly DataFile[];
}

/** One way to start a submission. `build` rejects only when the submission must be held. */
export interface Candidate {
  readonly language: LanguageId;
  /** The file that it starts from. */
  readonly entry: string;
  build(): Promise<Build>;
}

export type Build =
  | {
      readonly kind: "built";
      readonly program: LiveProgram;
      /** The shell words that start it by hand. */
      readonly command: string;
      /** The shell words that build it by hand, where it needs building. */
      readonly buildCommand?: string;
      /** Those that a C or C++ program turned out to need. */
      readonly options?: readonly string[];
      /** The files that make up the program. */
      readonly sources: readonly SourceFile[];
      readonly notes: readonly string[];
      /** Notes that take time to work out, and matter only to a program that fails. */
      warnings?(): Promise<string[]>;
    }
  | {
      readonly kind: "failed";
      readonly message: string;
      /** Of every error, also those that the message leaves out. */
      readonly places: readonly Place[];
    };

export interface LiveProgram extends Program {
  /** Packages that it has asked for so far, and that this machine does not have. */
  readonly lacks: ReadonlySet<string>;
  /** Ends every process and removes every file. A game in progress is rejected. */
  close(): Promise<void>;
}
