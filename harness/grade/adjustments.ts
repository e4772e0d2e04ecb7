import { existsSync, readFileSync } from "node:fs";
import { z } from "zod";
import { readYamlFile, section, versionKey } from "../assignments/file/yaml-file.js";
import { UsageError } from "../model/errors.js";
import type { SubmissionResult } from "../model/results.js";
import { type Identity, idsOf } from "../model/submission.js";
import { adjusted } from "./score.js";

export const ADJUSTMENTS_VERSION = 1;

const ENTRY = section({
  id: z.string().min(1),
  points: z.number().optional(),
  score: z.number().min(0).optional(),
  comment: z.string().trim().min(1),
}).refine(
  ({ points, score }) => (points === undefined) !== (score === undefined),
  "Give either points, to add or take away, or score, to set it.",
);
const FILE = section({
  formatVersion: versionKey(ADJUSTMENTS_VERSION),
  adjustments: z.array(ENTRY).nullish(),
});

/** One of the instructor's own changes. */
export type Entry = z.infer<typeof ENTRY>;

export function readAdjustments(path: string): Entry[] {
  return existsSync(path) ? (readYamlFile(path, ["id", "comment"]).parse(FILE).adjustments ?? []) : [];
}

/** The file's text with one more entry, and the instructor's own comments kept. */
export async function withEntry(path: string, entry: Entry): Promise<string> {
  const { Document, isSeq } = await import("yaml");
  readAdjustments(path);
  const document =
    existsSync(path) && readFileSync(path).length > 0
      ? readYamlFile(path, ["id", "comment"]).document
      : new Document({ formatVersion: ADJUSTMENTS_VERSION });
  if (isSeq(document.get("adjustments"))) document.addIn(["adjustments"], document.createNode(entry));
  else document.set("adjustments", [entry]);
  return document.toString();
}

/** The submission that an id means: its own id first, then any student's. */
export function ownerOf<T extends Identity>(id: string, submissions: readonly T[]): T | undefined {
  const owners = submissions.filter((each) => idsOf(each).includes(id.toLowerCase()));
  const exact = owners.find((each) => each.id === id);
  if (exact || owners.length < 2) return exact ?? owners[0];
  throw new UsageError(
    `${id} could be any of ${owners.map((each) => each.id).join(", ")}. Use one of those ids.`,
  );
}

/** Setting the score is also how an instructor grades a held submission by hand. */
export function withAdjustment(
  result: SubmissionResult,
  { points = 0, score, comment }: Entry,
): SubmissionResult {
  if (score === undefined) return adjusted(result, { points, comment });
  if (result.status === "graded") return adjusted(result, { points: score - result.score, comment });
  const { reason, ...rest } = result;
  return adjusted(
    { ...rest, status: "graded", score: 0, notes: [...rest.notes, `Graded by hand. ${reason}`] },
    { points: score, comment },
  );
}
