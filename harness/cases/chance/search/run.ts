import type { Transcript } from "../../../model/program.js";
import { type Fact, type Gap, isValue } from "../facts/facts.js";
import type { Dial, Panel } from "./dials.js";
import type { Memory } from "./memory.js";

/** One game that a search has played. */
export interface Run {
  readonly transcript: Transcript;
  readonly facts: readonly Fact[];
  readonly panel: Panel;
  /** Undefined if it is the game that is sought. */
  readonly gap: Gap | undefined;
  /** For each dial that was turned on the way here, the fact that it was turned for. */
  readonly turnedFor: ReadonlyMap<string, number>;
}

/** One that is not yet the game sought. */
export type OpenRun = Run & { readonly gap: Gap };

/** Positive where the first has gone right for longer. */
export function compareProgress({ gap: a }: Pick<Run, "gap">, { gap: b }: Pick<Run, "gap">): number {
  return a && b
    ? Number(!a.isInOutline) - Number(!b.isInOutline) || a.turn - b.turn || a.at - b.at
    : Number(!a) - Number(!b);
}

/** It was turned for a fact that is right now. A card whose rank is right may still have the wrong suit. */
export function isSettled(id: string | undefined, { turnedFor, gap }: OpenRun): boolean {
  return (turnedFor.get(id ?? "") ?? gap.at) < gap.at - 1;
}

/** The dials that were drawn by some point of the output, those that are likeliest to decide it first. */
export function dialsBefore(reach: number, run: OpenRun, memory: Memory): Dial[] {
  const { dials } = run.panel;
  const lastSettled = new Map(
    dials.filter(({ id }) => isSettled(id, run)).map(({ reach, index }) => [reach, index]),
  );
  const orderOf = ({ id, index, reach, place, range }: Dial): number => {
    // Draws that are made together mostly show in order, and a deck is dealt from one of its ends.
    const ahead = index - (lastSettled.get(reach) ?? -1);
    if (place === undefined) return ahead > 0 ? ahead : 2 - 2 * ahead;
    const unknown = run.facts.length + Math.min(place, range - 1 - place);
    return isSettled(id, run) ? Number.MAX_VALUE : (memory.leadOf(id) ?? unknown);
  };
  return dials
    .filter((dial) => dial.reach <= reach)
    .map((dial) => ({ dial, order: orderOf(dial) }))
    .sort((a, b) => b.dial.reach - a.dial.reach || a.order - b.order)
    .map(({ dial }) => dial);
}

/** Of the dials that `dialsBefore` gives, those that were drawn last, with nothing printed between them. */
export function latestOf(dials: readonly Dial[]): Dial[] {
  return dials.filter(({ reach }) => reach === dials[0]?.reach);
}

/** It has gone as far as the other, but is wrong there in another way. */
export function isLevel(run: Run, other: Run): run is OpenRun {
  return compareProgress(run, other) === 0 && wrongTextOf(run) !== wrongTextOf(other);
}

export function wrongTextOf({ gap, facts, transcript }: Run): string | undefined {
  const fact = gap && facts[gap.at];
  return gap && (fact?.turn === gap.turn ? fact.text : transcript.turns[gap.turn]);
}

/** What must be added to the wrong fact, or 0 if it is no number. */
export function shortfallOf({ gap, facts }: OpenRun): number {
  return Number(gap.wants[gap.at]) - Number(facts[gap.at]?.text) || 0;
}

/** How far the wrong fact is from the right one: for a word or a code, in how many letters. */
export function distanceOf(run: OpenRun): number {
  const [text = "", want = ""] = [run.facts[run.gap.at]?.text, run.gap.wants[run.gap.at]];
  const isCode = text.length === want.length && (text.length > 2 || shortfallOf(run) === 0);
  return isCode
    ? [...want].filter((letter, n) => letter !== text[n]).length
    : Math.abs(shortfallOf(run)) || Number.MAX_VALUE;
}

/** The key of the message in which it first goes wrong, unless that is in how a turn ends. */
export function wrongMessageOf({ facts, gap }: Run): string | undefined {
  const fact = gap && facts[gap.at];
  return fact?.turn === gap?.turn ? fact?.clause.key : undefined;
}

export function hasValueAt({ facts }: Run, at: number): boolean {
  return facts[at] !== undefined && isValue(facts[at]);
}

export function playsAlike(run: Run, other: Run): boolean {
  return run.transcript.turns.join() === other.transcript.turns.join();
}
