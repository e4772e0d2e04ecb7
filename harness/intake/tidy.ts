import { groupBy } from "../model/group-by.js";
import type { Contents } from "../model/submission.js";
import { compareText, listSome } from "./collections.js";
import { settleCopies } from "./copies.js";
import type { ListedEntry } from "./entry.js";
import { Haul } from "./gather.js";
import { type IntakeLimits, LIMITS, Refusal } from "./limits.js";
import { ASIDE, type Aside, isOtherArchive } from "./roles.js";

/** What a student handed in, as the builder wants it. `check` and `grade` both come through here. */
export async function tidy(
  entries: readonly ListedEntry[],
  limits: IntakeLimits = LIMITS,
): Promise<Contents> {
  try {
    return await arrange(await new Haul(limits).gather(entries));
  } catch (error) {
    if (error instanceof Refusal) return { kind: "refused", reason: error.message };
    throw error;
  }
}

async function arrange(haul: Haul): Promise<Contents> {
  const { sources, notes } = await settleCopies(haul.sources);
  const sealed = haul.others.filter(isOtherArchive);
  if (sources.length === 0 && sealed.length > 0) {
    throw new Refusal(`Only zip archives can be opened. Unpack ${listSome(sealed)}, or make it a zip.`);
  }
  const start = sharedFolder([
    ...[...sources, ...haul.data].map(({ path }) => path.replace(/\/$/, "")),
    ...haul.others,
  ]).length;
  return {
    kind: "files",
    sources: sources
      .map(({ path, text, base64 }) => ({ path: path.slice(start), text, ...(base64 && { base64 }) }))
      .sort((a, b) => compareText(a.path, b.path)),
    ...(haul.data.length > 0 && {
      files: haul.data.map((file) => ({ ...file, path: file.path.slice(start) })),
    }),
    others: [...new Set(haul.others.map((path) => path.slice(start)))].sort(),
    notes: [...describe(haul), ...notes],
  };
}

function describe({ sources, others, zips, aside }: Haul): string[] {
  const note = (lead: string, paths: readonly string[]) =>
    paths.length > 0 ? [`${lead}: ${listSome(paths)}.`] : [];
  const converted = (lossy: boolean) =>
    sources
      .filter(({ converted, text }) => converted && text.includes("\uFFFD") === lossy)
      .map(({ path }) => path);
  const asideByReason = groupBy(aside.keys(), (path) => ASIDE[aside.get(path) as Aside]);
  return [
    ...note("Unpacked", zips),
    ...[...asideByReason].flatMap(([reason, paths]) => note(`Passed over ${reason}`, paths)),
    ...note("Left unopened, since only zip archives can be opened", others.filter(isOtherArchive)),
    ...note("Converted from Windows line ends, a byte order mark or UTF-16", converted(false)),
    ...note("Not saved as UTF-8, so some characters were replaced", converted(true)),
    ...note("Handed in, but not source code", sources.length === 0 ? others : []),
  ];
}

/** The folders and zips that wrap every one of the paths, with a final slash. */
function sharedFolder([first = "", ...rest]: readonly string[]): string {
  let shared = "";
  for (const name of first.split("/").slice(0, -1)) {
    const longer = `${shared}${name}/`;
    if (!rest.every((path) => path.startsWith(longer))) break;
    shared = longer;
  }
  return shared;
}
