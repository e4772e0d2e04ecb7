import type { Ending, Game, PlayOptions, Transcript } from "../../model/program.js";
import type { LiveProgram } from "../build.js";
import type { Confinement } from "../sandbox.js";
import { removeFolder } from "../scratch.js";
import type { Launch } from "../spawn.js";
import { tidy, transcriptOf, turnMillis } from "../transcript.js";
import { Launcher } from "./launcher.js";
import { Pipes } from "./pipes.js";
import { type Pause, Session, type SessionSetup } from "./session.js";

export interface ProcessSetup extends SessionSetup {
  readonly confinement: Confinement;
  /** The folder with the program, which `close` removes. */
  readonly workspace: string;
  /** The same folder, as the program sees it. */
  readonly root: string;
  readonly launch: Omit<Launch, "megabytes">;
  diagnose(status: number, stderr: string): Ending;
}

/** Memory in use is what is charged. The hard ceiling lies well above, since runtimes reserve more than they use. */
const RESERVE_MEGABYTES = 768;

/** Plays each game in a new process. */
export class ProcessProgram implements LiveProgram {
  private pipes: Pipes | undefined;
  private launcher: Launcher | undefined;
  private files: Game["files"];
  private playing: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(private readonly setup: ProcessSetup) {}

  async play(games: readonly Game[], options: PlayOptions = {}): Promise<Transcript[]> {
    const transcripts: Transcript[] = [];
    for (const game of games) {
      if (this.isClosed) throw new Error("The program was stopped.");
      const playing = this.playOne(game, turnMillis(this.setup.limits, options));
      this.playing = playing.catch(() => undefined);
      transcripts.push(await playing);
      if (transcripts.at(-1)?.ending.kind === "runaway") break;
    }
    return transcripts;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.dismiss();
    await this.playing;
    await this.dismiss();
    this.pipes?.close();
    this.pipes = undefined;
    removeFolder(this.setup.workspace);
  }

  private async playOne(game: Game, millis: number): Promise<Transcript> {
    const { confinement, workspace, root, limits, launch } = this.setup;
    const megabytes = limits.memoryMegabytes + RESERVE_MEGABYTES;
    this.pipes ??= await Pipes.create(workspace);
    if (game.files !== this.files) await this.dismiss();
    this.files = game.files;
    this.launcher ??= await Launcher.start(confinement, root, {
      ...launch,
      megabytes,
      dataFiles: game.files,
    });
    const { pipes, launcher } = this;
    pipes.reset();
    const session = new Session(launcher, pipes, this.setup, launcher.run(game.args, game.entropy ?? 0));
    const offered = [...game.input];
    let pause: Pause;
    try {
      for (pause = await session.pause(millis); pause === "waiting"; pause = await session.pause(millis)) {
        const read = session.turns.length - 1;
        if (read === offered.length) offered.push(...(game.player?.(session.turns.map(tidy), offered) ?? []));
        const line = offered[read];
        if (line !== undefined) session.type(line);
        else if (!game.closeInput || !pipes.closeInput()) break;
      }
      if (pause === "waiting") await session.stop();
    } finally {
      session.close();
    }

    const ending = this.endingOf(pause, session);
    if (ending.kind === "runaway" || !launcher.isPristine()) await this.dismiss();
    return transcriptOf(game, offered, session.turns, ending);
  }

  private async dismiss(): Promise<void> {
    const { launcher } = this;
    this.launcher = undefined;
    await launcher?.close();
  }

  private endingOf(pause: Pause, { status = Number.NaN, stderr }: Session): Ending {
    if (pause === "waiting") return { kind: "waiting" };
    if (pause !== "ended") return { kind: "runaway", cause: pause };
    // No status at all means that the program ended the launcher, or wrote in its place.
    if (Number.isNaN(status)) return { kind: "runaway", cause: "channel" };
    if (
      /^(\/bin\/)?sh: .*(not found|Permission denied)|error while loading shared/.test(stderr) &&
      status >= 126
    ) {
      throw new Error(`The program could not be started. ${stderr.slice(0, 300)}`);
    }
    return this.setup.diagnose(status, stderr);
  }
}
