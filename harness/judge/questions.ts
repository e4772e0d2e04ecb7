import type { SourceFile } from "../model/submission.js";
import type { Outcome, Verdict } from "../model/verdict.js";
import { sourceEvidence, unprovenEvidence } from "./evidence.js";
import type { Doubted, Referee } from "./rules.js";

/** The questions that can still change a verdict, with the evidence for each answer, so that none needs another game. */
export function openQuestions(
  referee: Referee,
  verdicts: Readonly<Record<string, Verdict>>,
  sources: readonly SourceFile[],
): Outcome["asked"] {
  const stakesIn = (faults: Doubted["ifNo"]) =>
    faults
      .filter(({ fault }) => (verdicts[fault.criterion]?.status ?? "pass") === "pass")
      .map(({ fault, transcript }) => ({
        id: fault.criterion,
        evidence: transcript
          ? unprovenEvidence({ fault, transcript }, referee, sources)
          : sourceEvidence(fault),
      }));
  const asked = (referee.questions ?? []).flatMap((question) => {
    const ifNo = stakesIn(question.ifNo);
    return ifNo.length > 0 ? { ...question, ifNo, ifYes: stakesIn(question.ifYes) } : [];
  });
  return asked.length > 0 ? asked : undefined;
}
