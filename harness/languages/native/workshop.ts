import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { DataFile } from "../../model/program.js";
import type { SourceFile } from "../../model/submission.js";
import { type Confinement, isSandboxed, type Mount } from "../../run/sandbox.js";
import { createFolder, makeReadable, removeFolder } from "../../run/scratch.js";
import { spawnConfined } from "../../run/spawn.js";
import type { Toolchain } from "../toolchain.js";
import { inGnuWords } from "./linker.js";

const COMPILER_MEGABYTES = 1536;
const COMPILER_MILLIS = 120_000;

/** A folder in which one submission is compiled. Paths in and out are relative to its sources. */
export class Workshop {
  /** Where a confined process sees the folder. */
  private readonly root: string;
  private readonly folder: string;

  constructor(
    private readonly confinement: Confinement,
    private readonly toolchain: Toolchain,
    readonly host: string,
    sources: readonly SourceFile[],
    files: readonly DataFile[],
  ) {
    this.folder = createFolder(confinement.scratchRoot, [
      ...files
        .filter(({ path }) => !path.endsWith("/"))
        .map(({ path, base64 }) => [`source/${path}`, Buffer.from(base64, "base64")] as const),
      ...sources.map(({ path, text }) => [`source/${path}`, text] as const),
    ]);
    this.root = isSandboxed(confinement) ? "/submission" : this.folder;
    mkdirSync(join(this.folder, "build"));
    chmodSync(join(this.folder, "build"), 0o777);
  }

  /** What a confined process needs in order to load what was built. The source stays out of its sight. */
  get mounts(): Mount[] {
    return [...this.toolchain.mounts, { source: this.host }, this.output];
  }

  private get output(): Mount {
    return { source: join(this.folder, "build"), target: `${this.root}/build` };
  }

  source(path: string): string {
    return posix.join(this.root, "source", path);
  }

  built(name: string): string {
    return `${this.root}/build/${name}`;
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, "build", name));
  }

  /** Adds a header under `extraHeaders`. Its name must stay inside that folder. */
  addHeader(name: string, text: string): void {
    const path = join(this.folder, "headers", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    makeReadable(join(this.folder, "headers"));
  }

  get extraHeaders(): string {
    return `${this.root}/headers`;
  }

  /** Runs the compiler. Rejects when it fails for a reason that is not the program's. */
  async compile(
    args: readonly string[],
    signal?: AbortSignal,
  ): Promise<{ compiled: boolean; messages: string }> {
    const folders = [
      { source: this.folder, target: this.root },
      { ...this.output, writable: true },
    ];
    const child = spawnConfined(this.confinement, {
      command: [this.toolchain.executable, ...args],
      mounts: [...this.toolchain.mounts, { source: this.host }, ...folders],
      megabytes: COMPILER_MEGABYTES,
    });
    child.stdin.end();
    child.stdout.resume();
    const stop = (): void => void child.kill();
    const timer = setTimeout(stop, COMPILER_MILLIS);
    signal?.addEventListener("abort", stop);
    const { status, stderr } = await child.ended;
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    await child.kill();
    const isOwnFault =
      !/error|undefined reference/.test(stderr) ||
      /No space left|terminated program|cannot execute|internal compiler error|out of memory allocating|unrecognized command.line/.test(
        stderr,
      );
    if (status === undefined || (status !== 0 && isOwnFault))
      throw new Error(`The compiler did not finish. ${stderr.slice(0, 300)}`.trim());
    const messages = inGnuWords(stderr)
      .replaceAll(`${this.root}/source/`, "")
      .replaceAll(`${this.root}/`, "")
      .replace(/\S*\/cc\w{6}\.o:? ?/g, "");
    return { compiled: status === 0, messages: messages.trim() };
  }

  remove(): void {
    removeFolder(this.folder);
  }
}
