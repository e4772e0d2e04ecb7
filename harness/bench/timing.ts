import { readFileSync } from "node:fs";

export async function seconds(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

export async function medianSeconds(runs: number, action: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) times.push(await seconds(action));
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

/** The most memory that a process held, in megabytes, by the kernel's own high-water mark. */
export async function peakMegabytes(process: Promise<unknown> & { pid?: number }): Promise<number> {
  let peak = 0;
  const timer = setInterval(() => {
    try {
      peak = Math.max(
        peak,
        Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${process.pid}/status`, "utf8"))?.[1] ?? 0) / 1024,
      );
    } catch {
      // It has just ended.
    }
  }, 50);
  await process.finally(() => clearInterval(timer));
  return peak;
}
