import { type Attempts, SWEPT } from "./attempts.js";
import type { Dial, Turning } from "./dials.js";
import { distanceOf, isLevel, type OpenRun, shortfallOf } from "./run.js";

/**
 * A number may count draws that show nothing else, as when cards are picked until a new suit comes. No option of a dial
 * changes that alone. So a draw is made twice, or left out, for as long as that brings the number nearer.
 */
export async function recount(attempts: Attempts, start: OpenRun): Promise<void> {
  for (let run: OpenRun | undefined = start; run && shortfallOf(run) !== 0; ) {
    const from: OpenRun = run;
    const dials = from.panel.dials.filter(
      ({ index }) => from.transcript.draws?.[index]?.turn === from.gap.turn,
    );
    if (dials.length > SWEPT || from.panel.dials.some(({ place }) => place !== undefined)) return;
    run = undefined;
    for (const { index } of dials.toReversed()) {
      const turnings = shifted(from.panel.dials, index, Math.sign(shortfallOf(from)));
      const [other] = await attempts.apply(from, [turnings.map((turning) => ({ turning, at: from.gap.at }))]);
      if (!other || !isLevel(other, from) || distanceOf(other) >= distanceOf(from)) continue;
      run = other;
      break;
    }
  }
}

/** Moves the draws from one on a step later, or those after it a step earlier. */
function shifted(dials: readonly Dial[], from: number, step: number): Turning[] {
  return dials
    .filter(({ index }) => index >= from + Number(step < 0))
    .map((dial) => [{ ...dial, index: dial.index + step }, dial.option]);
}
