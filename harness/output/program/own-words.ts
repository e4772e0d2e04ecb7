import { groupBy, uniqueBy } from "../../model/group-by.js";
import type { Clause } from "../reading/clauses.js";
import { isFact, type Statement } from "../solution/message.js";
import type { SceneFindings } from "./findings.js";
import type { Habits } from "./habits.js";
import { type Leftovers, type Rewording, type Rewordings, rewordingKey } from "./rewordings.js";
import type { Scene } from "./scenes.js";

/** Pairs the outcomes that are left with the program's own words for them. What is said together makes one question. */
export function findRewordings(
  { scene, due, given }: Leftovers,
  rewordings: Rewordings,
  habits: Habits,
  findings: SceneFindings,
): void {
  const rewordingOf = (clause: Clause): Rewording | undefined => rewordings.get(rewordingKey(scene, clause));
  const unused: Map<string, Clause[]> = groupBy(
    given,
    (clause) => rewordingOf(clause)?.messages.map(({ key }) => key) ?? [],
  );
  for (const statement of due) {
    const own = unused.get(statement.key) ?? [];
    const passage = uniqueBy(own, ({ key }) => key);
    unused.set(
      statement.key,
      own.filter((clause) => !passage.includes(clause)),
    );
    for (const clause of passage) findings.pair(statement, clause);
  }
  const used = new Set(due.flatMap((statement) => findings.partnersOf(statement)));
  const isDue = (clause: Clause): boolean =>
    scene.due.some(({ message }) => !message.repeats && rewordingOf(clause)?.messages.includes(message));
  const wrong = given.filter((clause) => rewordingOf(clause) && !used.has(clause) && !isDue(clause));
  for (const expected of due) {
    const own = findings.partnersOf(expected);
    // The solution's own words for something else are no other way to say this.
    const other = own.find(
      (clause) =>
        rewordingOf(clause)?.isSwapped ||
        (clause.words.length > 1 &&
          !habits.meanings.meant(clause) &&
          habits.meanings.isSolutions(clause.words) &&
          !isOnlyALabel(clause, habits) &&
          clause.words.some((word) => !expected.words.includes(word)) &&
          expected.words.some((word) => !clause.words.includes(word))),
    );
    const instead = other ?? (own.length === 0 ? wrong.shift() : undefined);
    const together = instead ? [] : saidWith(expected, scene, rewordings, habits, findings);
    const passage = scene.given.filter((clause) =>
      together.some((each) => findings.partnersOf(each).includes(clause)),
    );
    const prompt = together.some(({ message }) => message.kind === "prompt") ? scene.given.slice(-1) : [];
    const actual = instead ?? given.find((clause) => !used.has(clause));
    if (together.length > 0)
      findings.doubts.push(habits.ask(together, [...new Set([...passage, ...prompt])]));
    else
      findings.mismatches.push({
        reason: "outcome",
        expected,
        actual,
        isUnsure: actual && !habits.gamesWith.has(actual.key),
      });
  }
  for (const actual of wrong) findings.mismatches.push({ reason: "extra", actual });
}

/** `You drew` before a card says nothing by itself, so it may well stand for a tie. */
function isOnlyALabel({ words, fields }: Clause, { catalogue }: Habits): boolean {
  return (
    fields.length === 0 &&
    [...catalogue.messages.values()].some(
      ({ example, isConditional }) =>
        !isConditional && example.fields.length > 0 && example.words.join(" ").includes(words.join(" ")),
    )
  );
}

/** An outcome with those that it is said together with. None if the program says nothing that could stand for it. */
function saidWith(
  expected: Statement,
  scene: Scene,
  rewordings: Rewordings,
  habits: Habits,
  findings: SceneFindings,
): Statement[] {
  const isSaid = (statement: Statement): boolean => findings.partnersOf(statement).length > 0;
  const { company, repeats, rivals } = expected.message;
  const sharesWords = (other: Statement): boolean =>
    findings.partnersOf(other).some((clause) => findings.partnersOf(expected).includes(clause));
  const companions = scene.due.filter(
    (other) => other === expected || (other.message.company === company && other.key !== expected.key),
  );
  const outcomes = scene.due.filter(({ message }) => message.kind === "outcome");
  const passage = outcomes.filter(
    (other) => other === expected || sharesWords(other) || (!repeats && companions.includes(other)),
  );
  if (passage.some(isSaid)) return passage;
  const companion = companions.find((other) => other.message.kind === "prompt" || isSaid(other));
  if (companion) return scene.due.filter((other) => other === companion || passage.includes(other));
  // Saying less may still tell this case from every other, where the program has words for those.
  const rest = scene.due.filter((other) => isFact(other) && !passage.includes(other));
  const hasWords = (key: string): boolean =>
    habits.meant.has(key) ||
    [...rewordings.values()].some(({ messages }) => messages.some((message) => message.key === key));
  const isBeside = (other: Statement): boolean => isSaid(other) && other.line.turn === expected.line.turn;
  const isDistinct = !repeats && outcomes.some(isBeside) && !habits.catalogue.everSays(scene.context, rest);
  // Ending in silence may be leaving out a goodbye, or the end of the story.
  const isSilent = rest.length === 0 && scene.given.length === 0 && scene.turn > 0;
  if (expected.message.isParting && isSilent && !hasWords(expected.key)) return passage;
  return isDistinct && rivals.some(hasWords) && !hasWords(expected.key) ? outcomes : [];
}
