import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { UsageError } from "../../model/errors.js";
import { describeUsage } from "../../report/usage.js";
import { confine } from "../../run/confine.js";
import { Catalogue } from "../../web/serve/catalogue.js";
import { Door } from "../../web/serve/door.js";
import { Line } from "../../web/serve/line.js";
import { serveClass } from "../../web/serve/server.js";
import { interruption } from "../interruption.js";
import { printLines, remark } from "../terminal.js";

interface ServeOptions {
  readonly port?: number;
  readonly host?: string;
  readonly code?: string;
  readonly jobs?: number;
  readonly queue?: string;
  readonly play: boolean;
}

/** Checks in the queue at once. The rest wait here, where they are served fairly. */
const QUEUED_AT_ONCE = 12;

/** Runs until interrupted. */
export default async function serve(assignments: string[], options: ServeOptions): Promise<never> {
  const { port = 0, host, queue, play, jobs = queue ? QUEUED_AT_ONCE : availableParallelism() + 1 } = options;
  // To the system, an empty one means every address.
  if (host?.trim() === "") throw new UsageError("--host is empty. Give an address, or leave it out.");
  const door = new Door(options.code);
  // Left to itself, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const catalogue = await Catalogue.open(assignments, await confine("required"), {
    jobs,
    queue,
    play,
    log: remark,
  });
  const { address, usageAddress } = await serveClass(
    { catalogue, door, line: new Line(jobs), log: remark },
    port,
    host,
  );
  const stopped = interruption();
  printLines(`Address:     ${address}`, `Class code:  ${door.code}`, `For you:     ${usageAddress}`);
  remark(
    `Serving ${catalogue.assignments.map(({ name }) => name).join(", ")}. Give students the address and the class code.`,
    "The last line is your own page, with the commonest faults. Keep it to yourself.",
    host === undefined
      ? "Only this machine can reach the address. For others, put an HTTPS proxy before it, or add --host 0.0.0.0."
      : "This is plain HTTP. Outside a network that you trust, put an HTTPS proxy before it.",
    "Press Ctrl-C to stop.",
  );
  await stopped;
  for (const { name, tally } of catalogue.assignments) printLines(...describeUsage(name, tally.usage));
  process.exit(0);
}
