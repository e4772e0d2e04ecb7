import { join } from "node:path";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { PACKAGE_ROOT } from "../../model/assets.js";
import type { LanguageId, SourceFile } from "../../model/submission.js";
import { Node } from "./node.js";
import { type Variable, variablesIn } from "./variables.js";

/** One file, parsed. */
export interface Code extends SourceFile {
  readonly language: LanguageId;
  readonly root: Node;
  readonly nodes: readonly Node[];
  readonly variables: readonly Variable[];
}

const parsers = new Map<string, Promise<Parser>>();
let started: Promise<void> | undefined;

export async function parse({ path, text }: SourceFile, language: LanguageId): Promise<Code> {
  // C++'s grammar reads C as well.
  const grammar = language === "c" ? "cpp" : language;
  if (!parsers.has(grammar)) parsers.set(grammar, parserFor(grammar));
  const tree = (await parsers.get(grammar))?.parse(text);
  if (!tree) throw new Error(`${path} could not be parsed.`);
  const cursor = tree.walk();
  try {
    const root = nodeAt(cursor, text);
    const nodes = root.all();
    return { path, text, language, root, nodes, variables: variablesIn(nodes, language) };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

export function isC({ language }: Pick<Code, "language">): boolean {
  return language === "c" || language === "cpp";
}

/** The white space that starts the line in which `offset` lies. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset))?.[0] ?? "";
}

export function startsLine(text: string, offset: number): boolean {
  return (text[offset - indentAt(text, offset).length - 1] ?? "\n") === "\n";
}

async function parserFor(grammar: string): Promise<Parser> {
  started ??= Parser.init();
  await started;
  const path = join(PACKAGE_ROOT, "dist", "grammars", `tree-sitter-${grammar}.wasm`);
  return new Parser().setLanguage(await Language.load(path));
}

function nodeAt(cursor: TreeCursor, text: string, parent?: Node): Node {
  const { nodeType, nodeIsNamed, startIndex, endIndex, currentFieldName } = cursor;
  // A macro that stands for the head of a loop reads as a call without its semicolon.
  const isMisread = nodeType === "expression_statement" && cursor.currentNode.lastChild?.isMissing;
  const node = new Node(
    text,
    isMisread ? "ERROR" : nodeType,
    nodeIsNamed,
    startIndex,
    endIndex,
    currentFieldName ?? undefined,
    parent,
  );
  if (!cursor.gotoFirstChild()) return node;
  do if (!cursor.nodeType.endsWith("comment")) node.children.push(nodeAt(cursor, text, node));
  while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return node;
}
