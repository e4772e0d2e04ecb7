import type { Ending, Game, Limits, Runaway, Transcript } from "../../model/program.js";
import type { Confinement } from "../sandbox.js";
import { type Child, type Launch, spawnConfined } from "../spawn.js";
import { Channel } from "./channel.js";
import { Meter, TICK_MILLIS } from "./meter.js";
import { gameOrders, inputOrders, openingOrders } from "./orders.js";
import { usageOf } from "./proc.js";
import { type Crash, READ, Report, runaway, textFrom } from "./report.js";
import { encode, type Value } from "./wire.js";

/** How one language's host is started on one program. */
export interface HostSetup {
  readonly confinement: Confinement;
  readonly limits: Limits;
  readonly launch: Omit<Launch, "folderBytes">;
  /** The end of the opening orders, which says what to run. */
  readonly program: readonly Value[];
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
/** A watched program wants a line when it has been seen asleep this many times in a row, a millisecond apart. */
const LOOKS = 3;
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
  /** Of a watched program: the lines typed, the looks that found it asleep, and whether its input was closed. */
  private readonly watch = { typed: 0, looks: 0, isClosed: false };

  constructor(
    private readonly setup: HostSetup,
    readonly mode: Mode,
    folder: ReadonlyMap<string, Buffer>,
    private readonly lacks: Set<string>,
  ) {
    const { confinement, launch, program, limits, ownMegabytes } = setup;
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
    let timer: NodeJS.Timeout | undefined;
    let cause: Runaway | undefined;
    const tick = (): void => {
      cause ??= this.meter.check(turnMillis);
      this.channel.interrupt();
    };
    this.meter.startTurn();
    try {
      for (;;) {
        const piece = this.channel.take();
        if (piece) {
          report.print(piece.output);
          this.watch.looks = 0;
          if (report.isFlooded()) return report.cutShort(runaway("output"));
          if (piece.output.includes(READ)) {
            this.meter.startTurn();
            cause = undefined;
          }
          const result = piece.record === undefined ? undefined : this.obey(piece.record, report, number);
          if (result) return result;
        } else if (this.channel.isClosed) return await this.afterDeath(report);
        else if (report.isFlooded(this.channel.unfinished / 4)) return report.cutShort(runaway("output"));
        else if (cause)
          return report.cutShort(runaway(report.lingers && cause !== "memory" ? "threads" : cause));
        else if (this.mode === "watched" && this.isAsleep() && !this.typeLine(report))
          return report.cutShort({ kind: "waiting" });
        else {
          timer ??= setInterval(tick, this.mode === "watched" ? 1 : TICK_MILLIS);
          await this.channel.wait();
        }
      }
    } finally {
      clearInterval(timer);
    }
  }

  close(): Promise<void> {
    return this.child.kill();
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

  private isAsleep(): boolean {
    const usage = usageOf(this.child.pid);
    if (!usage)
      throw new Error(
        "The program uses the terminal in a way that can be followed only on Linux, with /proc.",
      );
    this.watch.looks = usage.isRunning ? 0 : this.watch.looks + 1;
    return this.watch.looks >= LOOKS && !this.watch.isClosed;
  }

  /** Gives a watched program its next line, or the end of its input. False if the game stops here. */
  private typeLine(report: Report): boolean {
    const { game, offered } = report;
    const { watch } = this;
    if (watch.typed === offered.length) offered.push(...(game.player?.(report.turns, offered) ?? []));
    const line = offered[watch.typed];
    if (line === undefined) {
      if (game.closeInput) this.child.stdin.end();
      watch.isClosed = true;
      return game.closeInput === true;
    }
    const exact =
      game.inputBytes &&
      Buffer.from(game.inputBytes, "base64")
        .toString("latin1")
        .split(/(?<=\n)/)[watch.typed];
    this.child.stdin.write(exact ? Buffer.from(exact, "latin1") : `${line}\n`);
    report.print(READ);
    Object.assign(watch, { typed: watch.typed + 1, looks: 0 });
    this.meter.startTurn();
    return true;
  }
}
