import type { LanguageId } from "../model/submission.js";
import type { OpenBuilder } from "./build.js";
import type { Caller } from "./calls/caller.js";
import type { SwitchSyntax } from "./syntax/switch-syntax.js";
import type { Syntax } from "./syntax/syntax.js";
import type { Tool } from "./toolchain.js";

/** All that playgrade knows of one language. Extensions are in lower case, with their dot. */
export interface Language {
  readonly id: LanguageId;
  readonly name: string;
  /** Of its programs, the usual one first. */
  readonly extensions: readonly [string, ...string[]];
  /** Of files that a build reads beside the source, but that are no program by themselves. */
  readonly headers?: readonly string[];
  /** Of another language's source that it builds too, and the import that shows that such a file is really its own. */
  readonly adopts?: { readonly extension: string; readonly sign: RegExp };
  /** Of the compiled code that a course may supply: an archive, which may hold source too, and a single file. */
  readonly libraries?: readonly [archive: string, single: string];
  /** The name of a file that only makes a package of its folder. */
  readonly packageMarker?: string;
  /** The first line of a script whose name has no extension. */
  readonly shebang?: RegExp;
  /** The start of a file that says that it is not UTF-8. */
  readonly otherEncoding?: RegExp;
  /** The names of what its tools leave among a student's work. The first two are files, and the rest folders. */
  readonly clutter: Partial<Record<"compiled" | "settings" | "caches" | "packages" | "output", RegExp>>;
  /** What unit tests import. */
  readonly testFrameworks: RegExp;
  /** How a terminal shows a program being started, and one that crashes. Any group in `crash` is the error. */
  readonly terminal: {
    readonly command: RegExp;
    readonly crash?: RegExp;
    /** The words of a build's `command` or `buildCommand`, as they are typed on Windows or elsewhere. */
    retyped?(words: readonly string[], isWindows: boolean): readonly string[];
  };
  /** Where a course may give its compiler options: those that it may not, and the same with no warning fatal. */
  readonly flags?: { readonly unplayable?: RegExp; lenient(flags: readonly string[]): string[] };
  /** One sentence for a student whose program draws the same numbers in every run. */
  readonly seedingAdvice: string;
  /** The folder with its example of calls: cases.yaml, and a solution. */
  readonly example: string;
  readonly syntax: Syntax;
  readonly switches: SwitchSyntax;
  /** These three are loaded only when they are needed. */
  caller(): Promise<Caller>;
  tool(): Promise<Tool>;
  builder(): Promise<OpenBuilder>;
}
