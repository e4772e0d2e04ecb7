import { PATIENCE_MILLIS } from "../edits/switches/budget.js";
import { EditableProgram } from "../edits/switches/editable-program.js";
import { BUILDS } from "../judge/rules.js";
import { languageWithId } from "../languages/index.js";
import { failuresOf } from "../model/failures.js";
import type { DataFile } from "../model/program.js";
import type { SubmissionResult, Suspect } from "../model/results.js";
import type { Laboratory } from "./laboratory.js";
import { RepairSearch } from "./search.js";
import { Study } from "./study.js";
import { suspectsFrom } from "./suspects.js";

/** Where a submission's faults may be, likeliest first. It gives none rather than a guess. */
export async function locate(
  laboratory: Laboratory,
  result: SubmissionResult,
  files?: readonly DataFile[],
  signal?: AbortSignal,
): Promise<Suspect[]> {
  const { language, entry, sources, criteria } = result;
  const error = syntaxErrorIn(result);
  if (error) return [error];
  if (!language || failuresOf(criteria).length === 0) return [];

  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MILLIS);
  signal?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
  try {
    signal?.throwIfAborted();
    const subject = await EditableProgram.open(laboratory, { language, entry, sources, files }, stop.signal);
    const study = await Study.open(laboratory, subject).catch(() => undefined);
    if (!study || !agrees(study, result)) return [];
    const search = new RepairSearch(study);
    await search.run().catch((failure: unknown) => {
      if (!stop.signal.aborted) throw failure;
    });
    return suspectsFrom(search.repairs, study);
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

/** With its switches in and all of them off, it passes what it passed in grading. Else the edits are tried on another program. */
function agrees({ baseline, laboratory }: Study, { criteria }: SubmissionResult): boolean {
  const passed = new Set(criteria.flatMap(({ id, status }) => (status === "pass" ? id : [])));
  return [...laboratory.criteria].every(
    ([id, criterion]) => !passed.has(criterion.id) || baseline.passed.has(id),
  );
}

function syntaxErrorIn({ criteria, language, command }: SubmissionResult): Suspect | undefined {
  const { exhibit } = criteria.find(({ id }) => id === BUILDS.id)?.evidence ?? {};
  if (exhibit?.kind !== "source" || !language) return undefined;
  // Only a program that was built has a command.
  if (command && !languageWithId(language).syntax.script?.syntaxError.test(exhibit.message)) return undefined;
  const [first] = exhibit.lines;
  return first && { file: first.file, line: first.line, what: "the error that is reported there" };
}
