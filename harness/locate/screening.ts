import type { Edit } from "../edits/edit.js";
import type { SwitchedProgram } from "../edits/switches/switched-program.js";
import { interleave } from "../model/lists.js";
import type { Transcript } from "../model/program.js";
import { type ProbeResult, UNREADABLE } from "./probes.js";
import type { Probe, Study } from "./study.js";

/** An edit that does better than the program as it stands, on the probes. */
export interface Hope {
  readonly edit: Edit;
  /** Some game fails a check less. Otherwise its output has only come nearer. */
  readonly mends: boolean;
  /** It helps only in games that students must learn nothing from. */
  readonly isHidden: boolean;
  /** What is still wrong. Edits that do the same have the same. */
  readonly left: number;
}

/** Of the edits that only bring the output nearer, so many go on. */
const MOST_NEARER = 24;
const WORDING_WEIGHT = 0.25;
/** In each further round, so many of the best edits play so many more games. */
const ROUNDS = [
  { edits: 150, games: 3 },
  { edits: 60, games: 4 },
  { edits: 30, games: 8 },
  { edits: 12, games: Number.POSITIVE_INFINITY },
];

/** Gives the edits of one program that help and break no probe, the best first. */
export async function screen(study: Study, program: SwitchedProgram): Promise<Hope[]> {
  const trials = program.edits.map((edit) => new EditTrial(study, edit));
  const advance = async (among: readonly EditTrial[], count: number): Promise<void> => {
    const runs = among.flatMap((trial) => trial.waiting.splice(0, count).map((probe) => ({ trial, probe })));
    const transcripts = await program.play(
      runs.map(({ trial, probe }) => ({ edits: [trial.edit], game: probe.game, steps: study.steps })),
      { impatient: true },
    );
    for (const [n, { trial, probe }] of runs.entries())
      trial.note(probe, probe.read(transcripts[n] as Transcript));
  };
  // Every edit is tried on up to two failing games, and goes on only if it helps in one.
  await advance(trials, 1);
  const undecided = trials.filter((trial) => !trial.mends && !trial.isBroken && trial.waiting[0]?.fails);
  await advance(undecided, 1);
  let hopeful = [
    ...trials.filter(({ mends }) => mends),
    ...trials
      .filter(({ mends, gain }) => !mends && gain > 0)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, MOST_NEARER),
  ].filter(({ isBroken }) => !isBroken);
  for (const trial of hopeful) trial.mixGames();
  for (const { edits, games } of ROUNDS) {
    hopeful = hopeful.sort((a, b) => a.loss - b.loss || a.edit.cost - b.edit.cost).slice(0, edits);
    await advance(hopeful, games);
    hopeful = hopeful.filter(({ isBroken, gain }) => !isBroken && gain > -1);
  }
  const before = study.probes.reduce((sum, probe) => sum + weightOf(probe.before, study), 0);
  const leftAfter = (gain: number): number => Math.round(1e6 * (before - gain)) / 1e6;
  return hopeful
    .filter(({ gain }) => gain > 1e-9)
    .map(({ edit, mends, isHidden, gain }) => ({ edit, mends, isHidden, left: leftAfter(gain) }))
    .sort(bestFirst);
}

export function bestFirst(a: Hope, b: Hope): number {
  return a.left - b.left || a.edit.cost - b.edit.cost;
}

export function checkWeight(id: string, { laboratory }: Study): number {
  return laboratory.isWording(id) ? WORDING_WEIGHT : 1;
}

function weightOf({ faults, distance }: ProbeResult, study: Study): number {
  return [...faults].reduce((sum, id) => sum + checkWeight(id, study), distance);
}

class EditTrial {
  /** The failing ones come first, the shortest of them ahead. */
  waiting: Probe[];
  mends = false;
  isBroken = false;
  isHidden = true;
  gain = 0;
  /** What is still wrong in the games that it has played. */
  loss = 0;

  constructor(
    private readonly study: Study,
    readonly edit: Edit,
  ) {
    this.waiting = study.reaching(edit);
  }

  /** From here on the short failing games take turns with passing and long ones, since those are what rule an edit out. */
  mixGames(): void {
    const passing = this.waiting.filter(({ fails }) => !fails);
    const failing = this.waiting.filter(({ fails }) => fails);
    const longest = failing.toSorted((a, b) => b.game.input.length - a.game.input.length);
    this.waiting = [...new Set(interleave([passing, longest, failing]))];
  }

  note({ before, fails, failsOpenly, isExact }: Probe, now: ProbeResult): void {
    const { baseline, laboratory } = this.study;
    // Once a game's values are right, its wording can be judged, and so can what the fault blocked.
    const wasMasked = (id: string): boolean =>
      fails &&
      id !== UNREADABLE &&
      (!baseline.passed.has(id) || laboratory.criteria.get(id)?.deducts !== undefined);
    const added = [...now.faults].filter((id) => !before.faults.has(id));
    const uncovered = isExact ? [] : added.filter(wasMasked);
    const loss =
      weightOf(now, this.study) - weightOf({ faults: new Set(uncovered), distance: 0 }, this.study) / 2;
    const gain = weightOf(before, this.study) - loss;
    // A referee that learnt its habits from the faulty program can misjudge a mended one, so there only the sum counts.
    this.isBroken ||= isExact && !added.every(wasMasked);
    this.mends ||=
      fails && [...before.faults].some((id) => !baseline.passed.has(id) && !now.faults.has(id)) && gain > 0;
    this.isHidden &&= !(failsOpenly && gain > 0);
    this.gain += gain;
    this.loss += loss;
  }
}
