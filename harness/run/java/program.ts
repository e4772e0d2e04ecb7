import type { Game, PlayOptions, Transcript } from "../../model/program.js";
import type { LiveProgram } from "../build.js";
import { turnMillis } from "../transcript.js";
import { Host, type HostSetup } from "./host.js";

/** Plays games in one warm JVM for as long as that is faithful, and otherwise in a JVM each. */
export class JavaProgram implements LiveProgram {
  private warm: Host | undefined;
  private readonly hosts = new Set<Host>();
  private isClosed = false;

  constructor(
    private readonly setup: HostSetup,
    private needsOwnJvm: boolean,
  ) {}

  async play(games: readonly Game[], options: PlayOptions = {}): Promise<Transcript[]> {
    const transcripts: Transcript[] = [];
    while (transcripts.length < games.length && transcripts.at(-1)?.ending.kind !== "runaway") {
      transcripts.push(...(await this.playSome(games.slice(transcripts.length), options)));
    }
    return transcripts;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.hosts].map((host) => host.close()));
  }

  /** As many of the games as one JVM can take in one go. */
  private async playSome(games: readonly Game[], options: PlayOptions): Promise<Transcript[]> {
    if (this.isClosed) throw new Error("The program was stopped.");
    const single = options.fresh === true || this.needsOwnJvm;
    const files = games[0]?.files;
    if (this.warm && !single && this.warm.dataFiles !== files) await this.dismiss(this.warm);
    const host = (single ? undefined : this.warm) ?? new Host(this.setup, single, files);
    this.hosts.add(host);
    if (!single) this.warm = host;
    const end = games.findIndex((game, n) => games[n - 1]?.player || game.files !== files);
    const batch = games.slice(0, single ? 1 : end < 0 ? undefined : end);
    host.send(batch, turnMillis(this.setup.limits, options));

    const transcripts: Transcript[] = [];
    for (const game of batch) {
      const result = await host.receive(game);
      if (result === "died") this.needsOwnJvm = true;
      if (typeof result !== "string") transcripts.push(result);
      if (single || typeof result === "string" || result.ending.kind === "runaway") {
        await this.dismiss(host);
        break;
      }
    }
    return transcripts;
  }

  private async dismiss(host: Host): Promise<void> {
    if (host === this.warm) this.warm = undefined;
    await host.close();
    this.hosts.delete(host);
  }
}
