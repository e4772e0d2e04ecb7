import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { importRules } from "../../assignments/module.js";
import { startWorker } from "../../grade/queue/consumer.js";
import { UsageError } from "../../model/errors.js";
import { confine } from "../../run/confine.js";
import { remark } from "../terminal.js";

interface WorkerFlags {
  readonly queue: string;
  readonly jobs?: number;
  readonly module?: string;
  readonly player?: readonly string[];
  readonly sandbox: boolean;
}

/** Runs until interrupted. A second interruption does not wait for the submissions in hand. */
export default async function worker({
  queue,
  jobs = availableParallelism(),
  sandbox,
  ...options
}: WorkerFlags): Promise<void> {
  const module = options.module && resolve(options.module);
  if (module) await importRules(module);
  const paths = (options.player ?? []).map((path) => resolve(path));
  const players = paths.map((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile())
      throw new UsageError(`There is no file at ${path}.`);
    return readFileSync(path, "utf8");
  });
  const confinement = await confine(sandbox ? "required" : "off", module ? [module, ...paths] : paths);
  const stop = await startWorker({ url: queue, jobs, confinement, module, players, log: remark });
  const interrupted = new AbortController();
  await Promise.race(
    ["SIGINT", "SIGTERM"].map((signal) => once(process, signal, { signal: interrupted.signal })),
  );
  interrupted.abort();
  remark("Finishing the submissions in hand. Interrupt again to leave them to another worker.");
  await stop();
}
