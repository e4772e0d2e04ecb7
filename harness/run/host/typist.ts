import type { Child } from "../spawn.js";
import { usageOf } from "./proc.js";
import { READ, type Report } from "./report.js";

/** The program wants a line when it has been seen asleep this many times in a row, a millisecond apart. */
const LOOKS = 3;
export const CANNOT_WATCH =
  "The program uses the terminal in a way that can be followed only on Linux, with /proc.";

/** Types one game into the real standard input, for a program that gets around its host. */
export class Typist {
  private typed = 0;
  private looks = 0;
  private hasEndedInput = false;

  constructor(
    private readonly child: Child,
    private readonly report: Report,
  ) {}

  noteOutput(): void {
    this.looks = 0;
  }

  /** Looks at the program, and types if it is asleep. `waiting` means that it wants a line that the game does not have. */
  attend(): "typed" | "waiting" | undefined {
    if (!this.isAsleep() || this.hasEndedInput) return undefined;
    const { child, report } = this;
    const { game, offered } = report;
    if (this.typed === offered.length) offered.push(...(game.player?.(report.turns, offered) ?? []));
    if (this.typed < offered.length) {
      child.stdin.write(this.bytesOf(this.typed++));
      report.print(READ);
    } else if (game.closeInput) {
      child.stdin.end();
      this.hasEndedInput = true;
    } else return "waiting";
    this.looks = 0;
    return "typed";
  }

  private isAsleep(): boolean {
    const usage = usageOf(this.child.pid);
    if (!usage) throw new Error(CANNOT_WATCH);
    this.looks = usage.isRunning ? 0 : this.looks + 1;
    return this.looks >= LOOKS;
  }

  private bytesOf(line: number): Buffer {
    const { game, offered } = this.report;
    if (game.inputBytes === undefined) return Buffer.from(`${offered[line]}\n`);
    return Buffer.from(atob(game.inputBytes).split(/(?<=\n)/)[line] ?? "", "latin1");
  }
}
