import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { type Confinement, SCRATCH } from "../sandbox.js";
import { type Child, killQuietly, type Launch, spawnConfined } from "../spawn.js";
import { attempt, Task, withTree } from "./proc.js";

/**
 * Starts the program once for each request, and answers with its exit status. Arguments arrive
 * a line each and are never evaluated. The subshell ends the group if the grader is killed.
 */
const SCRIPT = `
pipes=$1; shift
(read -r _ <&3; kill -9 0) &
exec 3<&-
play() {
  while [ "$count" -gt 0 ]; do IFS= read -r word; set -- "$@" "$word"; count=$((count - 1)); done
  "$@" <"$pipes/in" >"$pipes/out" 2>"$pipes/err"
}
export PLAYGRADE_ENTROPY
echo ready
while read -r PLAYGRADE_ENTROPY count; do play "$@"; echo $?; done
`;

/** A shell that stays in the sandbox, because making a sandbox costs ten times as much as starting a program. */
export class Launcher {
  private constructor(
    private readonly child: Child,
    private readonly answers: AsyncIterator<string>,
    private readonly shell: Task,
    /** Its own processes; any other belongs to the program. */
    private readonly own: ReadonlySet<number>,
  ) {
    this.pristine = this.traces();
  }

  private readonly pristine: string;

  static async start(confinement: Confinement, pipes: string, launch: Launch): Promise<Launcher> {
    const command = ["/bin/sh", "-c", SCRIPT, "sh", pipes, ...launch.command] as const;
    const child = spawnConfined(confinement, { ...launch, command, lifeline: true });
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    const own = (await answers.next()).done
      ? []
      : withTree(child.pid, (tasks) => tasks.map(({ pid }) => pid));
    // The chain of processes ends with the shell and its subshell.
    const shell = own.at(-2);
    if (shell !== undefined) return new Launcher(child, answers, new Task(shell), new Set(own));
    await child.kill();
    throw new Error(`Programs cannot be started or watched here. ${(await child.ended).stderr}`.trim());
  }

  /** Resolves with the exit status. */
  async run(args: readonly string[], entropy: number): Promise<number> {
    this.child.stdin.write(`${[`${entropy} ${args.length}`, ...args].join("\n")}\n`);
    const answer = await Promise.race([this.answers.next(), this.child.ended]);
    return "value" in answer && !answer.done ? Number(answer.value) : Number.NaN;
  }

  /** The process that `run` started, once it exists. */
  programPid(): number | undefined {
    return this.shell.children().find((pid) => !this.own.has(pid));
  }

  /** Every thread of the program and of whatever it started. */
  withProgram<T>(use: (tasks: readonly Task[]) => T): T {
    return withTree(this.child.pid, (tasks) => use(tasks.filter(({ pid }) => !this.own.has(pid))));
  }

  /** False when a game left a file or a process behind, which the next game must not meet. */
  isPristine(): boolean {
    return this.traces() === this.pristine;
  }

  close(): Promise<void> {
    this.withProgram((tasks) => {
      for (const { pid } of tasks) killQuietly(pid);
    });
    this.shell.close();
    return this.child.kill();
  }

  private traces(): string {
    const list = (folder: string): string[] => attempt(() => readdirSync(folder)) ?? [];
    if (this.child.folder) return list(this.child.folder).join();
    // The sandbox's own /proc lists its processes, orphans included.
    const root = `/proc/${this.shell.pid}/root`;
    return [...list(root + SCRATCH), ...list(`${root}/proc`)].join();
  }
}
