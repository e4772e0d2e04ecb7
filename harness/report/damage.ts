import type { Entry, Log } from "../model/marking.js";
import type { Results } from "../model/results.js";
import { plural } from "../model/wording.js";
import { describeEntry, describeOwner } from "./entries.js";
import { labelFinder } from "./names.js";
import { commandText } from "./shell.js";

const MOST_LISTED = 20;

/** One thing that is amiss with adjustments.yaml, and the entries that it is about. */
export interface Damage {
  readonly what: string;
  readonly entries: readonly string[];
}

export function damageIn({ missing, waiting, mistake }: Log, results: Results | undefined): Damage[] {
  if (missing.length === 0 && mistake === undefined) return [];
  const nameOf = labelFinder(results ?? { submissions: [] });
  const count = ({ length }: readonly Entry[]): string => plural(length, "entry", "entries");
  const listed = (what: string, entries: readonly Entry[]): Damage[] => {
    const lines = entries
      .slice(0, MOST_LISTED)
      .map((each) => `${describeOwner(each, nameOf)}: ${describeEntry(each)}`);
    const rest = entries.length > MOST_LISTED ? [`and ${entries.length - MOST_LISTED} more`] : [];
    return entries.length > 0 ? [{ what, entries: [...lines, ...rest] }] : [];
  };
  return [
    ...(mistake === undefined ? [] : [{ what: mistake, entries: [] }]),
    ...listed(
      `adjustments.yaml is missing ${count(missing)} that it had. Nothing is lost, and they still count:`,
      missing,
    ),
    ...listed(
      `It has ${count(waiting)} that it did not have, which will count once you have decided. If that is only your correction of the missing, go on without those, or both will count:`,
      waiting,
    ),
  ];
}

/** The same for a terminal, with the commands that mend it. */
export function describeDamage(log: Log, folder: string, results: Results | undefined): string[] {
  const lines = damageIn(log, results).flatMap(({ what, entries }) => [
    what,
    ...entries.map((line) => `  ${line}`),
  ]);
  const restore = (...options: string[]): string => commandText(["playgrade", "restore", folder, ...options]);
  if (log.mistake !== undefined)
    return [...lines, `Mend the file, or go back to the marks as they were: ${restore()}`];
  return lines.length > 0
    ? [...lines, `To put them back: ${restore()}`, `To go on without them: ${restore("--discard")}`]
    : [];
}
