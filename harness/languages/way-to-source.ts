import { posix } from "node:path";
import { lineAt } from "../model/submission.js";
import type { ScannedFile } from "./source-code.js";
import type { Node } from "./syntax/node.js";
import { importsAmong, literalsAmong } from "./syntax/tokens.js";

/**
 * A script's source lies in its working folder. This finds the first thing by which typed text could get at it,
 * and errs on the side of finding one: "game.py, line 3, uses eval". A compiled program runs without its source.
 */
export function wayToSource(files: readonly ScannedFile[]): string | undefined {
  const own = files.flatMap(({ path }) => path.split("/").map((part) => posix.parse(part).name));
  for (const { path, text, nodes: outer, syntax } of files) {
    const { script } = syntax;
    if (!script) continue;
    const nodes = outer.flatMap((node) => (node.isLiteral ? node.all() : node));
    const names = nodes.filter(({ type }) => type.endsWith("identifier"));
    const ways: (readonly [Node, string])[] = [
      ...importsAmong(nodes).flatMap((node) =>
        modulesIn(node)
          .filter((name) => !script.tameModules.test(name) && !own.includes(name))
          .map((name) => [node, `imports ${name}`] as const),
      ),
      ...names
        .filter(({ text }) => script.evaluating.test(text))
        .map((name) => [name, `uses ${name.text}`] as const),
      ...names
        .filter((name) => script.opening.test(name.text) && !opensFixedFile(name, names))
        .map((name) => [name, "opens a file whose name is not fixed"] as const),
    ];
    const [first] = ways;
    if (first) return `${path}, line ${lineAt(text, first[0].start)}, ${first[1]}`;
  }
  return undefined;
}

/** The first part of each module's name. A relative one has none, and a computed one is given as it is written. */
function modulesIn(node: Node): string[] {
  // A call on what was required, as in require("a").b(), has the require inside it.
  if (node.child("function")?.is("member", "call")) return [];
  const source = node.is("call") ? node.child("arguments")?.parts[0] : (node.child("source") ?? node);
  if (source && isFixed(source)) return literalsAmong([source]).flatMap((name) => /^[^./]+/.exec(name) ?? []);
  if (node.is("call")) return [node.text];
  const from = node.child("module_name");
  return (from ? [from] : node.parts).flatMap(({ text }) => /^\w+/.exec(text) ?? []);
}

/** It is called with a literal, or with a name that is given a literal and is otherwise only passed to functions. */
function opensFixedFile(opener: Node, names: readonly Node[]): boolean {
  const firstArgument = (callee: Node): Node | undefined => {
    const whole = callee.parent?.is("member") ? callee.parent : callee;
    return whole.field === "function" ? whole.parent?.child("arguments")?.parts[0] : undefined;
  };
  const path = firstArgument(opener);
  if (!path?.is("name")) return path !== undefined && isFixed(path);
  const others = names.filter(({ text, parent }) => text === path.text && !parent?.is("arguments"));
  return (
    others.length > 0 &&
    others.every(({ parent, field }) => {
      const value = field === "left" || field === "name" ? parent?.child("right", "value") : undefined;
      return parent?.is("assignment", "declarator") && value !== undefined && isFixed(value);
    })
  );
}

function isFixed(node: Node): boolean {
  return node.is("number") || (node.isLiteral && !node.all().some((part) => part.is("name")));
}
