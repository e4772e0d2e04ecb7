import type { Limits, Place, Program } from "../model/program.js";
import type { SourceFile } from "../model/submission.js";

export interface BuildRequest {
  readonly sources: readonly SourceFile[];
  /** The name that the handout gives the program; it decides between several entry points. */
  readonly preferredName?: string;
  readonly limits: Limits;
}

export type Build =
  | {
      readonly kind: "built";
      readonly program: LiveProgram;
      /** The shell words that start it by hand. */
      readonly command: string;
      /** The files that make up the program. */
      readonly sources: readonly SourceFile[];
      readonly notes: readonly string[];
    }
  | { readonly kind: "failed"; readonly message: string; readonly places: readonly Place[] };

export interface LiveProgram extends Program {
  /** Ends every process and removes every file. A game in progress is rejected. */
  close(): Promise<void>;
}
