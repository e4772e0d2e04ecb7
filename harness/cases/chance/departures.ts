import type { Transcript } from "../../model/program.js";
import type { Judge } from "../judge.js";
import type { Pair } from "../outputs.js";
import type { Charge } from "./charges.js";
import { reachOf } from "./draws.js";
import { PATIENCE } from "./explainer.js";
import type { Reach } from "./reach.js";
import { type Dial, Panel } from "./search/dials.js";
import { compareProgress } from "./search/run.js";

const MOST_DIALS = 12;
/** So many games must show a draw before the program is taken to follow it. */
const WITNESSES = 5;

/** What can be proved from the recorded games alone, as a pack must. */
export async function firstDeparture(
  recorded: readonly Pair[],
  judge: Judge,
  reach: Reach,
): Promise<Charge | undefined> {
  const pairs = recorded.map(
    ([recording, transcript]): Pair => [{ ...recording, goal: undefined }, transcript],
  );
  const departures = pairs
    .flatMap(([recording, transcript]) => {
      const { difference, lines, isUnsure } = judge.find(recording, transcript);
      if (!difference || isUnsure) return [];
      return {
        recording,
        transcript,
        difference,
        point: reachOf({ turn: difference.turn, line: lines?.().expected }),
      };
    })
    .sort((a, b) => a.point - b.point);
  const beforeAnyDraw = departures.find(({ recording, point }) =>
    recording.draws?.every((draw) => reachOf(draw) > point),
  );
  const [first] = departures;
  if (beforeAnyDraw || !first) return beforeAnyDraw;
  const pair: Pair = [first.recording, first.transcript];
  const gap = reach.gapIn(pair);
  const drawn = panelOf(first.transcript, reach).dials.filter((dial) => dial.reach <= (gap?.reach ?? -1));
  const [dice, places] = [
    drawn.filter(({ place }) => place === undefined),
    drawn.filter(({ place }) => place !== undefined),
  ];
  if (drawn.length === 0 || dice.length > MOST_DIALS) return undefined;
  for (const dials of [...dice.map((dial) => [dial]), ...(places.length > 0 ? [places] : [])])
    if (!(await isFollowed(dials, pairs, reach))) return undefined;
  // Most of a deck is never shown. There, no other order of the rest may get any further.
  const { kind, nearest } = await reach.seek(pair, PATIENCE.usual);
  const isStuck = kind === "impossible" && compareProgress(nearest, { gap }) === 0;
  return isStuck || (kind !== "found" && places.length === 0) ? first : undefined;
}

/** Where a program uses a draw as the solution does, another value often makes a game differ sooner, and hardly ever later. */
async function isFollowed(dials: readonly Dial[], pairs: readonly Pair[], reach: Reach): Promise<boolean> {
  const ids = new Set(dials.map(({ id }) => id));
  const games = pairs.map(([, transcript], n) => {
    const panel = panelOf(transcript, reach);
    const turnings = panel.dials
      .filter(({ id }) => ids.has(id))
      .map(
        (dial, at) =>
          [
            dial,
            panel.optionsOf(dial).at((STRIDE * (n + at + 1)) % panel.optionsOf(dial).length) ?? dial.option,
          ] as const,
      );
    return { ...transcript.game, draws: panel.turned(turnings) };
  });
  const changes = (await reach.subject.play(games)).map((other, n) => {
    const [recording, transcript] = pairs[n] as Pair;
    return compareProgress(
      { gap: reach.gapIn([recording, other]) },
      { gap: reach.gapIn([recording, transcript]) },
    );
  });
  const [sooner = 0, later = 0] = [-1, 1].map((sign) => changes.filter((change) => sign * change > 0).length);
  // A wrong program's fault may be stepped round by luck.
  return sooner >= WITNESSES * (later + 1);
}

/** A prime, with which the games get options from all over a range. */
const STRIDE = 7919;

function panelOf({ draws = [] }: Transcript, { subject }: Reach): Panel {
  return new Panel(draws, subject.drawing);
}
