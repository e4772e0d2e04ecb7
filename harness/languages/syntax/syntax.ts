import type { Node } from "./node.js";

/** How a language's source is read and written. */
export interface Syntax {
  /** The name of its tree-sitter grammar. node.ts sorts the grammar's types into kinds. */
  readonly grammar: string;
  /** The type of a node that the grammar leaves as plain text, though it is code. */
  readonly macroBody?: string;
  /** A file is run from its top, with no build, and so lies where the program can read it. */
  readonly script?: {
    /** How one fails that a compiler would have refused. */
    readonly syntaxError: RegExp;
    /** Modules that give no way to files or processes, but for the functions in `opening`. */
    readonly tameModules: RegExp;
    /** Built-in names that run text as code, or that look a function up by its name. */
    readonly evaluating: RegExp;
    /** Functions that read the file that their first argument names. */
    readonly opening: RegExp;
  };
  /** Blocks are marked by indentation and have no scope of their own, and an assignment is no expression. */
  readonly isIndented?: boolean;
  /** Every function is inside a class. */
  readonly isAllClasses?: boolean;
  /** Names that read input, and that draw a number of a range which no host is told. */
  readonly names: { readonly reading: RegExp; readonly drawing: RegExp };
  /** `nodes` are all of a file's, also where it does not parse. */
  outline(nodes: readonly Node[]): FileOutline;
  /** Where files find each other by what they declare, and not by folder. */
  declarations?(nodes: readonly Node[]): Declarations;
  readonly idioms: Idioms;
}

export interface Declarations {
  readonly package?: string;
  readonly types: readonly string[];
}

/** What a file shows of its place in a program. */
export interface FileOutline {
  /** It has a `main`, which a build may leave out if it is conditional. A script's is its test for being the one started. */
  readonly main?: "plain" | "conditional";
  /** Among these are the stems of the files that it uses. */
  readonly uses: readonly string[];
  /** The classes that it may inherit a `main` from. */
  readonly parents?: readonly string[];
}

/** What small edits write, and the slips that only some languages allow. */
export interface Idioms {
  readonly truth: readonly [yes: string, no: string];
  readonly logic: readonly [not: string, and: string, or: string];
  readonly arithmetic: readonly string[];
  readonly elseIf: string;
  readonly statementEnd: string;
  readonly emptyStatement: string;
  readonly earlyReturn: string;
  /** A statement, without its end, that prints a value on a line. `format` is as for printf. */
  print(value: string, format: string): string;
  /** Where variables have types: the one that beginners take for a fraction. */
  readonly fraction?: "float" | "double";
  /** As in C: numbers, characters and truths pass for each other, input ends with EOF, and no argument is optional. */
  readonly isLowLevel?: boolean;
  /** `&` makes a parameter a reference. */
  readonly hasReferences?: boolean;
  /** Reading a variable that may be unset does not compile. */
  readonly refusesUnset?: boolean;
  /** The method that compares strings, where `==` does not. */
  readonly equals?: string;
  /** The function that rounds down, where `/` never does. */
  readonly floor?: string;
  /** The function that gives a sorted copy, where `sort` gives nothing. */
  readonly sorted?: string;
  /** By function, the keyword arguments that are often left out. */
  readonly options?: ReadonlyMap<string, readonly string[]>;
}

/** What the languages with braces have in common. */
export const BRACED: Omit<Idioms, "print"> = {
  truth: ["true", "false"],
  logic: ["!", "&&", "||"],
  arithmetic: ["+", "-", "*", "/", "%"],
  elseIf: "else if",
  statementEnd: ";",
  emptyStatement: ";",
  earlyReturn: "return",
};
