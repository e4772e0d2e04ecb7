import { isDeepStrictEqual } from "node:util";
import type { Game, Transcript } from "../model/program.js";
import type { Session } from "./rules.js";

type Chance = Pick<Game, "entropy" | "draws">;

/** In characters. For draws that take more, it is worth looking for an entropy that does without them. */
const ROOM = 100;
const ENTROPIES = 100;
const MOST_DIGITS = 12;
const AT_ONCE = 4;

/** The briefest way found to make a program play a game with prescribed draws again, since a student has to type it. */
export async function briefChance(played: Transcript, session: Pick<Session, "sample">): Promise<Chance> {
  const { entropy = 0, draws: prescribed = [] } = played.game;
  const draws = prescribed.slice(0, played.draws?.length);
  const cuts = Array.from({ length: MOST_DIGITS }, (_, n) => 10 ** (n + 1)).map((scale) => ({
    entropy,
    draws: draws.map((each) => Math.floor(each * scale) / scale),
  }));
  const cut = (await firstToRepeat(played, [{ entropy }, ...cuts], session)) ?? { entropy, draws };
  if (String(cut.draws).length <= ROOM) return cut;
  // The solution's recorded draws came from a small entropy, from which a program like it draws the same.
  const entropies = Array.from({ length: ENTROPIES }, (_, n) => ({ entropy: n + 1 }));
  return (await firstToRepeat(played, entropies, session)) ?? cut;
}

/** It gives up at a game that runs away, since each costs the time limit. */
async function firstToRepeat(
  played: Transcript,
  chances: readonly Chance[],
  session: Pick<Session, "sample">,
): Promise<Chance | undefined> {
  const { game, input } = played;
  const start = { ...game, player: undefined, input: game.player ? input : game.input, draws: undefined };
  let last: Transcript | undefined = played;
  for (let at = 0; at < chances.length && last && last.ending.kind !== "runaway"; at += AT_ONCE) {
    const again = await session.sample(
      chances.slice(at, at + AT_ONCE).map((chance) => ({ ...start, ...chance })),
    );
    const same = again.findIndex((other) => isDeepStrictEqual(shownIn(other), shownIn(played)));
    if (same >= 0) return chances[at + same];
    last = again.at(-1);
  }
  return undefined;
}

function shownIn({ turns, ending, stderr, exitCode, written }: Transcript): unknown[] {
  return [turns, ending, stderr, exitCode, written];
}
