import { readFileSync, statSync } from "node:fs";
import { closest } from "fastest-levenshtein";
import {
  type Document,
  isMap,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from "yaml";
import { z } from "zod";
import { UsageError } from "../../model/errors.js";
import { decodeText } from "../../model/text.js";

export type Path = readonly PropertyKey[];

/** A settings file whose mistakes can be reported by line. */
export interface YamlFile {
  readonly document: Document;
  readonly data: unknown;
  parse<T>(schema: z.ZodType<T>, at?: Path): T;
  fail(at: Path, message: string): never;
}

const MAX_BYTES = 64 * 2 ** 20;
const MAX_MISTAKES = 5;

/** Values under `textKeys` stay as they were typed, so that `007` and `1.50` do not become numbers. */
export function readYamlFile(path: string, textKeys: readonly string[]): YamlFile {
  const stats = statSync(path);
  if (!stats.isFile()) throw new UsageError(`${path} is a folder, where a YAML file is needed.`);
  if (stats.size > MAX_BYTES)
    throw new UsageError(`${path} is over 64 MB, which is too large for a settings file.`);
  const lineCounter = new LineCounter();
  // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
  const document = parseDocument(decodeText(readFileSync(path)).replace(/(?<=^[\s-]*|:)\u00a0/gm, " "), {
    lineCounter,
    stringKeys: true,
    prettyErrors: false,
  });
  const located = (offset: number, message: string): string =>
    `${path}:${lineCounter.linePos(offset).line}: ${message}`;
  const [error] = document.errors;
  if (error) throw new UsageError(located(error.pos[0], `This is not valid YAML. ${error.message}.`));
  visit(document, {
    Alias(_, node) {
      if (!node.resolve(document))
        throw new UsageError(
          located(node.range?.[0] ?? 0, `Text that starts with * needs quotes: "*${node.source}".`),
        );
    },
    Scalar(role, node, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      // Under `points` the keys are criteria, which may be called anything.
      const isText = role !== "key" && keys.at(-2) !== "points" && textKeys.includes(keys.at(-1) ?? "");
      if (isText && typeof node.value !== "string" && (node.source || role !== "value"))
        node.value = node.source ?? "";
    },
  });
  const data: unknown = document.toJS();
  const describe = (at: Path, message: string): string => {
    const name = at.filter((key) => typeof key === "string").join(".");
    return located(offsetOf(document, at), name === "" ? message : `${name}: ${message}`);
  };
  return {
    document,
    data,
    parse(schema, at = []) {
      const result = schema.safeParse(
        at.reduce((value, key) => (value as Record<PropertyKey, unknown>)?.[key], data) ?? {},
        { error: plainWords },
      );
      if (result.success) return result.data;
      // A misspelt key also leaves the right one missing; the misspelling is the one to report.
      const issues = result.error.issues.flatMap((issue) => innermost(issue, at));
      const unknown = issues.filter(({ isUnknownKey }) => isUnknownKey);
      const lines = (unknown.length > 0 ? unknown : issues).map((issue) => describe(issue.at, issue.message));
      throw new UsageError(lines.slice(0, MAX_MISTAKES).join("\n"));
    },
    fail(at, message) {
      throw new UsageError(describe(at, message));
    },
  };
}

/** An object that answers an unknown key with the nearest known one. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? unknownKey(issue.keys[0] ?? "", Object.keys(shape)) : undefined,
  });
}

export function unknownKey(key: string, known: readonly string[]): string {
  return `There is no such key. Did you mean ${closest(key, known)}?`;
}

export function versionKey(current: number): z.ZodOptional<z.ZodLiteral<number>> {
  return z
    .literal(current, `This playgrade reads version ${current}. A later version needs a newer playgrade.`)
    .optional();
}

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "invalid_type") return undefined;
  const wanted = {
    array: "a list",
    object: "keys and values",
    record: "keys and values",
    string: "text",
    int: "a whole number",
    boolean: "true or false",
    tuple: "a range such as [1, 9]",
  }[issue.expected as string];
  return issue.input === undefined
    ? "This key is needed."
    : `This must be ${wanted ?? `a ${issue.expected}`}.`;
}

/** Of the forms that a value may take, the one that it came nearest to. */
function innermost(
  issue: z.core.$ZodIssue,
  base: Path,
): { at: Path; message: string; isUnknownKey?: boolean }[] {
  const at = [...base, ...issue.path];
  if (issue.code === "unrecognized_keys")
    return [{ at: [...at, issue.keys[0] ?? ""], message: issue.message, isUnknownKey: true }];
  const isNear = (each: z.core.$ZodIssue): boolean =>
    each.path.length > 0 || !["invalid_type", "invalid_value"].includes(each.code);
  const nearest =
    issue.code === "invalid_union" ? issue.errors.find((issues) => issues.some(isNear)) : undefined;
  return nearest?.flatMap((inner) => innermost(inner, at)) ?? [{ at, message: issue.message }];
}

/** Where a key is, or else the nearest thing that holds it. */
function offsetOf(document: Document, at: Path): number {
  if (at.length === 0) return 0;
  const [parent, key] = [document.getIn(at.slice(0, -1), true), at.at(-1)];
  const node = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.key
    : isSeq(parent)
      ? parent.items[Number(key)]
      : undefined;
  return (node as Node | undefined)?.range?.[0] ?? offsetOf(document, at.slice(0, -1));
}
