import { uniqueBy } from "../../../model/group-by.js";
import type { Game, Transcript } from "../../../model/program.js";
import { countOfOptions } from "../draws.js";
import type { Fact, Gap } from "../facts/facts.js";
import { added, bagOf } from "./bags.js";
import { type Dial, type Drawing, Panel, type Turning } from "./dials.js";
import type { Memory } from "./memory.js";
import type { Remedy } from "./recall.js";
import { compareProgress, distanceOf, isLevel, type OpenRun, type Run, wrongMessageOf } from "./run.js";

/** A program whose draws are searched. */
export interface Subject {
  readonly drawing: Drawing;
  readonly memory: Memory;
  play(games: readonly Game[]): Promise<Transcript[]>;
  factsIn(transcript: Transcript): Fact[];
}

export interface Sought {
  readonly facts: readonly Fact[];
  readonly turns: readonly string[];
}

/** The game that it is to play. */
export interface Quarry {
  readonly game: Game;
  /** Draws to try before any others. */
  readonly starts: readonly (readonly number[])[];
  /** What the game names, each as the nth of some things that a draw may have picked from. Only a list has a `count` and a `word`. */
  readonly mentions: readonly { readonly n: number; readonly count?: number; readonly word?: string }[];
  /** All that the game says, where all of it is sought. */
  readonly whole?: Sought;
  /** Where a run first departs from it, if it does. */
  gapIn(transcript: Transcript, facts: readonly Fact[]): Gap | undefined;
}

/** How many games to play without getting any further than a run has. */
export type Patience = (best: Run) => number;

/** Ends the work on one fact: a run has gone further, or patience has run out. */
export class Interruption {}

/** The next games to play are chosen after so many. */
export const AT_ONCE = 6;
/** A dial with more options than this is aimed, and otherwise only sampled. */
export const SWEPT = 128;
/** Either takes about as long as starting a game does. */
const [DRAWS_IN_A_GAME, TURNS_IN_A_GAME] = [100, 20];

/** A measure of the work of one game, which unlike the time is the same on every run. */
export function costOf({ draws = [], turns }: Transcript): number {
  return 1 + Math.floor(draws.length / DRAWS_IN_A_GAME + turns.length / TURNS_IN_A_GAME);
}

interface Plan {
  readonly draws: readonly number[];
  readonly entropy: number | undefined;
  /** The run that it comes from, and how. */
  readonly from?: Run;
  readonly remedies?: readonly Remedy[];
}

/** Fractions are slow to write as digits. */
function keyOf({ draws, entropy = 0 }: Plan): string {
  return Buffer.from(new Float64Array([entropy, ...draws]).buffer).toString("latin1");
}

/** Plays one search's games, none of them twice, and keeps the one that has gone right for longest. */
export class Attempts {
  best: Run | undefined;
  cost = 0;
  /** Some other draws change the best run's first wrong fact, and nothing before it. */
  hasSlack = false;
  /** How near any run has come to that fact. Coming nearer is progress too. */
  private distance = 0;
  private costAtProgress = 0;
  private readonly tried = new Map<string, Run>();

  constructor(
    readonly subject: Subject,
    private readonly quarry: Quarry,
    private readonly patienceAt: Patience,
  ) {}

  get patience(): number {
    return this.best ? this.patienceAt(this.best) : 0;
  }

  async start(draws: readonly number[]): Promise<void> {
    await this.play([{ draws, entropy: this.quarry.game.entropy }]);
  }

  /** Plays a run with each turning by itself. */
  turn(run: OpenRun, turnings: readonly Turning[]): Promise<Run[]> {
    return this.apply(
      run,
      turnings.map((turning) => [{ turning, at: run.gap.at }]),
    );
  }

  /** Plays a run with each list of remedies. It throws an `Interruption` when there is no need or no patience for more. */
  async apply(
    from: Run,
    lists: readonly (readonly Remedy[])[],
    entropy = from.transcript.game.entropy,
  ): Promise<Run[]> {
    const [{ best }, runs] = [this, [] as Run[]];
    for (let n = 0; n < lists.length; n += AT_ONCE) {
      const plans = lists.slice(n, n + AT_ONCE).map((remedies) => ({
        from,
        remedies,
        entropy,
        draws: from.panel.turned(remedies.map(({ turning }) => turning)),
      }));
      runs.push(...(await this.play(plans)));
      this.stopIfDone(best);
    }
    return runs;
  }

