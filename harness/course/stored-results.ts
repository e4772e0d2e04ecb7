import { createReadStream } from "node:fs";
import { JSONParser } from "@streamparser/json";
import { UsageError } from "../model/errors.js";
import { RESULTS_VERSION, type Results, type SubmissionResult } from "../model/results.js";
import { decodeStream } from "../model/text.js";
import { toJson } from "../report/terminal/plain-text.js";
import { upgraded } from "./older-results.js";

const FIELDS: readonly (keyof Results)[] = [
  "formatVersion",
  "assignment",
  "assignmentArgument",
  "hasOwnGames",
  "leftOut",
  "hasOwnFiles",
  "maxScore",
  "absent",
  "strays",
  "similar",
];

/**
 * Reads one submission at a time, and holds only what `keep` gives for it.
 * Undefined when the file is not there, or is not a whole results.json.
 */
export async function readResults(
  path: string,
  keep: (result: SubmissionResult) => SubmissionResult | undefined,
): Promise<Results | undefined> {
  const submissions: SubmissionResult[] = [];
  const fields: Record<string, unknown> = {};
  const arrived: SubmissionResult[] = [];
  const parser = new JSONParser({
    paths: ["$.submissions.*", ...FIELDS.map((field) => `$.${field}`)],
    keepStack: false,
  });
  parser.onValue = ({ key, value }) => {
    if (typeof key === "string") fields[key] = value;
    else arrived.push(value as unknown as SubmissionResult);
  };
  let isDamaged = false;
  parser.onError = () => {
    isDamaged = true;
  };
  try {
    for await (const text of decodeStream(createReadStream(path))) {
      parser.write(text);
      if (isDamaged) return undefined;
      if (Number(fields.formatVersion) > RESULTS_VERSION && "assignment" in fields)
        throw new UsageError(`${path} was written by a newer playgrade. Upgrade to use it.`);
      submissions.push(...arrived.splice(0).flatMap((result) => keep(upgraded(result)) ?? []));
    }
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
  return parser.isEnded && "assignment" in fields
    ? ({ ...fields, submissions } as unknown as Results)
    : undefined;
}

/** The text of results.json, a submission at a time. `whole` gives each in full. */
export function* resultsJson(
  { submissions, ...rest }: Results,
  whole: (result: SubmissionResult) => SubmissionResult,
): Generator<string> {
  yield `${toJson(rest).replace(/\n}\n$/, "")},\n  "submissions": [`;
  for (const [n, result] of submissions.entries())
    yield `${n > 0 ? "," : ""}${`\n${toJson(whole(result)).trimEnd()}`.replaceAll("\n", "\n    ")}`;
  yield "\n  ]\n}\n";
}
