import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Document, isSeq } from "yaml";
import { z } from "zod";
import { readYamlFile, section, versionKey } from "../assignments/file/yaml-file.js";
import { UsageError } from "../model/errors.js";

const ADJUSTMENTS_VERSION = 1;

const TEXT_KEYS = ["id", "comment"];
const ENTRY = section({
  id: z.string().min(1),
  points: z.number().optional(),
  score: z.number().min(0).optional(),
  comment: z.string().trim().min(1),
  /** It counts only for as long as the student has handed nothing in. */
  absent: z.boolean().optional(),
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

export function readEntries(path: string): Entry[] {
  return readYamlFile(path, TEXT_KEYS).parse(FILE).adjustments ?? [];
}

/** The file's text with one more entry, and the instructor's own comments kept. */
export function withEntry(path: string, entry: Entry): string {
  const file = existsSync(path) ? readYamlFile(path, TEXT_KEYS) : undefined;
  if (file?.parse(FILE).adjustments?.some((other) => isDeepStrictEqual(other, entry))) {
    throw new UsageError(
      `${path} has that adjustment already. To make it a second time, give another comment.`,
    );
  }
  const document = file?.document ?? new Document({ formatVersion: ADJUSTMENTS_VERSION });
  if (isSeq(document.get("adjustments"))) document.addIn(["adjustments"], document.createNode(entry));
  else document.set("adjustments", document.createNode([entry]));
  return document.toString();
}
