import type { Node } from "../../languages/syntax/node.js";
import type { Code } from "../../languages/syntax/parse.js";
import { argumentsOf, calleeOf, prints } from "../../languages/syntax/statements.js";
import { variableFor } from "../../languages/syntax/variables.js";
import { type EditKind, type Editor, enclosed, over, type Proposal, replacer, swap } from "../edit.js";

const call = replacer("call");
const index = replacer("index");

/** Library functions that are mistaken for each other. */
const FAMILIES = [
  "min max",
  "print println",
  "printf puts",
  "floor ceil round trunc",
  "abs fabs",
  "int float round",
  "parseInt parseFloat",
  "upper lower",
  "toupper tolower",
  "isupper islower isalpha",
  "toUpperCase toLowerCase",
  "equals equalsIgnoreCase contains startsWith",
  "next nextLine",
  "nextInt nextDouble nextLong",
  "randint randrange",
  "any all",
  "some every",
  "anyMatch allMatch noneMatch",
  "indexOf lastIndexOf",
  "strip lstrip rstrip",
  "range rangeClosed",
  "append extend",
].map((names) => names.split(" "));

export const editCall: Editor = (node, code) => {
  if (!node.is("call")) return [];
  const { truth, isLowLevel, sorted } = code.syntax.idioms;
  const callee = calleeOf(node);
  // The parts of a generator that stands alone in the brackets are no arguments.
  const isGenerator = node.child("arguments")?.type === "generator_expression";
  const given = argumentsOf(node).filter(({ type }) => type !== "keyword_argument" && !isGenerator);
  const receiver = node.child("object") ?? node.child("function")?.child("object", "argument");
  const isValue = !node.parent?.is("action");
  const own = functionsIn(code).filter((each) => parametersOf(each).length === given.length);
  const isOwn = own.some((each) => nameOf(each) === callee?.text);
  const isWrapped = isValue && !/^(scanf|input)$/.test(callee?.text ?? "");
  return [
    ...call(callee, 2, ...FAMILIES.filter((names) => names.includes(callee?.text ?? "")).flat()),
    ...(isOwn ? call(callee, 3, ...own.map(nameOf).filter((name) => name !== "main")) : []),
    ...(isWrapped && given.length < 3 ? call(node, 2.5, ...given.map(enclosed)) : []),
    ...(isValue && receiver && !/^[A-Z]/.test(receiver.text)
      ? call(node, given.length === 0 ? 2.5 : 3, receiver.text)
      : []),
    ...(isOwn && isValue ? call(node, 3.5, ...truth) : []),
    ...given.flatMap((each, n) => swapOf(each, given[n + 1], "argumentOrder", code)),
    ...(isOwn || isLowLevel ? [] : withoutLast(node)),
    ...withOption(node, code),
    ...(sorted && isValue && callee?.text === "sort" && receiver
      ? call(node, 1.5, `${sorted}(${[receiver, ...argumentsOf(node)].map(({ text }) => text).join(", ")})`)
      : []),
  ];
};

export const editSubscript: Editor = (node, code) => {
  if (!node.is("subscript")) return [];
  const [array, position] = node.parts;
  const inner = array?.is("subscript") ? array.parts[1] : undefined;
  return [
    ...(inner && position ? swapOf(inner, position, "indexOrder", code) : []),
    ...(position?.type === "slice" && node.field !== "left" ? index(node, 2.5, array?.text ?? "") : []),
  ];
};

export const editChoice: Editor = (node) => {
  const [first, second] = [node.child("consequence") ?? node.parts[0], node.parts.at(-1)];
  return node.is("ternary") && first && second ? swap("condition", 2, first, second) : [];
};

/** The program's own named functions. */
export function functionsIn({ nodes }: Code): Node[] {
  return nodes.filter((node) => node.is("function") && nameOf(node) !== "");
}

export function nameOf(definition: Node): string {
  return (definition.child("name") ?? definition.child("declarator")?.child("declarator"))?.text ?? "";
}

export function parametersOf(definition: Node): Node[] {
  const list = (definition.child("declarator") ?? definition).child("parameters");
  return list?.parts.filter(({ text }) => text !== "void" && text !== "self") ?? [];
}

function swapOf(a: Node, b: Node | undefined, kind: EditKind, { variables }: Code): Proposal[] {
  if (!b || a.text === b.text || a.is("string") !== b.is("string")) return [];
  const [ours, theirs] = [a, b].map((each) => variableFor(each, variables)?.type);
  return ours && theirs && ours !== theirs ? [] : swap(kind, 2, a, b);
}

function withoutLast(node: Node): Proposal[] {
  const [last, before] = argumentsOf(node).toReversed();
  if (!last || last.type === "generator_expression" || (prints(node) && !before)) return [];
  const span = over({ start: before?.end ?? last.start, end: last.end }, "");
  return [{ spans: [span], kind: "arguments", cost: 3.5 }];
}

function withOption(node: Node, { syntax }: Code): Proposal[] {
  const given = argumentsOf(node).map(({ text }) => text);
  const options = (syntax.idioms.options?.get(calleeOf(node)?.text ?? "") ?? []).filter(
    (option) => !node.text.includes(option.slice(0, 4)),
  );
  return call(node.child("arguments"), 3, ...options.map((option) => `(${[...given, option].join(", ")})`));
}
