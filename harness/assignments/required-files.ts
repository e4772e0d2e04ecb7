import { posix } from "node:path";
import { sourceEvidence } from "../judge/evidence.js";
import type { Criterion } from "../judge/rules.js";
import type { Verdict } from "../model/verdict.js";

export const REQUIRED_FILES: Criterion = { id: "files", rule: "Every required file is handed in", points: 0 };

/** What Canvas or a browser adds to a file name that it has seen before. */
const RENAMING = /( ?\(\d+\)|-\d+|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.[^.]*$|$)/i;

/** Names are compared without regard to case or folder. */
export function judgeRequiredFiles(required: readonly string[], paths: readonly string[]): Verdict {
  const names = paths
    .map((path) => posix.basename(path))
    .flatMap((name) => [name, name.replace(RENAMING, "")]);
  const missing = required.filter((wanted) => {
    const pattern = new RegExp(
      `^${wanted
        .normalize()
        .replace(/[\\^$.+?()[\]{}|]/g, "\\$&")
        .replaceAll("*", ".*")}$`,
      "i",
    );
    return !names.some((name) => pattern.test(name));
  });
  if (missing.length === 0) return { status: "pass" };
  const hint = "To check more than one file, check the folder that holds them.";
  const explain = () => ({ summary: `Not handed in: ${missing.join(", ")}.`, hint });
  return { status: "fail", evidence: sourceEvidence({ kind: "a required file is missing", explain }) };
}