  /** Plays a run with each of these options of one dial, whatever comes of them. */
  survey(from: OpenRun, dial: Dial, options: readonly number[]): Promise<Run[]> {
    return this.tryEach(
      from,
      options.map((option) => [[dial, option]]),
    );
  }

  /** The same for lists of turnings. */
  tryEach(from: OpenRun, lists: readonly (readonly Turning[])[]): Promise<Run[]> {
    return this.play(
      lists.map((turnings) => ({
        from,
        entropy: from.transcript.game.entropy,
        remedies: turnings.map((turning) => ({ turning, at: from.gap.at })),
        draws: from.panel.turned(turnings),
      })),
    );
  }

  /** For another way of searching. */
  renewPatience(): void {
    this.costAtProgress = this.cost;
  }

  stopIfDone(best: Run | undefined): void {
    if (this.best !== best || this.cost - this.costAtProgress > this.patience) throw new Interruption();
  }

  /** All that have been played. */
  get runs(): Run[] {
    return [...this.tried.values()];
  }

  private async play(plans: readonly Plan[]): Promise<Run[]> {
    const keyed = plans.map((plan) => ({ plan, key: keyOf(plan) }));
    const fresh = uniqueBy(keyed, ({ key }) => key).filter(({ key }) => !this.tried.has(key));
    const transcripts = await this.subject.play(
      fresh.map(({ plan: { draws, entropy } }) => ({ ...this.quarry.game, draws, entropy })),
    );
    for (const [n, { plan, key }] of fresh.entries()) {
      const transcript = transcripts[n];
      if (transcript) this.tried.set(key, this.takeIn(transcript, plan));
      // More games that run away would take too long.
      if (!transcript || transcript.ending.kind === "runaway") this.cost += this.patience + 1;
    }
    return keyed.flatMap(({ key }) => this.tried.get(key) ?? []);
  }

  private takeIn(transcript: Transcript, { from, remedies = [] }: Plan): Run {
    const { subject, quarry, best } = this;
    const facts = subject.factsIn(transcript);
    const run: Run = {
      transcript,
      facts,
      gap: quarry.gapIn(transcript, facts),
      panel: new Panel(transcript.draws ?? [], subject.drawing),
      turnedFor: new Map([
        ...(from?.turnedFor ?? []),
        ...remedies.map(({ turning: [{ id }], at }) => [id, at] as const),
      ]),
    };
    const [only, ...more] = remedies;
    // A swap with a place that is dealt would be taken for this dial's doing.
    const isAlone =
      only &&
      more.length === 0 &&
      subject.memory.leadOf(from?.panel.holderOf(...only.turning) ?? "") === undefined;
    if (from && isAlone) subject.memory.noteChange(only.turning[0], from.facts, facts);
    if (from && only && more.length === 0) this.noteBags(only.turning, from, run);
    this.cost += costOf(transcript);
    const progress = best ? compareProgress(run, best) : 1;
    const distance = run.gap ? distanceOf(run as OpenRun) : 0;
    if (progress > 0) [this.best, this.hasSlack] = [run, false];
    else this.hasSlack ||= isLevel(run, best as Run);
    if (progress > 0 || (progress === 0 && distance < this.distance))
      [this.distance, this.costAtProgress] = [distance, this.cost];
    return run;
  }

  private noteBags(turning: Turning, before: Run, after: Run): void {
    const [[dial], message] = [turning, wrongMessageOf(before)];
    const { memory, drawing } = this.subject;
    if (message === undefined || countOfOptions(dial.range, drawing.steps) > SWEPT) return;
    const change = added(bagOf(after, dial, message), bagOf(before, dial, message), -1);
    if (change.size > 0) memory.noteBags(turning, message, change);
  }
}
