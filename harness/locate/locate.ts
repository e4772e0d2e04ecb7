import { describe, offsetOf } from "../edits/describe.js";
import { applied, type Edit, offsetBefore } from "../edits/edit.js";
import { stringsBehind } from "../edits/rewordings.js";
import { lineAt } from "../edits/syntax/parse.js";
import { BUILDS } from "../judge/rules.js";
import { failuresOf } from "../model/failures.js";
import type { DataFile } from "../model/program.js";
import type { SubmissionResult, Suspect } from "../model/results.js";
import type { SourceFile } from "../model/submission.js";
import type { Laboratory } from "./laboratory.js";
import { type Repair, Search } from "./search.js";
import { Study } from "./study.js";
import { Subject } from "./subject.js";

const MOST_SUSPECTS = 3;
/** The budget is a number of edits. This only stops a program that is slow in ways that steps do not count. */
const PATIENCE_MILLIS = 27_000;

/** Where a submission's faults may be, likeliest first. It gives none rather than a guess. */
export async function locate(
  laboratory: Laboratory,
  result: SubmissionResult,
  files?: readonly DataFile[],
): Promise<Suspect[]> {
  const { language, entry, sources, criteria } = result;
  const { exhibit, kind } = criteria.find(({ id }) => id === BUILDS.id)?.evidence ?? {};
  const [error] = exhibit?.kind === "source" ? exhibit.lines : [];
  if (
    error &&
    (kind === "does not compile" ||
      (exhibit?.kind === "source" && /^(Syntax|Indentation|Tab)Error/.test(exhibit.message)))
  )
    return [{ file: error.file, line: error.line, what: "the error that is reported there" }];
  if (!language || failuresOf(criteria).length === 0) return [];

  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MILLIS);
  const subject = await Subject.open(laboratory, { language, entry, sources, files }, stop.signal);
  try {
    const study = await Study.open(laboratory, subject).catch(() => undefined);
    if (!study || !agrees(study, result)) return [];
    const search = new Search(study);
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

function suspectsFrom(repairs: readonly Repair[], study: Study): Suspect[] {
  const { criteria } = study.laboratory;
  const { sources } = study.subject.specimen;
  const costOf = ({ edits, doubt }: Repair): number =>
    edits.reduce((sum, { cost }) => sum + cost, 10 * doubt);
  const ranked = repairs
    .map((repair) => ({ repair, suspects: suspectsFor(repair, sources, study) }))
    .sort(
      ({ repair: a, suspects: ours }, { repair: b, suspects: theirs }) =>
        a.left - b.left ||
        costOf(a) - costOf(b) ||
        JSON.stringify(ours).localeCompare(JSON.stringify(theirs), "en", { numeric: true }),
    );
  const best = ranked[0]?.repair;
  const rivals = ranked.filter(
    ({ repair }) =>
      repair.left === best?.left && repair.edits.length <= best.edits.length && repair.doubt <= best.doubt,
  );
  // A slip in the wording needs no search: the string is in the line that differs.
  const isSlip = (id: string): boolean => criteria.get(id)?.isWording === true && !best?.mended.includes(id);
  const strings = study.subject.codes
    .flatMap((code) => stringsBehind(code, study.comparisons(isSlip).flat()))
    .filter((edit) => study.reaching(edit).some(({ fails }) => fails))
    .map((edit) => ({ ...placeOf(edit, sources), what: edit.what }));
  const [first = [], ...others] = rivals.map(({ suspects }) => suspects);
  const all = [...first, ...strings, ...others.flat()];
  return all
    .filter(({ file, line }, n) => all.findIndex((other) => other.file === file && other.line === line) === n)
    .slice(0, Math.max(MOST_SUSPECTS, first.length));
}

function suspectsFor(
  { edits: [first, second], mended }: Repair,
  sources: readonly SourceFile[],
  { laboratory }: Study,
): Suspect[] {
  if (!first) return [];
  const hidden = mended.every((id) => laboratory.criteria.get(id)?.hidden) || undefined;
  const suspect = (edit: Edit, within: readonly SourceFile[], place = placeOf(edit, within)): Suspect => ({
    ...place,
    what: edit.what,
    change: describe(edit.spans, textOf(within, edit)),
    hidden,
  });
  if (!second) return [suspect(first, sources)];
  const edited = applied(sources, first);
  const offset = offsetOf(second, textOf(edited, second));
  const line = lineAt(
    textOf(sources, second),
    second.file === first.file ? offsetBefore(first, offset) : offset,
  );
  const pair = [suspect(first, sources), suspect(second, edited, { file: second.file, line })] as const;
  if (pair[0].line === line && first.file === second.file)
    return [{ ...pair[0], change: `${pair[0].change}, and then ${pair[1].change}` }];
  return first.cost <= second.cost ? [...pair] : pair.toReversed();
}

function placeOf(edit: Edit, sources: readonly SourceFile[]): Pick<Suspect, "file" | "line"> {
  const text = textOf(sources, edit);
  return { file: edit.file, line: lineAt(text, offsetOf(edit, text)) };
}

function textOf(sources: readonly SourceFile[], { file }: Edit): string {
  return sources.find(({ path }) => path === file)?.text ?? "";
}
