import type { DataFile, Limits, Place } from "../model/program.js";
import type { BuildSettings, SourceFile, Work } from "../model/submission.js";
import type { LiveProgram } from "../run/host/program.js";
import type { Confinement } from "../run/sandbox.js";
import type { Syntax } from "./syntax/syntax.js";
import type { Toolchain } from "./toolchain.js";

export interface BuildRequest extends Work, BuildSettings {
  /** The name that the handout gives the program; it decides between several entry points. */
  readonly preferredName?: string;
  readonly limits: Limits;
  /** The options that an earlier build of much the same C or C++ program needed. No others are tried, and every error is reported. */
  readonly knownOptions?: readonly string[];
  /** It has switches in it, so an error in it is an edit's, and must be reported. */
  readonly isEdited?: boolean;
  /** Ends a compiler that is still at work. */
  readonly signal?: AbortSignal;
}

/** A request with the supplied files merged in, as one language's builder gets it. */
export interface Project extends BuildRequest {
  readonly syntax: Syntax;
  /** Those of the sources that a build in this language reads. */
  readonly parts: readonly SourceFile[];
  readonly files: readonly DataFile[];
  /** The paths of the sources that the instructor supplies. */
  readonly supplied: ReadonlySet<string>;
  readonly libraries: readonly DataFile[];
  /** The paths of files that may not be left out, though the rest would build without them. */
  readonly needed?: readonly string[];
}

/** A language that is ready for use on this machine. */
export interface Installation {
  readonly confinement: Confinement;
  readonly toolchain: Toolchain;
  /** The folder that its host was built in. */
  readonly host: string;
}

/** The builder that it gives serves a whole class. `build` rejects only when the submission must be held. */
export type OpenBuilder = (installation: Installation) => {
  build(project: Project, entry: SourceFile): Promise<Build>;
  close?(): Promise<void>;
};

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
      /** Where parts that do not compile were left out: the first complaint, and the files without those parts. */
      readonly mended?: { readonly error: CodeError; readonly sources: readonly SourceFile[] };
      /** Notes that take time to work out, and matter only to a program that fails. */
      warnings?(): Promise<string[]>;
      /** What to do about a package that it has asked for so far, and that this machine does not have. */
      missingPackage?(): string | undefined;
    }
  | {
      readonly kind: "failed";
      readonly message: string;
      /** Of every error, also those that the message leaves out. */
      readonly places: readonly Place[];
      /** The same with what is said of each, and with each use of a function that is nowhere defined. */
      readonly errors?: readonly CodeError[];
    };

export interface CodeError {
  readonly place: Place;
  readonly message: string;
  /** It is only a line that names the undefined function, and may be no call of it. */
  readonly isUse?: boolean;
}

export type Built = Extract<Build, { kind: "built" }>;
