import { groupBy } from "../../model/group-by.js";
import type { Token } from "../reading/tokens.js";

/**
 * Words that vary freely beside each other are values, as a card's rank and suit are. They show as a sentence that
 * has more forms than words to choose from. `literals` has the words that the source spells out by themselves.
 */
export function combinedWords(
  sentences: readonly (readonly Token[])[],
  literals: ReadonlySet<string>,
): string[] {
  const isOpen = ({ isValue, text }: Token): boolean => isValue || literals.has(text.toLowerCase());
  const frames = groupBy(sentences, (tokens) =>
    tokens.map((token) => (isOpen(token) ? "" : token.text)).join(" "),
  );
  return [...frames.values()].flatMap((all) => {
    const forms = all.map((tokens) =>
      tokens.filter(isOpen).map(({ isValue, text }) => (isValue ? "" : text.toLowerCase())),
    );
    const choices = (forms[0] ?? [])
      .map((_, n) => [...new Set(forms.map((form) => form[n] ?? ""))])
      .filter(({ length }) => length > 1);
    const isFree = choices.length > 1 && new Set(forms.map(String)).size > choices.flat().length;
    return isFree ? choices.flat().filter(Boolean) : [];
  });
}
