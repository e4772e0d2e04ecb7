import { fractionOf } from "../../judge/picks.js";
import type { Draw, Game, Transcript } from "../../model/program.js";
import type { Line } from "../../output/reading/lines.js";
import type { Catalogue } from "../../output/solution/catalogue.js";
import { isFact } from "../../output/solution/message.js";
import { isWorded } from "../../output/terminal-text.js";
import { isRecordable } from "../recording.js";
import type { Goal, Solution } from "../suite.js";
import { endsOf, reachOf } from "./draws.js";

/** A game of the solution's that a right program can play too, cut off where it has shown its point. */
export interface Aimed {
  readonly transcript: Transcript;
  readonly goal: Goal;
}

const MOST_PLACES = 4;
const EARLY_DRAWS = 100;
const TRIES_FOR_AN_END = 8;

/** For each message that chance decides, the shortest of these games that prints it. */
export function messageGoals(played: readonly Transcript[], catalogue: Catalogue): Aimed[] {
  const shortest = new Map<string, { transcript: Transcript; line: Line }>();
  const reach = ({ turn, worded }: Line): number => reachOf({ turn, line: worded });
  for (const transcript of played) {
    const turns = catalogue.read({
      ...transcript,
      args: transcript.game.args,
      isWaiting: transcript.ending.kind === "waiting",
    });
    for (const { key, line } of turns
      .flatMap(({ clauses }) => clauses)
      .filter((each) => isFact(each) && !each.isBare)) {
      const known = shortest.get(key);
      if (!known || reach(line) < reach(known.line)) shortest.set(key, { transcript, line });
    }
  }
  return [...shortest]
    .filter(([, { transcript, line }]) => transcript.draws?.some((draw) => reachOf(draw) <= reach(line)))
    .map(([message, { transcript, line }]) => ({
      transcript: upTo(transcript, line.turn),
      goal: { message, text: line.text.trim(), line: line.worded },
    }));
}

/** For the first few places at which the solution draws, games that show the least and the greatest value. */
export async function endGoals(
  played: readonly Transcript[],
  gameFor: (n: number) => Game,
  steps: number,
  solution: Solution,
): Promise<Aimed[]> {
  const aimed: Aimed[] = [];
  for (const { transcript, index } of placesIn(played)) {
    const { draws = [], input } = transcript;
    const draw = draws[index] as Draw;
    const before = draws.slice(0, index).map(fractionOf);
    const ends = endsOf(draw, steps);
    for (const [which, [end, inner]] of ends.entries()) {
      const games = Array.from({ length: TRIES_FOR_AN_END }, (_, n): Game => {
        const game = gameFor(n);
        const start = game.player ? input.slice(0, draw.turn) : transcript.game.input;
        return {
          ...transcript.game,
          player: game.player,
          input: draw.turn === 0 ? game.input : start,
          draws: [...before, end],
        };
      });
      const atEnd = await solution(games);
      // Where the value next to the end gives the same game, the other end may not.
      const found =
        (await shortestApart(atEnd, index, inner, solution)) ??
        (await shortestApart(atEnd, index, ends[1 - which]?.[0] ?? inner, solution));
      if (found) aimed.push(found);
    }
  }
  return aimed;
}

/** The game that shows soonest that one of its draws is what it is, and not `other`. */
async function shortestApart(
  played: readonly Transcript[],
  index: number,
  other: number,
  solution: Solution,
): Promise<Aimed | undefined> {
  const beside = await solution(
    played.map((each) => ({
      ...each.game,
      player: undefined,
      input: each.input,
      draws: fractionsOf(each).with(index, other),
    })),
  );
  const [best] = played
    .map((each, n) => ({
      each,
      n,
      turn: each.turns.findIndex((text, turn) => text !== beside[n]?.turns[turn]),
    }))
    .filter(({ each, turn }) => turn >= 0 && isRecordable(each))
    .sort((a, b) => a.turn - b.turn);
  return (
    best && {
      transcript: upTo(best.each, best.turn),
      goal: tellingLine(best.each, beside[best.n], best.turn),
    }
  );
}

function fractionsOf({ draws = [], game }: Transcript): number[] {
  return draws.length >= (game.draws?.length ?? 0) ? draws.map(fractionOf) : [...(game.draws ?? [])];
}

interface DrawSite {
  readonly transcript: Transcript;
  readonly index: number;
  /** The game has drawn there before, as for a second round. */
  readonly isRepeat: boolean;
}

/** A place is known by a draw's range and by how many draws come before it in its turn. Gives the earliest, and one repeat. */
function placesIn(played: readonly Transcript[]): DrawSite[] {
  const places = new Map<string, DrawSite & { order: number }>();
  for (const transcript of played) {
    const { draws = [] } = transcript;
    const met = new Set<string>();
    for (const [index, { range, turn }] of draws.slice(0, EARLY_DRAWS).entries()) {
      const place = `${range} ${index - draws.findIndex((other) => other.turn === turn)}`;
      const isRepeat = met.has(place);
      const [key, order] = [isRepeat ? "repeat" : place, index + turn];
      met.add(place);
      if (range !== 1 && order < (places.get(key)?.order ?? Number.POSITIVE_INFINITY))
        places.set(key, { transcript, index, isRepeat, order });
    }
  }
  const all = [...places.values()].sort((a, b) => a.order - b.order);
  return [
    ...all.filter(({ isRepeat }) => !isRepeat).slice(0, MOST_PLACES),
    ...all.filter(({ isRepeat }) => isRepeat),
  ];
}

/** The first line in which two games differ. Where only symbols do, the whole turn counts. */
function tellingLine(transcript: Transcript, other: Transcript | undefined, turn: number): Goal {
  const [lines = [], others = []] = [transcript, other].map((each) => each?.turns[turn]?.split("\n"));
  const at = lines.findIndex((line, n) => line !== others[n]);
  const text = (lines[at] ?? "").trim();
  return { text, line: (isWorded(text) ? lines.slice(0, at) : lines).filter(isWorded).length };
}

/** The game as it stood after one of its turns. */
export function upTo(transcript: Transcript, turn: number): Transcript {
  const { game, input, turns, draws } = transcript;
  const typed = input.slice(0, turn);
  const start = { ...game, player: undefined, input: typed };
  if (turn >= input.length) return { ...transcript, game: start };
  const cut = (list?: readonly string[]) => list?.slice(0, turn + 1);
  return {
    ...{ game: start, input: typed, turns: turns.slice(0, turn + 1), ending: { kind: "waiting" } },
    ...{
      printed: cut(transcript.printed),
      withStderr: cut(transcript.withStderr),
      draws: draws?.filter((draw) => draw.turn <= turn),
    },
  };
}
