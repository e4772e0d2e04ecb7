import type { Ending, Game, Limits, Transcript } from "../../model/program.js";
import type { Confinement } from "../sandbox.js";
import { type Child, type Launch, spawnConfined } from "../spawn.js";
import { Channel, type Piece } from "./channel.js";
import { Meter, TICK_MILLIS } from "./meter.js";
import { gameOrders, inputOrders, openingOrders } from "./orders.js";
import { usageOf } from "./proc.js";
import { type Crash, READ, Report, runaway, textFrom } from "./report.js";
import { CANNOT_WATCH, Typist } from "./typist.js";
import { encode, type WireValue } from "./wire.js";

/** How one language's host is started on one program. */
export interface HostSetup {
  readonly confinement: Confinement;
  readonly limits: Limits;
  readonly launch: Omit<Launch, "folderBytes">;
  /** The end of the opening orders, which says what to run. */
  readonly program: readonly WireValue[];
  /** Memory that the runtime may use on top of the limit. */
  readonly ownMegabytes: number;
  /** Throws when the crash is the machine's fault. */
  explain(crash: Crash): Ending;
}

/**
 * - `shared`: plays game after game.
 * - `single`: plays one game, and the program may end the process itself.
 * - `watched`: plays one game of a program that gets around the host, with the real standard input.
 */
export type Mode = "shared" | "single" | "watched";

/** Why a host cannot give a game's transcript. Each calls for another host. */
export type Setback = "retired" | "died" | "bypassed";

/** Pipes, unlike the sockets that Node gives a child, can be opened as /dev/stdin and /dev/stdout. */
const THROUGH_PIPES = ["/bin/sh", "-c", 'cat | "$@" | cat', "sh"] as const;
const START_MILLIS = 120_000;

/** One running host, of any language. docs/hosts.md describes what passes between them. */
export class Host {
  /** The program started a process, which may outlive its game. */
  hasSpawned = false;
  private readonly child: Child;
  private readonly channel: Channel;
  private readonly meter: Meter;
  private isReady = false;
  private sent = 0;
  private finished = 0;

  constructor(
    private readonly setup: HostSetup,
    readonly mode: Mode,
    folder: ReadonlyMap<string, Buffer>,
    private readonly lacks: Set<string>,
  ) {
    const { confinement, launch, program, limits, ownMegabytes } = setup;
    if (mode === "watched" && !usageOf(process.pid)) throw new Error(CANNOT_WATCH);
    this.child = spawnConfined(confinement, {
      ...launch,
      command: mode === "watched" ? [...THROUGH_PIPES, ...launch.command] : launch.command,
      folderBytes: [...folder.values()].reduce((sum, { length }) => sum + length + 4096, 0),
    });
    this.channel = new Channel(this.child.stdout);
    this.meter = new Meter(this.child.pid, (limits.memoryMegabytes + ownMegabytes) * 1024);
    this.child.stdin.write(openingOrders(mode === "watched", folder, program));
  }

  /** Only the last of the games may have a player. */
  send(games: readonly Game[], isFresh: boolean): void {
    const orders = games.flatMap((game) => gameOrders(this.sent++, game, this.setup.limits, isFresh));
    this.child.stdin.write(encode(orders));
  }

  /** The next game's transcript. Rejects for a fault of the machine. */
  async receive(game: Game, turnMillis: number): Promise<Transcript | Setback> {
    if (!this.isReady) await this.awaitStart();
    const report = new Report(game, this.setup.limits.outputKilobytes * 1024);
    const number = this.finished++;
    const typist = this.mode === "watched" ? new Typist(this.child, report) : undefined;
    const { channel, meter } = this;
    let timer: NodeJS.Timeout | undefined;
    const tick = (): void => {
      meter.look(turnMillis);
      channel.interrupt();
    };
    meter.startTurn();
    try {
      for (;;) {
        for (let piece = channel.take(); piece; piece = channel.take()) {
          typist?.noteOutput();
          const result = this.takeIn(piece, report, number);
          if (result) return result;
        }
        if (channel.isClosed) return await this.afterDeath(report);
        // A record has two characters for each byte.
        if (report.isFlooded(channel.unfinished / 4)) return report.cutShort(runaway("output"));
        if (meter.runaway)
          return report.cutShort(
            runaway(report.lingers && meter.runaway !== "memory" ? "threads" : meter.runaway),
          );
        const done = typist?.attend();
        if (done === "waiting") return report.cutShort({ kind: "waiting" });
        if (done === "typed") meter.startTurn();
        timer ??= setInterval(tick, typist ? 1 : TICK_MILLIS);
        await channel.wait();
      }
    } finally {
      clearInterval(timer);
    }
  }

  close(): Promise<void> {
    return this.child.kill();
  }

  private takeIn(piece: Piece, report: Report, number: number): Transcript | Setback | undefined {
    const { output, record } = piece;
    report.print(output);
    if (report.isFlooded()) return report.cutShort(runaway("output"));
    if (output.includes(READ)) {
      this.meter.startTurn();
      report.lingers = false;
    }
    return record === undefined ? undefined : this.obey(record, report, number);
  }

  private obey(record: string, report: Report, number: number): Transcript | Setback | undefined {
    const [name = "", ...fields] = record.split(" ");
    const { game, offered } = report;
    if (name === "end" && fields[0] === String(number))
      return report.conclude(Number(fields[1]), this.setup.explain);
    if (name === "retired" && number > 0 && report.isEmpty) return name;
    if (name === "bypassed" && this.mode !== "watched") return name;
    if (name === "unloadable")
      throw new Error(`The program could not be loaded. ${textFrom(fields[0] ?? "").slice(0, 300)}`);
    if (name === "more" && game.player) {
      const lines = game.player(report.turns, offered);
      offered.push(...lines);
      this.child.stdin.write(inputOrders(game, lines));
      this.meter.startTurn();
    } else if (name === "spawned") this.hasSpawned = true;
    else if (name === "lacks") this.lacks.add(textFrom(fields[0] ?? "").slice(0, 100));
    else if (!report.note(name, fields)) return report.cutShort(runaway("channel"));
    return undefined;
  }

  private async awaitStart(): Promise<void> {
    const timer = setTimeout(() => this.close(), START_MILLIS);
    let said = "";
    while (!this.isReady) {
      const piece = this.channel.take();
      this.isReady = piece?.record === "ready";
      said = (said + (piece?.output ?? "")).slice(0, 400);
      if (!piece && this.channel.isClosed) break;
      if (!piece) await this.channel.wait();
    }
    clearTimeout(timer);
    if (this.isReady) return;
    await Promise.race([this.child.ended, new Promise((resolve) => setTimeout(resolve, 1000).unref())]);
    await this.close();
    throw new Error(
      `The program's host did not start. ${said}${(await this.child.ended).stderr.slice(-400)}`.trim(),
    );
  }

  private async afterDeath(report: Report): Promise<Transcript | Setback> {
    if (this.mode === "shared") return "died";
    const { status, stderr } = await this.child.ended;
    if (/heap out of memory/.test(stderr)) return report.cutShort(runaway("memory"));
    if (status === undefined || status === 128 + 9)
      throw new Error("The program's host was killed, perhaps for lack of memory.");
    return report.conclude(status, this.setup.explain);
  }
}
