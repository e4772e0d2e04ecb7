import { join } from "node:path";
import { createInterface } from "node:readline";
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
/** Work that was given up may run for so long, since a new compiler takes about as long to warm up. */
const GRACE_MILLIS = 2000;

/** A confined JVM that stays warm between submissions. It sees one submission at a time and runs none. */
export class JavaCompiler {
  private server: Server | undefined;
  private readonly inTurn = pLimit(1);

  constructor(private readonly installation: Installation) {}

  /** A compiler that dies or stalls gets a second try; it is never reported as a compile error. */
  compile(request: CompileRequest, signal?: AbortSignal): Promise<JavacAnswer> {
    return this.inTurn(() => this.ask(request, signal).catch(() => this.ask(request, signal)));
  }

  async close(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    await server?.child.kill();
    if (server) removeFolder(server.folder);
  }

  private async ask(
    { flags, names, texts, library }: CompileRequest,
    signal?: AbortSignal,
  ): Promise<JavacAnswer> {
    signal?.throwIfAborted();
    const known = this.server?.library;
    if (known?.length !== library.length || known.some((each, n) => each !== library[n])) await this.close();
    this.server ??= this.start(library);
    const { child, answers } = this.server;
    child.stdin.write(encode([flags, names, texts]));
    const timer = setTimeout(() => child.kill(), PATIENCE_MILLIS);
    const watch = setInterval(() => signal?.aborted && child.kill(), GRACE_MILLIS);
    const answer = await Promise.race([answers.next(), child.ended]).finally(() => {
      clearTimeout(timer);
      clearInterval(watch);
    });
    if ("value" in answer && !answer.done) {
      const compilation = JSON.parse(answer.value);
      if (compilation.refusal)
        throw new Error(`javac refuses the assignment's flags: ${compilation.refusal}`);
      return compilation;
    }
    await this.close();
    throw new Error(`The Java compiler gave no answer. ${(await child.ended).stderr.slice(0, 300)}`.trim());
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
    return { child, answers: createInterface(child.stdout)[Symbol.asyncIterator](), library, folder };
  }
}
