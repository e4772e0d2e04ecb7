import { languagesIn } from "../../languages/index.js";
import { awaitsLocating, type Results, type SubmissionResult } from "../../model/results.js";
import type { CheckTicket, Line, Standing } from "./line.js";
import { senderOf } from "./sender.js";
import type { ServedAssignment } from "./served-assignment.js";
import type { Upload } from "./uploads.js";

export interface CheckRequest extends Upload {
  readonly assignment: ServedAssignment;
  readonly pass: string | undefined;
  /** Aborted when the student goes away. */
  readonly signal: AbortSignal;
}

/** It belongs to one connection, and nothing else refers to it, so there is no way to ask for another student's. */
export interface Check {
  readonly results: Promise<Results>;
  standing(): Standing | undefined;
}

/** Puts an upload in line. */
export function startCheck(line: Line, request: CheckRequest): Check {
  const { assignment, identity, contents, wantsLine, pass, signal } = request;
  const { sources = [], files = undefined } = contents.kind === "files" ? contents : {};
  const languages = languagesIn(sources).join();
  const { tally } = assignment;
  const ticket: CheckTicket = {
    sender: senderOf(pass, sources),
    bytes: JSON.stringify(contents).length,
    signal,
    wantsLine,
    usualSeconds: () => tally.usualSeconds(languages),
  };

  async function work(stop: AbortSignal, isSlow: boolean): Promise<Results> {
    const { edition } = assignment;
    const start = performance.now();
    const results = await edition.check({ identity, load: async () => contents }, stop, isSlow);
    const result = results.submissions[0] as SubmissionResult;
    tally.time(languages, result, (performance.now() - start) / 1000);
    if (!wantsLine || !awaitsLocating(result)) return results;
    return { ...results, submissions: [await edition.locate(result, files, stop)] };
  }

  async function answer(): Promise<Results> {
    await assignment.refresh();
    // Files that cannot be read need no turn.
    const results = await (contents.kind === "files" ? line.run(ticket, work) : work(signal, false));
    // The page sends a program again to ask for its line, and it has been counted once.
    if (!wantsLine || pass === undefined) tally.count(results.submissions[0] as SubmissionResult);
    return results;
  }

  return { results: answer(), standing: () => line.standingOf(ticket) };
}
