import type { Site } from "../../languages/syntax/switch-syntax.js";
import type { Syntax } from "../../languages/syntax/syntax.js";
import { messageOf } from "../../model/errors.js";
import type { Ending, Game, Place, PlayOptions, Program, Transcript } from "../../model/program.js";
import type { LiveProgram } from "../../run/host/program.js";
import { runaway } from "../../run/host/report.js";
import type { Edit } from "../edit.js";
import type { Switchboard } from "./board.js";
import { turnsIn } from "./budget.js";

/** One game, with some edits on or with none. */
export interface SwitchedGame {
  readonly game: Game;
  readonly edits?: readonly Edit[];
  /** After this many steps it counts as an endless loop. */
  readonly steps: number;
  readonly isTracing?: boolean;
}

export interface Trace {
  /** Without what the switches told. */
  readonly transcript: Transcript;
  readonly reached: ReadonlySet<Site>;
  /** To within a factor of two. */
  readonly steps: number;
}

/** What the switches exit with when the steps run out. */
const SPENT = 197;
const TOLD = /playgrade (site|steps) \d+\r?\n/g;
const AT_ONCE = 64;
const RUNAWAY_EXCERPT = 2000;

/** A built switchboard. */
export class SwitchedProgram {
  /** The work that it has done. */
  turns = 0;
  private readonly stop = (): void => void this.program.close();

  constructor(
    private readonly program: LiveProgram,
    readonly board: Switchboard,
    /** Those that it can play. */
    public edits: readonly Edit[],
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", this.stop);
  }

  /** For a program that was built with this edit made in its source. */
  standingFor(edit: Edit): this {
    this.edits = [edit];
    return this;
  }

  /** Plays every run, also after one that ran away. */
  async play(runs: readonly SwitchedGame[], options: PlayOptions = {}): Promise<Transcript[]> {
    const games = runs.map(({ game, edits = [], steps, isTracing }) => ({
      ...game,
      switches: this.board.switchesFor(edits, steps, isTracing),
    }));
    const transcripts: Transcript[] = [];
    while (transcripts.length < games.length) {
      const batch = games.slice(transcripts.length, transcripts.length + AT_ONCE);
      for (const transcript of await this.playSome(batch, options))
        transcripts.push({ ...asGraded(transcript), game: runs[transcripts.length]?.game as Game });
    }
    this.turns += turnsIn(transcripts);
    return transcripts;
  }

  /** The program as it is with one edit, for a judge to play. */
  withEdit(edit: Edit | undefined, steps: number): Program {
    const switched = (game: Game): SwitchedGame => ({ game, edits: edit && [edit], steps });
    return { play: (games, options) => this.play(games.map(switched), options) };
  }

  async trace(games: readonly Game[], steps: number, options?: PlayOptions): Promise<Trace[]> {
    const transcripts = await this.play(
      games.map((game) => ({ game, steps, isTracing: true })),
      options,
    );
    return transcripts.map((transcript) => {
      const { stderr = "" } = transcript;
      const numbers = (name: string): number[] =>
        [...stderr.matchAll(new RegExp(`playgrade ${name} (\\d+)`, "g"))].map(([, digits]) => Number(digits));
      return {
        transcript: { ...transcript, stderr: stderr.replace(TOLD, ""), withStderr: undefined },
        reached: new Set(numbers("site").flatMap((number) => this.board.sites[number] ?? [])),
        steps: 2 * (numbers("steps").at(-1) ?? 0),
      };
    });
  }

  /** A script has no build, so it shows these when it starts. */
  async syntaxErrors({ script }: Syntax): Promise<readonly Place[]> {
    if (!script) return [];
    const [{ ending }] = (await this.play([{ game: { args: [], input: [] }, steps: 0 }])) as [Transcript];
    return ending.kind === "crashed" && script.syntaxError.test(ending.error) ? ending.trace.slice(0, 1) : [];
  }

  close(): Promise<void> {
    this.signal.removeEventListener("abort", this.stop);
    return this.program.close();
  }

  /** An edit can make a program do what would hold a submission, such as asking for a package. That counts as a crash. */
  private async playSome(games: readonly Game[], options: PlayOptions): Promise<Transcript[]> {
    this.signal.throwIfAborted();
    return this.program.play(games, options).catch((error: unknown) => {
      this.signal.throwIfAborted();
      if (games.length > 1) return this.playSome(games.slice(0, games.length >> 1), options);
      const ending: Ending = { kind: "crashed", error: messageOf(error), trace: [] };
      return games.map((game) => ({ game, input: [], turns: [""], ending }));
    });
  }
}

/** A game whose steps ran out would have run out of time. */
function asGraded(transcript: Transcript): Transcript {
  if (transcript.exitCode !== SPENT) return transcript;
  const turns = transcript.turns.with(-1, transcript.turns.at(-1)?.slice(0, RUNAWAY_EXCERPT) ?? "");
  return { ...transcript, turns, printed: undefined, withStderr: undefined, ending: runaway("time") };
}
