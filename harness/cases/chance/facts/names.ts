import { groupBy } from "../../../model/group-by.js";
import { rememberedFor } from "../../../model/remembered.js";
import type { Catalogue } from "../../../output/solution/catalogue.js";
import { type Fact, factsIn, isValue } from "./facts.js";

/**
 * Whether a value of a program's may be another name for one of the solution's, as `K` is for `King`: it is not among the
 * `words` of the solution's source, in a place where the solution only ever prints those.
 */
export function mayBeRenamed(fact: Fact, catalogue: Catalogue, words: ReadonlySet<string>): boolean {
  const own = isWord(fact) && !words.has(fact.text) ? wordsByPlace(catalogue).get(fact.place) : undefined;
  return own?.every(({ text }) => words.has(text)) ?? false;
}

const wordsByPlace = rememberedFor((catalogue: Catalogue) =>
  groupBy(
    catalogue.games.flatMap(({ output }) => factsIn(catalogue.read(output))).filter(isWord),
    ({ place }) => place,
  ),
);

function isWord(fact: Fact): boolean {
  return isValue(fact) && /^\p{L}+$/u.test(fact.text);
}
