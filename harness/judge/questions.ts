import type { Asked } from "../model/questions.js";
import type { CitedGame, Outcome, Verdict } from "../model/verdict.js";
import { sourceEvidence, unprovenEvidence } from "./evidence.js";
import type { Doubted, Referee, Session } from "./rules.js";

/** The questions that can still change a verdict, with the evidence for each answer, so that none needs another game. */
export async function openQuestions(
  referee: Referee,
  verdicts: Readonly<Record<string, Verdict>>,
  session: Session,
): Promise<Outcome["asked"]> {
  const stakesIn = async (faults: Doubted["ifNo"]): Promise<CitedGame[]> => {
    const stakes: CitedGame[] = [];
    for (const { fault, transcript } of faults) {
      if ((verdicts[fault.criterion]?.status ?? "pass") !== "pass") continue;
      const evidence = transcript
        ? await unprovenEvidence({ fault, transcript }, referee, session)
        : sourceEvidence(fault);
      stakes.push({ id: fault.criterion, evidence });
    }
    return stakes;
  };
  const asked: Asked<CitedGame>[] = [];
  for (const question of referee.questions ?? []) {
    const ifNo = await stakesIn(question.ifNo);
    if (ifNo.length > 0) asked.push({ ...question, ifNo, ifYes: await stakesIn(question.ifYes) });
  }
  return asked.length > 0 ? asked : undefined;
}
