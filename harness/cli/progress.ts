import { remark } from "./terminal.js";

export interface Progress {
  advance(): void;
  stop(): void;
}

const LINES_IN_A_LOG = 10;

/** A bar on a terminal; in a log, a line for every tenth of a large class. */
export async function startProgress(total: number): Promise<Progress> {
  if (process.stderr.isTTY) {
    const { SingleBar } = await import("cli-progress");
    const format = "{bar} {value}/{total}  about {eta_formatted} left";
    const bar = new SingleBar({
      format,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      clearOnComplete: true,
      linewrap: true,
    });
    bar.start(total, 0);
    return { advance: () => bar.increment(), stop: () => bar.stop() };
  }
  const every = Math.max(LINES_IN_A_LOG, Math.ceil(total / LINES_IN_A_LOG));
  let done = 0;
  return {
    advance() {
      if (++done % every === 0) remark(`${done}/${total}`);
    },
    stop() {},
  };
}
