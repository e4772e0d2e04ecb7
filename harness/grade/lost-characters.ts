import type { SourceFile } from "../model/submission.js";
import type { Exhibit, Outcome } from "../model/verdict.js";

const LOST = "\ufffd";

/**
 * A file that was not saved as UTF-8 loses its accented letters. That is harmless in a comment,
 * but where it may be what failed, the grade cannot be trusted, and the reason is returned.
 */
export function doubtFromLostCharacters(
  sources: readonly SourceFile[],
  { verdicts }: Outcome,
): string | undefined {
  const damaged = sources.find(({ text }) => text.includes(LOST));
  const isCause = Object.values(verdicts).some(
    (verdict) => verdict.status === "fail" && showsLoss(verdict.evidence.exhibit),
  );
  if (!damaged || !isCause) return undefined;
  return `${damaged.path} was not saved as UTF-8, and its accented letters are in code or output. Save it as UTF-8 and grade again.`;
}

function showsLoss(exhibit: Exhibit | undefined): boolean {
  if (exhibit?.kind === "source") return /fffd|\ufffd|stray|Invalid or unexpected/i.test(exhibit.message);
  return (
    exhibit?.kind === "lines" &&
    exhibit.rows.some(
      (row) => row.kind === "changed" && row.actual[row.at] === LOST && /[^ -~]/.test(row.expected),
    )
  );
}
