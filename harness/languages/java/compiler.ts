import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as wait } from "node:timers/promises";
import pLimit from "p-limit";
import { encode } from "../../run/host/wire.js";
import { isSandboxed } from "../../run/sandbox.js";
import { createFolder, removeFolder } from "../../run/scratch.js";
import { type Child, fromWorkingFolder, spawnConfined } from "../../run/spawn.js";
import type { Installation } from "../build.js";
import { javaCommand } from "./jvm.js";
import type { JavaClass } from "./redirects.js";

/** `source` is an index into the sources sent, or -1. */
export interface CompileError {
  readonly source: number;
  readonly offset: number;
  /** javac's own name for the kind of error. */
  readonly code: string;
  readonly message: string;
}

/** Compiler.java's answer. */
export interface JavacAnswer {
  readonly compiled: boolean;
  readonly errors: readonly CompileError[];
  readonly classes: readonly { readonly name: string; readonly source: number; readonly bytes: string }[];
}

export interface CompileRequest {
  readonly flags: readonly string[];
  readonly names: readonly string[];
  readonly texts: readonly string[];
  readonly library: readonly JavaClass[];
}

interface Server {
  readonly child: Child;
  readonly answers: AsyncIterator<string>;
  readonly library: readonly JavaClass[];
  readonly folder: string;
}

const HEAP_MEGABYTES = 512;
const PATIENCE_MILLIS = 120_000;
/** A warm compiler needs a small part of this. A new one needs about as long to warm up. */
const SLOW_MILLIS = 2000;

/** A confined JVM that stays warm between submissions. It sees one submission at a time and runs none. */
export class JavaCompiler {
  private idle: Server | undefined;
  private readonly servers = new Set<Server>();
  private readonly inTurn = pLimit(1);

  constructor(private readonly installation: Installation) {}

  /**
   * A compiler that dies or stalls gets a second try; it is never reported as a compile error.
   * Source that is slow to compile keeps its compiler, and those who wait get another.
   */
  compile(request: CompileRequest, signal?: AbortSignal): Promise<JavacAnswer> {
    return new Promise((resolve) => {
      void this.inTurn(() => {
        const patience = wait(this.idle ? SLOW_MILLIS : 5 * SLOW_MILLIS, undefined, { ref: false });
        const answer = this.ask(request, signal).catch(() => this.ask(request, signal));
        resolve(answer);
        return Promise.race([answer.catch(() => {}), patience]);
      });
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.servers].map((server) => this.end(server)));
  }

  private async ask(
    { flags, names, texts, library }: CompileRequest,
    signal?: AbortSignal,
  ): Promise<JavacAnswer> {
    signal?.throwIfAborted();
    const { idle } = this;
    this.idle = undefined;
    const fits =
      idle?.library.length === library.length && idle.library.every((each, n) => each === library[n]);
    if (idle && !fits) await this.end(idle);
    const server = idle && fits ? idle : this.start(library);
    this.servers.add(server);
    const { child, answers } = server;
    child.stdin.write(encode([flags, names, texts]));
    const timer = setTimeout(() => child.kill(), PATIENCE_MILLIS);
    const watch = setInterval(() => signal?.aborted && child.kill(), SLOW_MILLIS);
    const answer = await answers.next().finally(() => {
      clearTimeout(timer);
      clearInterval(watch);
    });
    if (!answer.done && !this.idle) this.idle = server;
    else await this.end(server);
    if (answer.done)
      throw new Error(`The Java compiler gave no answer. ${(await child.ended).stderr.slice(0, 300)}`.trim());
    const compilation = JSON.parse(answer.value);
    if (compilation.refusal) throw new Error(`javac refuses the assignment's flags: ${compilation.refusal}`);
    return compilation;
  }

  private async end(server: Server): Promise<void> {
    if (this.idle === server) this.idle = undefined;
    this.servers.delete(server);
    await server.child.kill();
    removeFolder(server.folder);
  }

  private start(library: readonly JavaClass[]): Server {
    const { confinement, toolchain, host } = this.installation;
    const classes = library.map(
      ({ name, bytes }) => [`${name.replace(/[./\\]/g, "/")}.class`, bytes] as const,
    );
    const folder = createFolder(confinement.scratchRoot, classes);
    const target = isSandboxed(confinement) ? "/library" : fromWorkingFolder(confinement, folder);
    const home = fromWorkingFolder(confinement, host);
    const child = spawnConfined(confinement, {
      command: [...javaCommand(toolchain, home, "Compiler", HEAP_MEGABYTES), target, join(home, "host.jar")],
      mounts: [...toolchain.mounts, { source: host }, { source: folder, target }],
      megabytes: 2 * HEAP_MEGABYTES,
      environment: toolchain.environment,
    });
    const lines = createInterface(child.stdout);
    void child.ended.then(() => lines.close());
    return { child, answers: lines[Symbol.asyncIterator](), library, folder };
  }
}
