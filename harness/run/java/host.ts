import type { DataFile, Ending, Game, Limits, Runaway, Transcript } from "../../model/program.js";
import type { Confinement } from "../sandbox.js";
import { type Child, spawnConfined } from "../spawn.js";
import { tidy, transcriptOf } from "../transcript.js";
import type { JavaInstall } from "./install.js";
import { encode } from "./wire.js";

export interface HostSetup {
  readonly confinement: Confinement;
  readonly install: JavaInstall;
  readonly classes: readonly { readonly name: string; readonly path: string; readonly bytes: Buffer }[];
  readonly entry: string;
  readonly limits: Limits;
}

const READ = "\0playgrade>";
const RECORD = "\0playgrade:";
const [STOP, ASK_FOR_MORE, CLOSE] = [0, 1, 2];
const RUNAWAYS: readonly string[] = ["time", "idle", "output", "memory", "processes", "threads"];
/** Room for the JVM itself, beside the program's heap. */
const JVM_MEGABYTES = 512;

/**
 * One running Host.java. It is sent the classes and then games, many at a time. It sends back
 * the program's output with a mark wherever a line was read, and these records:
 * `ready`, `busy`, `more <game>`, `end <game> <how>` and `retired`.
 *
 * The program shares the JVM, so nothing that comes back is trusted beyond being its output.
 */
export class Host {
  private readonly child: Child;
  private readonly chunks: AsyncIterator<string>;
  private unread = "";
  private isReady = false;
  private sent = 0;
  private finished = 0;

  /** A `single` host plays one game, and ends as plain `java` would. */
  constructor(
    private readonly setup: HostSetup,
    private readonly single: boolean,
    readonly dataFiles: readonly DataFile[] | undefined,
  ) {
    const { confinement, install, classes, entry, limits } = setup;
    this.child = spawnConfined(confinement, {
      command: install.command("Host", limits.memoryMegabytes),
      mounts: install.mounts,
      megabytes: limits.memoryMegabytes + JVM_MEGABYTES,
      dataFiles,
    });
    this.chunks = this.child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
    const program = [classes.map(({ name }) => name), ...classes.map(({ bytes }) => bytes), entry];
    this.child.stdin.write(encode([...program, limits.outputKilobytes * 1024, Number(single)]));
  }

  /** Only the last of the games may have a player. */
  send(games: readonly Game[], turnMillis: number): void {
    const values = games.flatMap((game) => {
      const afterInput = game.player ? ASK_FOR_MORE : whenDone(game);
      return [this.sent++, turnMillis, game.entropy ?? 0, game.args, afterInput, typed(game.input)];
    });
    this.child.stdin.write(encode(values));
  }

  /** The next game's transcript, or why this JVM cannot give it. */
  async receive(game: Game): Promise<Transcript | "retired" | "died"> {
    if (!this.isReady) await this.awaitStart();
    const number = this.finished++;
    const offered = [...game.input];
    let output = "";
    const finish = (ending: Ending): Transcript => {
      const turns = output.split(READ);
      if (turns.length <= offered.length + 1) return transcriptOf(game, offered, turns, ending);
      return transcriptOf(game, offered, turns.slice(0, 1), runaway("channel"));
    };
    for (;;) {
      const [text, record] = this.takeRecord() ?? (await this.awaitRecord());
      output += text;
      if (record === "flood" || this.isFlood(output)) return finish(runaway("output"));
      if (record === "busy") continue;
      if (record === "retired" && number > 0 && output === "") return "retired";
      if (record === "closed") return this.single ? finish(await this.howItEnded()) : "died";
      if (record.startsWith(`end ${number} `))
        return finish(this.endingFrom(record.replace(/^end \d+ /, "")));
      if (record !== `more ${number}` || !game.player) return finish(runaway("channel"));
      const lines = game.player(output.split(READ).map(tidy), offered);
      offered.push(...lines);
      this.child.stdin.write(encode([lines.length > 0 ? ASK_FOR_MORE : whenDone(game), typed(lines)]));
    }
  }

  close(): Promise<void> {
    return this.child.kill();
  }

  private async awaitStart(): Promise<void> {
    const [text, record] = await this.awaitRecord();
    this.isReady = record === "ready";
    if (this.isReady) return;
    await this.close();
    throw new Error(`The JVM did not start. ${text}${(await this.child.ended).stderr}`.slice(0, 400).trim());
  }

  private takeRecord(): [output: string, record: string] | undefined {
    const start = this.unread.indexOf(RECORD);
    const end = start < 0 ? -1 : this.unread.indexOf("\n", start);
    if (end < 0) return undefined;
    const taken: [string, string] = [
      this.unread.slice(0, start),
      this.unread.slice(start + RECORD.length, end),
    ];
    this.unread = this.unread.slice(end + 1);
    return taken;
  }

  private async awaitRecord(): Promise<[output: string, record: string]> {
    for (;;) {
      if (this.isFlood(this.unread)) return [this.unread, "flood"];
      const chunk = await this.chunks.next().catch(() => ({ done: true, value: "" }));
      if (chunk.done) return [this.unread, "closed"];
      this.unread += chunk.value;
      const taken = this.takeRecord();
      if (taken) return taken;
    }
  }

  /** The host enforces the output limit; this is for output that went around System.out. */
  private isFlood(text: string): boolean {
    return text.length > 2 * 1024 * this.setup.limits.outputKilobytes + 65_536;
  }

  private async howItEnded(): Promise<Ending> {
    const { status } = await this.child.ended;
    if (status === undefined) throw new Error("The JVM was killed from outside, perhaps for lack of memory.");
    return { kind: "exited" };
  }

  private endingFrom(how: string): Ending {
    if (how === "exited" || how === "waiting") return { kind: how };
    if (RUNAWAYS.includes(how)) return runaway(how as Runaway);
    try {
      const [error, frames] = JSON.parse(how.slice("crashed ".length)) as [
        string,
        [string, string, number][],
      ];
      const trace = frames.map(([owner, method, line]) => ({
        file: this.setup.classes.find(({ name }) => name === owner)?.path ?? "",
        line: Number(line),
        within: String(method),
      }));
      return { kind: "crashed", error: error.replace(/^java\.\w+\./, ""), trace };
    } catch {
      return runaway("channel");
    }
  }
}

function runaway(cause: Runaway): Ending {
  return { kind: "runaway", cause };
}

function whenDone({ closeInput }: Game): number {
  return closeInput ? CLOSE : STOP;
}

function typed(lines: readonly string[]): string {
  return lines.length === 0 ? "" : `${lines.join("\n")}\n`;
}
