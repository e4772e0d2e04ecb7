import type { Transcript } from "../model/program.js";
import type { Verification } from "../model/verdict.js";
import { evidenceOf } from "./evidence.js";
import { checksOf, type Referee, type Rules } from "./rules.js";
import { tally, unmetNeed } from "./tally.js";

/** Judges games that someone else played. Nothing can be shrunk or played again, so it gives no score. */
export function verifyRecord(
  rules: Rules,
  transcripts: readonly Transcript[],
  referee: Referee,
): Verification {
  const found = tally(transcripts, referee);
  const criteria = rules.criteria.map((criterion): Verification["criteria"][number] => {
    const { id, rule } = criterion;
    const checks = checksOf(criterion);
    const needs = checks.flatMap((check) => check.needs);
    const failure = found.failures.find(({ fault }) => checks.some((check) => check.id === fault.criterion));
    if (failure)
      return {
        id,
        rule,
        status: "fail",
        game: transcripts.indexOf(failure.transcript) + 1,
        evidence: evidenceOf(failure, referee, []),
      };
    const reason = needs.length === 0 ? "Only the program itself can show this." : unmetNeed(needs, found);
    return reason ? { id, rule, status: "blocked", reason } : { id, rule, status: "pass" };
  });
  return { games: transcripts.length, criteria };
}
