import { closeSync, constants, openSync, readSync, writeSync } from "node:fs";
import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { execa } from "execa";
import { attempt } from "./proc.js";

const buffer = Buffer.allocUnsafe(65_536);
const NAMES = ["in", "out", "err"] as const;

/**
 * The program's three streams, as named pipes. Unlike the sockets that Node would give it, these
 * can be opened as /dev/stdin, and can be emptied at the very moment that the program waits.
 */
export class Pipes {
  private input: number | undefined;
  private unsent = Buffer.alloc(0);
  private readonly outputs: Record<"out" | "err", number>;
  private readonly decoders = { out: new StringDecoder(), err: new StringDecoder() };

  private constructor(private readonly folder: string) {
    this.outputs = { out: this.open("out"), err: this.open("err") };
  }

  static async create(folder: string): Promise<Pipes> {
    await execa("mkfifo", ["-m", "666", ...NAMES], { cwd: folder, env: { PATH: "/usr/bin:/bin" } });
    return new Pipes(folder);
  }

  /** Throws away whatever the last game left. */
  reset(): void {
    this.input ??= this.open("in");
    this.unsent = Buffer.alloc(0);
    for (const file of [this.input, this.outputs.out, this.outputs.err]) {
      while (readNow(file) > 0);
    }
    for (const decoder of Object.values(this.decoders)) decoder.end();
  }

  /** Writes as much as fits; call it again with nothing until it returns true. */
  send(text = ""): boolean {
    if (text !== "") this.unsent = Buffer.from(text);
    const { input, unsent } = this;
    if (input === undefined || unsent.length === 0) return true;
    this.unsent = unsent.subarray(attempt(() => writeSync(input, unsent)) ?? 0);
    return this.unsent.length === 0;
  }

  /** False when it was closed already. */
  closeInput(): boolean {
    if (this.input === undefined) return false;
    closeSync(this.input);
    this.input = undefined;
    return true;
  }

  /** All that is in the pipe now: it holds no more than the buffer does. */
  take(name: "out" | "err"): string {
    return this.decoders[name].write(buffer.subarray(0, readNow(this.outputs[name])));
  }

  close(): void {
    this.closeInput();
    for (const file of Object.values(this.outputs)) closeSync(file);
  }

  /** Open at both ends, so that neither opening nor the program's exit ever blocks or ends it. */
  private open(name: (typeof NAMES)[number]): number {
    return openSync(join(this.folder, name), constants.O_RDWR | constants.O_NONBLOCK);
  }
}

function readNow(file: number): number {
  return attempt(() => readSync(file, buffer)) ?? 0;
}
