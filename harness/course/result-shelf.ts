import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { settled } from "../grade/answers.js";
import { clipped } from "../grade/bounded.js";
import { digestOf } from "../grade/version.js";
import { type CriterionResult, rangeOf, type SubmissionResult } from "../model/results.js";
import type { Evidence, Exhibit } from "../model/verdict.js";

/** Keeps the bulk of each result on disk, so that a class of any size needs only its outlines in memory. */
export class ResultShelf {
  private readonly file: number;
  private readonly places = new Map<string, { position: number; length: number }>();
  private size = 0;

  /** Its file in `folder` has no name, so it goes with the process however that ends. */
  constructor(folder: string) {
    const path = join(folder, `shelf-${randomUUID()}`);
    this.file = openSync(path, "w+", 0o600);
    unlinkSync(path);
  }

  /** Gives the result's outline. */
  put(result: SubmissionResult): SubmissionResult {
    const { criteria, asked, unexplained, sources, coverage } = result;
    const bytes = Buffer.from(JSON.stringify({ criteria, asked, unexplained, sources, coverage }));
    writeFileSync(this.file, bytes);
    this.places.set(result.id, { position: this.size, length: bytes.length });
    this.size += bytes.length;
    return outlineOf(result);
  }

  /** An outline, which may since have been adjusted, with its bulk again. */
  whole(outline: SubmissionResult): SubmissionResult {
    const place = this.places.get(outline.id);
    if (!place) return outline;
    const bytes = Buffer.allocUnsafe(place.length);
    readSync(this.file, bytes, place);
    const whole: SubmissionResult = { ...outline, ...JSON.parse(bytes.toString()) };
    const asked = whole.asked?.map((each, n) => ({ ...each, same: outline.asked?.[n]?.same }));
    return asked
      ? { ...whole, asked, criteria: settled(whole.criteria, asked, rangeOf(outline) ? "open" : "yes") }
      : whole;
  }

  close(): void {
    closeSync(this.file);
  }
}

/** All that the reports on a whole class need: no games, and a digest in place of each file's text. */
export function outlineOf(result: SubmissionResult): SubmissionResult {
  const brief = ({ kind, otherKinds, summary, exhibit }: Evidence): Evidence => ({
    kind,
    otherKinds,
    summary,
    exhibit: exhibit && gistOf(exhibit),
    args: [],
    input: [],
    steps: [],
  });
  const outline = (criterion: CriterionResult): CriterionResult => ({
    ...criterion,
    evidence: criterion.evidence && brief(criterion.evidence),
    parts: criterion.parts?.map((part) =>
      part.status === "fail" ? { ...part, evidence: brief(part.evidence) } : part,
    ),
  });
  const criteria = result.criteria.map(outline);
  const asked = result.asked?.map((each) => ({
    ...each,
    ifNo: each.ifNo.map(outline),
    ifYes: each.ifYes.map(outline),
  }));
  const sources = result.sources.map(({ path, text }) => ({ path, text: digestOf(text) }));
  return { ...result, criteria, asked, unexplained: undefined, sources, coverage: {} };
}

/** The one line that an exhibit is about. */
function gistOf(exhibit: Exhibit): Exhibit | undefined {
  if (exhibit.kind === "boards" || exhibit.kind === "reply") return undefined;
  if (exhibit.kind === "lines")
    return { ...exhibit, rows: exhibit.rows.filter(({ kind }) => kind !== "same").slice(0, 1) };
  return {
    ...exhibit,
    message: clipped(exhibit.message.split("\n")[0] ?? "", 200),
    lines: exhibit.lines.slice(0, 1),
  };
}
