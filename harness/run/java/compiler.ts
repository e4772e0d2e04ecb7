import { createInterface } from "node:readline";
import pLimit from "p-limit";
import type { Confinement } from "../sandbox.js";
import { type Child, spawnConfined } from "../spawn.js";
import { javaInstall } from "./install.js";
import { encode } from "./wire.js";

/** Compiler.java's answer. `source` is an index into the sources sent, or -1. */
export interface Compilation {
  readonly compiled: boolean;
  readonly errors: readonly { readonly source: number; readonly offset: number; readonly message: string }[];
  readonly classes: readonly { readonly name: string; readonly source: number; readonly bytes: string }[];
}

const HEAP_MEGABYTES = 512;
const PATIENCE_MILLIS = 120_000;

/** A confined JVM that stays warm between submissions. It sees one submission at a time and runs none. */
export class JavaCompiler {
  private server: { child: Child; answers: AsyncIterator<string> } | undefined;
  private readonly inTurn = pLimit(1);

  constructor(private readonly confinement: Confinement) {}

  /** A compiler that dies or stalls gets a second try; it is never reported as a compile error. */
  compile(names: readonly string[], texts: readonly string[]): Promise<Compilation> {
    return this.inTurn(() => this.ask(names, texts).catch(() => this.ask(names, texts)));
  }

  async close(): Promise<void> {
    const child = this.server?.child;
    this.server = undefined;
    await child?.kill();
  }

  private async ask(names: readonly string[], texts: readonly string[]): Promise<Compilation> {
    const { command, mounts } = await javaInstall();
    if (!this.server) {
      const launch = { command: command("Compiler", HEAP_MEGABYTES), mounts, megabytes: 2 * HEAP_MEGABYTES };
      const child = spawnConfined(this.confinement, launch);
      this.server = { child, answers: createInterface(child.stdout)[Symbol.asyncIterator]() };
    }
    const { child, answers } = this.server;
    child.stdin.write(encode([names, texts]));
    const timer = setTimeout(() => child.kill(), PATIENCE_MILLIS);
    const answer = await Promise.race([answers.next(), child.ended]).finally(() => clearTimeout(timer));
    if ("value" in answer && !answer.done) return JSON.parse(answer.value);
    await this.close();
    throw new Error(`The Java compiler gave no answer. ${(await child.ended).stderr.slice(0, 300)}`.trim());
  }
}
