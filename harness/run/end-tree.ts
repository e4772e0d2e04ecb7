import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa, type Subprocess } from "execa";

/** A host that has played its one game ends by itself in this time, which is less than taskkill takes. */
const GRACE_MILLIS = 50;

/** Ends a process that leads a process group, and the rest of the group. */
export function endGroup(pid: number): void {
  try {
    if (pid > 0) process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Windows has no process groups, and finds a process's descendants only while that is still running. */
export async function endTreeOnWindows(
  subprocess: Pick<Subprocess, "pid" | "kill">,
  ended: Promise<unknown>,
): Promise<void> {
  if (await Promise.race([ended.then(() => true), setTimeout(GRACE_MILLIS, false)])) return;
  const taskkill = join(process.env.SystemRoot ?? "", "System32", "taskkill.exe");
  await execa(taskkill, ["/f", "/t", "/pid", String(subprocess.pid)], { reject: false });
  subprocess.kill("SIGKILL");
}
