import { readFileSync } from "node:fs";
import { UsageError } from "../model/errors.js";
import { RESULTS_VERSION, type Results } from "../model/results.js";
import { decodeText } from "../model/text.js";

/** Undefined when the file is not there, or is not a results.json. */
export function readResults(path: string): Results | undefined {
  let results: Partial<Results> | null;
  try {
    results = JSON.parse(decodeText(readFileSync(path)));
  } catch {
    return undefined;
  }
  if (!Array.isArray(results?.submissions)) return undefined;
  if (Number(results.formatVersion) > RESULTS_VERSION)
    throw new UsageError(`${path} was written by a newer playgrade. Upgrade to use it.`);
  return results as Results;
}
