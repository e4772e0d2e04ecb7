import { describe, offsetOf } from "../edits/describe.js";
import { type Edit, offsetBefore, spliced } from "../edits/edit.js";
import { stringsBehind } from "../edits/rewordings.js";
import { lineAt } from "../edits/syntax/parse.js";
import type { Suspect } from "../model/results.js";
import type { Repair } from "./search.js";
import type { Study } from "./study.js";

const MOST_SUSPECTS = 3;
/** An edit that gets a tenth of the varied inputs wrong counts as one step less likely. */
const COST_OF_DOUBT = 10;

/** The lines of the best repair, then the strings behind slips that it leaves, then the lines of repairs that are as good. */
export function suspectsFrom(repairs: readonly Repair[], study: Study): Suspect[] {
  const ranked = repairs
    .map((repair) => ({ ...repair, suspects: suspectsFor(repair, study) }))
    .sort(
      (a, b) =>
        a.left - b.left ||
        costOf(a) - costOf(b) ||
        JSON.stringify(a.suspects).localeCompare(JSON.stringify(b.suspects), "en", { numeric: true }),
    );
  const [best, ...others] = ranked;
  const rivals = others.filter(
    ({ left, edits, doubt }) =>
      left === best?.left && edits.length <= best.edits.length && doubt <= best.doubt,
  );
  return [
    ...(best?.suspects ?? []),
    ...wrongStrings(study, best),
    ...rivals.flatMap(({ suspects }) => suspects),
  ]
    .filter(
      ({ file, line }, n, all) => all.findIndex((other) => other.file === file && other.line === line) === n,
    )
    .slice(0, MOST_SUSPECTS);
}

function costOf({ edits, doubt }: Repair): number {
  return edits.reduce((sum, { cost }) => sum + cost, COST_OF_DOUBT * doubt);
}

/** A slip in the wording needs no search: the string is in the line that differs. */
function wrongStrings(study: Study, repair: Repair | undefined): Suspect[] {
  const { laboratory, subject } = study;
  const rows = study
    .comparisons((id) => laboratory.criteria.get(id)?.isWording === true && !repair?.mended.includes(id))
    .flat();
  return subject.codes
    .flatMap((code) => stringsBehind(code, rows))
    .filter((edit) => study.reaching(edit).some(({ fails }) => fails))
    .map((edit) => ({ ...subject.placeOf(edit), what: edit.what }));
}

function suspectsFor({ edits, mended }: Repair, { laboratory, subject }: Study): Suspect[] {
  const [first, second] = edits as [Edit, Edit?];
  const hidden = mended.every((id) => laboratory.criteria.get(id)?.hidden) || undefined;
  const one = {
    ...subject.placeOf(first),
    what: first.what,
    change: describe(first.spans, subject.textOf(first.file)),
    hidden,
  };
  if (!second) return [one];

  // The second edit was made to the program as the first left it.
  const { file, what, spans } = second;
  const earlier = { ...first, spans: file === first.file ? first.spans : [] };
  const text = spliced(subject.textOf(file), earlier.spans);
  const line = lineAt(subject.textOf(file), offsetBefore(earlier, offsetOf(second, text)));
  const other = { file, line, what, change: describe(spans, text), hidden };
  if (one.file === file && one.line === line)
    return [{ ...one, change: `${one.change}, and then ${other.change}` }];
  return first.cost <= second.cost ? [one, other] : [other, one];
}
