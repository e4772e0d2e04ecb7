import { tellingLines } from "../../intake/source-text.js";
import type { SourceFile } from "../../model/submission.js";

/** All that tells one student from another, where there are no accounts and a class may share one address. */
export interface Sender {
  /** A script has none. */
  readonly pass: string | undefined;
  readonly lines: ReadonlySet<string>;
}

/** Two tries of one student have about this share of their lines in common. */
const SHARED_BY_TRIES = 0.9;

export function senderOf(pass: string | undefined, sources: readonly SourceFile[] = []): Sender {
  return { pass, lines: tellingLines(sources.map(({ text }) => text).join("\n")) };
}

/** It only decides who waits for whom, so a wrong guess loses nobody a check. */
export function seemTheSame(one: Sender, other: Sender): boolean {
  if ((one.pass === undefined) !== (other.pass === undefined)) return false;
  if (one.pass !== undefined && one.pass === other.pass) return true;
  const most = Math.max(one.lines.size, other.lines.size);
  if (most === 0) return one.pass === undefined;
  let spare = one.lines.size - SHARED_BY_TRIES * most;
  for (const line of one.lines) if (spare < 0 || (!other.lines.has(line) && --spare < 0)) return false;
  return spare >= 0;
}
