import type { Results, SubmissionResult } from "../../model/results.js";
import {
  attentionGroups,
  commonCause,
  describeClass,
  distributionOf,
  faultGroups,
  type Group,
  gradedIn,
  HEADINGS,
  heldGroups,
  lossesOf,
  passRatesOf,
  totalsOf,
} from "../class-figures.js";
import { hasFullMarks } from "../findings.js";
import { describeScore, nameAndId, someOf } from "../wording.js";
import {
  type Colors,
  clip,
  colorsFor,
  hang,
  pad,
  paragraph,
  section,
  spaced,
  toText,
  WIDTH,
  widest,
  wrap,
} from "./layout.js";

/** A larger class gets an overview in place of a row for everyone. */
const LARGEST_TABLE = 60;
const LONGEST_LIST = 10;
const ROOM = WIDTH - 2;
const BAR = 40;

/** The class at a glance. What needs the instructor comes last, where a terminal leaves it in view. */
export function renderSummary(results: Results, options: { readonly color: boolean }): string {
  const colors = colorsFor(options.color);
  const warn = (heading: string): string => colors.bold(colors.yellow(heading));
  const strays = (results.strays ?? []).map(({ path, reason }) =>
    paragraph("- ", `${path}: ${reason}`, ROOM),
  );
  const totals = totalsOf(results).map(([label, value]) => `${label} ${value}`);
  return toText(
    spaced([
      wrap(commonCause(results) ?? "", WIDTH)
        .filter(Boolean)
        .map(warn),
      results.submissions.length > LARGEST_TABLE
        ? drawOverview(results, colors)
        : drawTable(results.submissions, colors),
      section(warn(HEADINGS.held), firstFew(heldGroups(results).map(drawGroup))),
      section(warn(HEADINGS.attention), firstFew(attentionGroups(results).map(drawGroup))),
      section(warn(HEADINGS.strays), firstFew(strays)),
      [...wrap(describeClass(results), WIDTH).map(colors.bold), `  ${totals.join(", ")}`],
    ]),
  );
}

function drawTable(submissions: readonly SubmissionResult[], colors: Colors): string[] {
  if (submissions.length === 0) return [];
  const nameOf = (result: SubmissionResult): string => clip(nameAndId(result), 32);
  const nameWidth = widest(["Submission", ...submissions.map(nameOf)]);
  const scoreWidth = widest(["Score", ...submissions.map(describeScore)]);
  const margin = nameWidth + scoreWidth + 4;
  const rows = submissions.flatMap((result) => {
    const tint = result.status === "held" ? colors.yellow : hasFullMarks(result) ? colors.green : String;
    const start = `${pad(nameOf(result), nameWidth)}  ${tint(describeScore(result).padStart(scoreWidth))}`;
    const lines = fill(lossesOf(result), ROOM - margin);
    return lines.length === 0 ? [start] : hang(`${start}  `, lines, margin);
  });
  return [colors.bold(`${pad("Submission", nameWidth)}  ${"Score".padStart(scoreWidth)}  Lost`), ...rows];
}

function drawOverview(results: Results, colors: Colors): string[] {
  const bands = distributionOf(results).reverse();
  const tallest = Math.max(1, ...bands.map(({ members }) => members.length));
  const rates = passRatesOf(results).map((rate) => ({ ...rate, id: clip(rate.id, 24) }));
  const idWidth = widest(rates.map(({ id }) => id));
  const faults = faultGroups(results).map(({ label, members }) =>
    paragraph(`${String(members.length).padStart(5)}  `, label, ROOM),
  );
  const lowest = gradedIn(results)
    .filter((result) => !hasFullMarks(result))
    .sort((a, b) => a.score - b.score)
    .slice(0, LONGEST_LIST);
  return spaced([
    section(
      colors.bold(HEADINGS.distribution),
      bands.map(({ label, members }) =>
        drawBar(`${label.padStart(6)} ${String(members.length).padStart(5)}`, members.length / tallest),
      ),
    ),
    section(
      colors.bold(HEADINGS.passRates),
      rates.map(({ id, percent }) =>
        drawBar(`${pad(id, idWidth)} ${String(percent).padStart(4)}%`, percent / 100),
      ),
    ),
    section(colors.bold(HEADINGS.faults), firstFew(faults)),
    section(
      colors.bold("Lowest scores (grades.csv and report.html list everyone)"),
      drawTable(lowest, colors),
    ),
  ]);
}

function drawBar(label: string, share: number): string {
  return `${label}  ${"#".repeat(Math.ceil(BAR * share))}`.trimEnd();
}

function drawGroup({ label, members }: Group): string[] {
  return [
    ...paragraph("- ", someOf(members.map(nameAndId), LONGEST_LIST), ROOM),
    ...paragraph("    ", label, ROOM),
  ];
}

function firstFew(entries: readonly (readonly string[])[]): string[] {
  const rest = entries.length - LONGEST_LIST;
  return [
    ...entries.slice(0, LONGEST_LIST).flat(),
    ...(rest > 0 ? [`and ${rest} more: see report.html`] : []),
  ];
}

/** A list with commas, broken between its items only. */
function fill(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items.map((text) => clip(text, width - 1))) {
    const last = lines.pop();
    if (last === undefined) lines.push(item);
    else if (widest([`${last}, ${item},`]) <= width) lines.push(`${last}, ${item}`);
    else lines.push(`${last},`, item);
  }
  return lines;
}
