import type { Draw, Game, Transcript } from "../../../model/program.js";
import type { Standard } from "../judge.js";
import { isRecordable } from "../recording.js";
import type { Goal, Solution } from "../suite.js";
import { sideOf } from "../wording/messages.js";
import { endsOf, fractionOf } from "./draws.js";

/** A game of the solution's that a right program can play too, cut off where it has shown its point. */
export interface Aimed {
  readonly transcript: Transcript;
  readonly goal: Goal;
}

const MOST_PLACES = 4;
const TRIES_FOR_AN_END = 8;

/** For each message that chance decides, the shortest of these games that prints it. */
export function messageGoals(played: readonly Transcript[], { read }: Standard): Aimed[] {
  const shortest = new Map<string, { transcript: Transcript; turn: number; text: string }>();
  for (const transcript of played) {
    const firstDraw = transcript.draws?.[0]?.turn ?? Number.POSITIVE_INFINITY;
    for (const { key, line } of sideOf(
      read({ ...transcript, args: transcript.game.args, ending: transcript.ending.kind }),
    ).messages) {
      const isShorter = line.turn < (shortest.get(key)?.turn ?? Number.POSITIVE_INFINITY);
      if (isShorter)
        shortest.set(key, {
          transcript,
          turn: line.turn,
          text: line.turn >= firstDraw ? line.text.trim() : "",
        });
    }
  }
  return [...shortest]
    .filter(([, { text }]) => text !== "")
    .map(([message, { transcript, turn, text }]) => ({
      transcript: upTo(transcript, turn),
      goal: { message, text },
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
  for (const { transcript, index } of placesIn(played).slice(0, MOST_PLACES)) {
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
      const goal =
        (await shortestApart(atEnd, index, inner, solution)) ??
        (await shortestApart(atEnd, index, ends[1 - which]?.[0] ?? inner, solution));
      if (goal) aimed.push(goal);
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
      goal: { text: tellingLine(best.each, beside[best.n], best.turn) },
    }
  );
}

function fractionsOf({ draws = [], game }: Transcript): number[] {
  return draws.length >= (game.draws?.length ?? 0) ? draws.map(fractionOf) : [...(game.draws ?? [])];
}

/** A place is known by a draw's range and by how many draws come before it in its turn. The earliest come first. */
function placesIn(played: readonly Transcript[]): { transcript: Transcript; index: number }[] {
  const places = new Map<string, { transcript: Transcript; index: number }>();
  for (const transcript of played) {
    for (const [index, { range, turn }] of (transcript.draws ?? []).entries()) {
      const key = `${range} ${index - (transcript.draws?.findIndex((other) => other.turn === turn) ?? 0)}`;
      if (range !== 1 && index < (places.get(key)?.index ?? Number.POSITIVE_INFINITY))
        places.set(key, { transcript, index });
    }
  }
  return [...places.values()].sort((a, b) => a.index - b.index);
}

function tellingLine(transcript: Transcript, other: Transcript | undefined, turn: number): string {
  const others = other?.turns[turn]?.split("\n") ?? [];
  const lines = (transcript.turns[turn] ?? "").split("\n");
  return (lines.find((line) => !others.includes(line)) ?? lines[0] ?? "").trim();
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
