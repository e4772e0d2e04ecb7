import type { Game, PlayOptions, Program, Transcript } from "../model/program.js";
import type { SourceFile } from "../model/submission.js";
import type { Session } from "./rules.js";

/** Each runaway costs time, so play stops after this many. */
const MAX_RUNAWAYS = 10;
/** The same, for a program that has not finished a single game. */
const MAX_RUNAWAYS_AT_ONCE = 5;

/** Plays a program's games, keeps the transcripts, and bounds the time that a hanging program can cost. */
export class PlaySession implements Session {
  transcripts: Transcript[] = [];
  /** Every run of the program, shrinking and confirmation included. */
  runs = 0;
  private runaways = 0;
  private finished = 0;
  private readonly confirmations = new Map<string, Transcript>();

  /** A `careful` session gives every game a fresh process and the whole time limit. */
  constructor(
    private readonly program: Program,
    readonly quota: number,
    readonly seed: number,
    private readonly careful: boolean,
    readonly sources: readonly SourceFile[],
  ) {}

  get hasStopped(): boolean {
    return this.runaways >= (this.finished > 0 ? MAX_RUNAWAYS : MAX_RUNAWAYS_AT_ONCE);
  }

  async play(games: readonly Game[]): Promise<Transcript[]> {
    const played: Transcript[] = [];
    while (played.length < games.length && !this.hasStopped) {
      for (const transcript of await this.run(games.slice(played.length), this.everyday())) {
        if (transcript.ending.kind === "runaway") this.runaways++;
        else this.finished++;
        played.push(transcript);
        this.transcripts.push(transcript);
      }
    }
    return played;
  }

  forget(transcripts: readonly Transcript[]): void {
    this.transcripts = this.transcripts.filter((transcript) => !transcripts.includes(transcript));
  }

  /** Plays a game that the referee's count of faults will not include. */
  attempt(game: Game): Promise<Transcript> {
    return this.runOne(game, this.everyday());
  }

  /** Plays a game in a fresh process, with the whole time limit. Faults that one game shows share one run. */
  async confirm(game: Game, again = false): Promise<Transcript> {
    const key = JSON.stringify(game);
    const known = again || game.player ? undefined : this.confirmations.get(key);
    const transcript = known ?? (await this.runOne(game, { fresh: true }));
    this.confirmations.set(key, transcript);
    return transcript;
  }

  private everyday(): PlayOptions {
    return { fresh: this.careful, impatient: !this.careful && this.runaways > 0 };
  }

  private async runOne(game: Game, options: PlayOptions): Promise<Transcript> {
    return (await this.run([game], options))[0] as Transcript;
  }

  private async run(games: readonly Game[], options: PlayOptions): Promise<Transcript[]> {
    const transcripts = await this.program.play(games, options);
    this.runs += transcripts.length;
    return transcripts;
  }
}
