import { groupBy } from "../../model/group-by.js";
import type { Token } from "../reading/tokens.js";

/** Fewer games cannot tell a computed word from a few messages that start alike. */
const FEWEST_WORDS = 6;

/**
 * With chance, a program's word need not be one that the solution has ever printed. It is a value where most games
 * that start a line in that way go on with a word of their own. Each game is given as the tokens of its lines.
 */
export function drawnWordFinder(
  games: readonly (readonly (readonly Token[])[])[],
): (tokens: readonly Token[], at: number) => boolean {
  const sightings = games.flatMap((lines, game) =>
    [...new Set(lines)].flatMap((tokens) =>
      tokens.flatMap(({ kind, text }, at) =>
        kind === "word" ? { game, text, lead: leadOf(tokens, at) } : [],
      ),
    ),
  );
  const open = new Set(
    [...groupBy(sightings, ({ lead }) => lead)].flatMap(([lead, all]) => {
      const byWord = [...groupBy(all, ({ text }) => text).values()];
      const rare = byWord.filter((own) => own.every(({ game }) => game === own[0].game));
      return rare.length >= FEWEST_WORDS && 2 * rare.flat().length > all.length ? lead : [];
    }),
  );
  return (tokens, at) => open.size > 0 && open.has(leadOf(tokens, at));
}

function leadOf(tokens: readonly Token[], at: number): string {
  const before = tokens.slice(0, at).map(({ kind, text }) => (kind === "number" ? "#" : text));
  return at === 0 ? `alone: ${tokens.length === 1}` : before.join(" ");
}
