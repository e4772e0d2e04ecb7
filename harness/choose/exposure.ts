import type { Standard } from "../cases/standard.js";
import type { Edit } from "../edits/edit.js";
import type { Transcript } from "../model/program.js";
import type { PlantedSolution } from "./planted.js";
import type { Trial } from "./trials.js";

/** Edits to be on together in one game. */
interface Group {
  readonly trial: Trial;
  readonly edits: readonly Edit[];
}

/** An edit is played by itself until so many games have missed it. */
const GAMES_ALONE = 2;

/**
 * Finds out which games expose which edits. Most edits show in the first game that runs them. The rest seldom show,
 * so many are on at once, and a group is halved only when its game differs.
 */
export class Exposures {
  /** The game that exposed each. */
  readonly found = new Map<Edit, Trial>();
  /** For each edit that is still open, how many games have missed it. */
  private readonly misses: Map<Edit, number>;
  private end = 0;

  constructor(
    private readonly solution: PlantedSolution,
    private readonly standard: Standard,
    edits: readonly Edit[],
  ) {
    this.misses = new Map(edits.map((edit) => [edit, 0]));
  }

  get open(): Edit[] {
    return [...this.misses.keys()];
  }

  /** From now on it may take so many turns. A game that would take more is passed over. */
  allow(turns: number): void {
    this.end = this.solution.spent + turns;
  }

  reaches({ reached }: Trial, edit: Edit): boolean {
    return this.solution.sitesOf(edit).some((site) => !site || reached.has(site));
  }

  /** Plays each game with one group of the open edits, and gives those that exposed any. */
  async sample(trials: readonly Trial[], random: () => number): Promise<Trial[]> {
    const groups = trials.flatMap((trial) => {
      const order = new Map(this.untried(trial).map((edit) => [edit, random()]));
      const [edits] = this.solution.grouped([...order].sort((a, b) => a[1] - b[1]).map(([edit]) => edit));
      return edits ? { trial, edits } : [];
    });
    return [...new Set(await this.play(groups))];
  }

  /** Plays the games with every open edit. An edit is given more of them at a time, the more have missed it. */
  async exhaust(trials: readonly Trial[]): Promise<void> {
    for (;;) {
      const turns = new Map([...this.misses].map(([edit, misses]) => [edit, Math.max(1, misses)]));
      const groups = trials.flatMap((trial) => {
        const due = this.untried(trial).filter((edit) => (turns.get(edit) ?? 0) > 0);
        for (const edit of due) turns.set(edit, (turns.get(edit) ?? 0) - 1);
        const alone = due.filter((edit) => (this.misses.get(edit) ?? 0) < GAMES_ALONE);
        const together = this.solution.grouped(due.filter((edit) => !alone.includes(edit)));
        return [...alone.map((edit) => [edit]), ...together].map((edits) => ({ trial, edits }));
      });
      if (groups.length === 0) return;
      await this.play(groups);
    }
  }

  /** For each game, whether it shows that its edits are on. */
  async differ(groups: readonly Group[]): Promise<boolean[]> {
    const games = groups.map(({ trial: { game, steps }, edits }) => ({ game, steps, edits }));
    const transcripts = await this.solution.play(games);
    return groups.map(
      ({ trial }, n) => this.standard.compare(trial.recording, transcripts[n] as Transcript) !== undefined,
    );
  }

  private untried(trial: Trial): Edit[] {
    return this.open.filter((edit) => !trial.tried.has(edit) && this.reaches(trial, edit));
  }

  private async play(wanted: readonly Group[], isHalving = false): Promise<Trial[]> {
    let { spent } = this.solution;
    const groups = wanted.filter(({ trial, edits }) => {
      for (const edit of edits) trial.tried.add(edit);
      const cost = this.solution.costOf(trial.transcript, trial.steps);
      // A group that is known to differ is worth finishing.
      const isAffordable = isHalving || spent + cost <= this.end;
      if (isAffordable) spent += cost;
      return isAffordable;
    });
    if (groups.length === 0) return [];
    const differences = await this.differ(groups);
    const exposing: Trial[] = [];
    const halves = groups.flatMap(({ trial, edits }, n) => {
      const differs = differences[n];
      const open = edits.filter((edit) => this.misses.has(edit));
      if (differs && edits.length > 1)
        return [0, 1].map((half) => ({ trial, edits: edits.filter((_, at) => at % 2 === half) }));
      for (const edit of open) {
        this.misses.set(edit, (this.misses.get(edit) ?? 0) + 1);
        if (!differs) continue;
        this.misses.delete(edit);
        this.found.set(edit, trial);
        exposing.push(trial);
      }
      return [];
    });
    const unsettled = halves.filter(({ edits }) => edits.some((edit) => this.misses.has(edit)));
    return [...exposing, ...(await this.play(unsettled, true))];
  }
}
