import { readFileSync } from "node:fs";
import { assetPath } from "../../model/assets.js";
import type { LanguageId, SourceFile } from "../../model/submission.js";
import { type Code, indentAt, startsLine } from "../syntax/parse.js";
import { typeNodeOf } from "../syntax/variables.js";
import type { Site } from "./sites.js";

/** What goes around a site: `open`, the code as it was, `close`, and then each other version on a line of its own. */
export interface Wrapping {
  readonly open: string;
  readonly close: string;
  readonly versions: readonly string[];
  readonly end: string;
}

/** How one language writes switches. Its file in assets/ defines them. */
export interface Dialect {
  wrap(site: Site, number: number, versions: readonly string[]): Wrapping;
  /** Other text that each file needs, by offset. */
  additions(code: Code): (readonly [offset: number, text: string])[];
  /** Files to build with the program. */
  helpers(): SourceFile[];
}

const asset = (name: string): string => readFileSync(assetPath("edits", name), "utf8");

/** `at` counts a step, and gives the version that is on at a site, or 0. `version` then has that too. */
function withBraces(
  at: string,
  version: string,
  effect: { drop?: string; cast?: string } = {},
): Dialect["wrap"] {
  return (site, number, versions) => {
    const probe = `${at}(${number})`;
    if (site.form === "statement" || site.form === "gap") {
      // A gap has lines of its own, so that it alone is blamed where it cannot be reached.
      const gap = site.gap?.after ? "\n" : "";
      if (versions.length === 0) return { open: `${gap}{ ${probe}; `, close: " }", versions, end: gap };
      const branch = (code: string, n: number): string =>
        `else ${n + 1 < versions.length ? `if (${version} == ${n + 1}) ` : ""}{ ${code} }`;
      return {
        open: `${gap}{ if (${probe} == 0) { `,
        close: " }",
        versions: versions.map(branch),
        end: ` }${gap}`,
      };
    }
    if (versions.length === 0) return { open: `(${probe} >= 0 && (`, close: "))", versions, end: "" };
    const { drop = "", cast = "" } = site.form === "effect" ? effect : {};
    const prefix = site.form === "condition" ? "!!" : cast;
    const branch = (code: string, n: number): string =>
      `: ${n + 1 < versions.length ? `${version} == ${n + 1} ? ` : ""}${prefix || castFor(site)}(${code})`;
    return {
      open: `${drop}(${probe} == 0 ? ${prefix}(`,
      close: ")",
      versions: versions.map(branch),
      end: ")",
    };
  };
}

/** So that Java blames a version of the wrong type on its own line, and not the whole conditional expression. */
function castFor({ code, node }: Site): string {
  const name = code.language === "java" && node.parent?.is("declarator") ? node.parent.parts[0] : undefined;
  const declared = (name && typeNodeOf(name)?.text) ?? "";
  const type = declared === "var" && /^\d+$/.test(node.text) ? "int" : declared;
  if (/^(int|long|float)$/.test(type)) return `${JAVA_SWITCHES}.${type}Of`;
  return /^(byte|short|char|double|boolean)$/.test(type) ? `(${type}) ` : "";
}

const c = (extension: string): Dialect => ({
  wrap: withBraces("playgrade_at", "playgrade_version", { cast: "(void) " }),
  additions: () => [[0, "extern int playgrade_version, playgrade_at(int);\n"]],
  helpers: () => [{ path: `playgrade_switches.${extension}`, text: asset("switches.c") }],
});

const JAVA_SWITCHES = "playgrade_edits.Switches";

const java: Dialect = {
  wrap: withBraces(`${JAVA_SWITCHES}.at`, `${JAVA_SWITCHES}.version`, { drop: `${JAVA_SWITCHES}.drop` }),
  // One version that leaves a variable unset or a method with no return must not stop the rest from compiling.
  additions: ({ nodes, variables }) => [
    ...variables.flatMap(({ node, type }) => {
      const { parent } = node;
      const declaration = parent?.parent;
      if (
        declaration?.type !== "local_variable_declaration" ||
        parent?.child("value") ||
        /^final/.test(declaration.text)
      )
        return [];
      const zero = type === "boolean" ? "false" : /^[a-z]+$/.test(type) ? "0" : "null";
      return [[parent?.end ?? 0, ` = ${zero}`] as const];
    }),
    ...nodes.flatMap((node) => {
      const body =
        node.type === "method_declaration" && node.child("type")?.text !== "void" && node.child("body");
      return body
        ? ([
            [body.start, "{ if (true) "],
            [body.end, " throw new Error(); }"],
          ] as const)
        : [];
    }),
  ],
  helpers: () => [{ path: "playgrade_edits/Switches.java", text: asset("Switches.java") }],
};

const javascript: Dialect = {
  wrap: withBraces("playgrade.at", "playgrade.version"),
  additions: ({ text }) => [
    [/^(#!.*\n)?(\s*["']use strict["'];?)?/.exec(text)?.[0].length ?? 0, `\n;${asset("switches.cjs")}`],
  ],
  helpers: () => [],
};

const python: Dialect = {
  wrap({ code: { text }, form, node, start, gap }, number, versions) {
    const probe = `playgrade_at(${number})`;
    const isLast = (n: number): boolean => n + 1 === versions.length;
    if (form === "condition" || form === "value") {
      if (versions.length === 0) return { open: `(${probe} >= 0 and (`, close: "))", versions, end: "" };
      const branch = (code: string, n: number): string =>
        `else (${code})${isLast(n) ? "" : ` if playgrade_version == ${n + 1}`}`;
      return { open: "((", close: `) if ${probe} == 0`, versions: versions.map(branch), end: ")" };
    }
    // A statement that shares its line gets one of its own.
    const first = node.parent?.parts[0]?.start ?? start;
    const indent = gap?.indent ?? indentAt(text, first) + (startsLine(text, first) ? "" : " ");
    const open = gap?.after || !startsLine(text, start) ? `\n${indent}` : "";
    const end = gap && !gap.after ? `\n${indent}` : "";
    if (versions.length === 0) return { open: `${open}${probe}; `, close: "", versions, end };
    const branch = (code: string, n: number): string =>
      `${indent}elif playgrade_version == ${n + 1}: ${code}`;
    return {
      open: `${open}if ${probe} == 0: `,
      close: gap ? "pass" : "",
      versions: versions.map(branch),
      end,
    };
  },
  additions({ root }) {
    const future = root.parts.findLast(({ type }) => type === "future_import_statement");
    return [[future?.end ?? 0, `\n${asset("switches.py")}`]];
  },
  helpers: () => [],
};

export const DIALECTS: Readonly<Record<LanguageId, Dialect>> = {
  c: c("c"),
  cpp: c("cpp"),
  java,
  javascript,
  python,
};
