import type { Node } from "../../languages/syntax/node.js";
import type { Code } from "../../languages/syntax/parse.js";
import { argumentsOf, conditionOf, prints } from "../../languages/syntax/statements.js";
import { visibleAt } from "../../languages/syntax/variables.js";
import { type Editor, enclosed, type Proposal, type Replacer, replacer, swap } from "../edit.js";

const comparison = replacer("comparison");
const condition = replacer("condition");
const arithmetic = replacer("arithmetic");
const assignment = replacer("assignment");

/** Each comparison, with the one that it is most often mistaken for first. */
const COMPARISONS: Readonly<Record<string, string>> = {
  "<": "<= > >= == !=",
  "<=": "< >= > == !=",
  ">": ">= < <= == !=",
  ">=": "> <= < == !=",
  "==": "!= <= >= < >",
  "!=": "== < > <= >=",
  "===": "!== == <= >= < >",
  "!==": "=== != < > <= >=",
  in: "not_in",
  "not in": "in",
  is: "==",
  "is not": "!=",
};
const LOGIC: Readonly<Record<string, string>> = {
  "&&": "||",
  "||": "&&",
  and: "or",
  or: "and",
  "&": "&&",
  "|": "||",
};
const ASSIGNMENTS: Readonly<Record<string, string>> = {
  "=": "+=",
  "+=": "= -= *=",
  "-=": "+= =",
  "*=": "+= = /=",
  "/=": "%= *= -=",
  "//=": "%= /= -=",
  "%=": "/= =",
};
/** What a C program's input loop may stop at. */
export const ENDS_OF_INPUT: readonly string[] = ["EOF", "'\\n'", "' '", "'\\0'"];
const MOST_BORROWED_TESTS = 12;

export const editComparison: Editor = (node, code) => {
  const [left, sign, right] = operandsOf(node) ?? [];
  const [nearest, ...others] =
    COMPARISONS[sign?.text ?? ""]?.split(" ").map((each) => each.replace("_", " ")) ?? [];
  if (!left || !sign || !right || !nearest) return [];
  const { isLowLevel, equals } = code.syntax.idioms;
  const [, inner, middle] = (isLowLevel && operandsOf(left)) || [];
  const isEquality = /^[=!]=$/.test(sign.text);
  const not = sign.text === "!=" ? "!" : "";
  const isText = isEquality && isString(node, code);
  return [
    ...comparison(sign, 1, nearest),
    ...(isText ? [] : comparison(sign, 2, ...others)),
    ...(middle && COMPARISONS[inner?.text ?? ""]
      ? comparison(left, 1, `${left.text} && ${middle.text}`)
      : []),
    ...(isText && equals ? comparison(node, 1, `${not}${enclosed(left)}.${equals}(${right.text})`) : []),
    ...(node.parent?.is("action") && sign.text === "==" ? assignment(sign, 1, "=") : []),
  ];
};

export const editLogic: Editor = (node) => {
  const [left, sign, right] = operandsOf(node) ?? [];
  if (node.is("unary") && /^(!|not)$/.test(node.children[0]?.text ?? ""))
    return condition(node, 1.5, node.parts[0]?.text ?? "");
  if (!left || !right || !LOGIC[sign?.text ?? ""]) return [];
  return [
    ...condition(sign, 1, LOGIC[sign?.text ?? ""] ?? ""),
    ...condition(node, 1.5, left.text, right.text),
    ...regroupings(node, condition),
  ];
};

/** The whole test of an `if`, a loop or a conditional expression. */
export const editCondition: Editor = (node, code) => {
  const test = node.is("ternary") ? (node.child("condition") ?? node.parts[1]) : conditionOf(node);
  if (!test || test.is("boolean", "number")) return [];
  const [yes, no] = code.syntax.idioms.truth;
  const [not, and, or] = code.syntax.idioms.logic;
  const borrowed = testsUsableAt(test, code);
  return [
    ...(test.is("assignment") ? comparison(test.children[1], 1, "==") : []),
    ...(test.is("unary") || COMPARISONS[operandsOf(test)?.[1].text ?? ""]
      ? []
      : condition(test, 2, not + enclosed(test))),
    ...condition(test, node.is("loop") ? 3 : 2, yes),
    ...condition(test, 2.5, no),
    ...condition(test, 4, ...borrowed.map((other) => `(${test.text}) ${and} ${other}`)),
    ...condition(test, 4.5, ...borrowed.map((other) => `${test.text} ${or} ${other}`)),
  ];
};

export const editArithmetic: Editor = (node, code) => {
  if (node.is("unary") && node.text.startsWith("-")) return arithmetic(node, 2, node.text.slice(1));
  const [left, sign, right] = operandsOf(node) ?? [];
  const { arithmetic: signs, fraction, floor } = code.syntax.idioms;
  if (!left || !right || !sign || ![...signs, "^", "<<"].includes(sign.text)) return [];
  if (sign.text === "<<" && !prints(node)) return [];
  const dropped = arithmetic(node, 2, left.text, ...(sign.text === "<<" ? [] : [right.text]));
  if (sign.text === "<<" || isString(node, code)) return dropped;
  return [
    ...arithmetic(sign, 2, ...signs.filter((each) => each !== "**" || /[*^]/.test(sign.text))),
    ...dropped,
    ...(/[-/%]/.test(sign.text) ? swap("arithmetic", 1.5, left, right) : []),
    ...(sign.text === "/" && fraction && left.type !== "cast_expression"
      ? arithmetic(left, 1.5, `(double) ${enclosed(left)}`)
      : []),
    ...(sign.text === "/" && floor ? arithmetic(node, 1.5, `${floor}(${node.text})`) : []),
    ...regroupings(node, arithmetic),
  ];
};

