import { groupBy } from "../model/group-by.js";
import { graderFor } from "../testing/chance.js";
import { GAMES_OF_CHANCE } from "../testing/games-of-chance.js";

/** What takes the place of each way to draw: the same odds, from a generator that the search learns nothing from. */
const OWN_DRAWS = `{
  below = (range) => Math.floor(unseen() * range);
  shuffle = (list) => list.push(...list.splice(0).map((item) => [unseen(), item]).sort(([a], [b]) => a - b).map(([, item]) => item));
}`;

/** Grades right programs that draw in their own way, each under another seed, with no process. */
export async function rightProgramsWithChance(
  count: number,
  firstSeed: number,
): Promise<{ lines: string[]; isRight: boolean }> {
  const games = Object.entries(GAMES_OF_CHANCE);
  const results: { name: string; seed: number; verdict: string }[] = [];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const [name, game] = games[seed % games.length] as (typeof games)[number];
    const { verdict } = await (await graderFor({ ...game, seed }))(`${OWN_DRAWS}\n${game.solution}`);
    if (verdict !== "right") console.log(`${name}, seed ${seed}: ${verdict}`);
    results.push({ name, seed, verdict });
  }
  return {
    lines: [...groupBy(results, ({ verdict }) => verdict)].map(
      ([verdict, { length }]) => `${verdict}: ${length} of ${count}`,
    ),
    isRight: results.every(({ verdict }) => verdict === "right" || verdict === "held"),
  };
}
