import { countOfOptions } from "../draws.js";
import { isValue } from "../facts/facts.js";
import { AT_ONCE, type Attempts, SWEPT } from "./attempts.js";
import type { Dial } from "./dials.js";
import type { OpenRun, Run } from "./run.js";

/** Learns the faces of a dial that governs a run's wrong fact, by trying all its options. */
export async function study(attempts: Attempts, run: OpenRun, dial: Dial): Promise<void> {
  const { memory, drawing } = attempts.subject;
  const { facts, gap, panel } = run;
  const fact = facts[gap.at];
  // Many options that lead to one outcome, as secrets do to "Too low", are no faces.
  const most = fact && isValue(fact) ? SWEPT : 2 * AT_ONCE;
  if (
    fact?.turn !== gap.turn ||
    countOfOptions(dial.range, drawing.steps) > most ||
    !memory.isWorthStudying(dial, fact)
  )
    return;
  const options = panel.optionsOf(dial);
  const others = await attempts.survey(run, dial, options);
  const differs = (other: Run, at: number): boolean => other.facts[at]?.text !== facts[at]?.text;
  const isInFace = (at: number): boolean =>
    facts[at]?.reach === fact.reach &&
    2 * others.filter((other) => differs(other, at)).length > others.length;
  const start = isInFace(gap.at - 1) ? gap.at - 1 : gap.at;
  const end = start + (isInFace(start + 1) ? 2 : 1);
  const faces = [
    ...options.map((option, n) => [option, others[n]] as const),
    [memory.keyOf(dial), run] as const,
  ].flatMap(([option, other]) =>
    other && facts.slice(0, start).every((_, at) => !differs(other, at))
      ? [[option, other.facts.slice(start, end).map(({ text }) => text)] as const]
      : [],
  );
  memory.noteFaces(dial, fact, new Map(faces));
}