export const editAssignment: Editor = (node, code) => {
  if (node.is("update")) {
    const sign = node.children.find(({ isNamed }) => !isNamed);
    const name = node.parts[0]?.text;
    const isUsed = !node.parent?.is("action", "loop");
    return [
      ...arithmetic(sign, 2, "++", "--"),
      ...(isUsed
        ? arithmetic(node, 2, `${name}${sign?.text}`, `${sign?.text}${name}`)
        : arithmetic(node, 3.5, `${name} ${sign?.text[0]}= 2`)),
    ];
  }
  const [target, sign] = node.is("assignment") ? node.children : [];
  if (!target?.is("name", "subscript", "member")) return [];
  const isTested = !code.syntax.isIndented && node.parent?.is("brackets");
  const isChained = node.parent?.is("assignment") || node.parts.at(-1)?.is("assignment");
  return [
    ...(isChained ? [] : assignment(sign, 2, ...(ASSIGNMENTS[sign?.text ?? ""]?.split(" ") ?? []))),
    ...(isTested && sign?.text === "=" ? comparison(sign, 2, "==") : []),
  ];
};

export function operandsOf(node: Node): [left: Node, sign: Node, right: Node] | undefined {
  if (!node.is("binary") || node.children.length < 3) return undefined;
  return node.children.slice(0, 3) as [Node, Node, Node];
}

/** `a + b / c` with brackets around `a + b`, and the like; or with its brackets taken away. */
function regroupings(node: Node, change: Replacer): Proposal[] {
  const [left, sign, right] = operandsOf(node) as [Node, Node, Node];
  const [[a, leftSign, b] = [], [c, rightSign, d] = []] = [operandsOf(left), operandsOf(right)];
  const isUniform = (other?: Node): boolean => other?.text === sign.text && !/[-/%]/.test(sign.text);
  const texts = [
    a && !isUniform(leftSign) ? `${a.text} ${leftSign?.text} (${b?.text} ${sign.text} ${right.text})` : [],
    c && !isUniform(rightSign) ? `(${left.text} ${sign.text} ${c.text}) ${rightSign?.text} ${d?.text}` : [],
  ];
  const unbracketed = [left, right]
    .filter((side) => side.is("brackets") && side.inner.is("binary"))
    .flatMap((side) => change(side, 3, side.inner.text));
  return [...change(node, 2.5, ...texts.flat()), ...unbracketed];
}

function isString(node: Node, { variables }: Code): boolean {
  const strings = visibleAt(variables, node.start).filter(({ type }) => /^(std::)?string$/i.test(type));
  const holdsText = (part: Node): boolean =>
    part.is("string") ||
    strings.some(({ name }) => name === part.text) ||
    (part.is("binary") && part.parts.some(holdsText));
  return node.parts.some(holdsText);
}

/** What the program tests elsewhere with variables that can be seen from here, and the tests that input loops forget. */
function testsUsableAt(test: Node, code: Code): string[] {
  const visible = visibleAt(code.variables, test.start);
  const known = new Set(code.variables.map(({ name }) => name));
  const isOutOfSight = ({ text }: Node): boolean =>
    known.has(text) && !visible.some(({ name }) => name === text);
  const hasEffect = (part: Node): boolean =>
    part.is("assignment", "update") || (part.is("call") && argumentsOf(part).length === 0);
  const others = code.nodes
    .flatMap((node) => conditionOf(node) ?? [])
    .flatMap(simplestTests)
    .filter((other) => !test.text.includes(other.text) && !other.is("boolean", "number"))
    .filter((other) => !other.all().some((part) => hasEffect(part) || isOutOfSight(part)))
    .sort((a, b) => Math.abs(a.start - test.start) - Math.abs(b.start - test.start))
    .map(enclosed);
  const characters = code.syntax.idioms.isLowLevel ? test.all().flatMap(againstOtherCharacters) : [];
  return [...new Set([...characters, ...others])].slice(0, MOST_BORROWED_TESTS);
}

function simplestTests({ inner }: Node): Node[] {
  return LOGIC[operandsOf(inner)?.[1].text ?? ""] ? inner.parts.flatMap(simplestTests) : [inner];
}

function againstOtherCharacters(node: Node): string[] {
  const [left, sign] = operandsOf(node) ?? [];
  if (!left || left.is("call") || !/^(EOF|'.+')$/.test(node.parts[1]?.text ?? "")) return [];
  const name = left.inner.is("assignment") ? left.inner.parts[0]?.text : left.text;
  return ENDS_OF_INPUT.map((other) => `${name} ${sign?.text} ${other}`);
}
