const MEGABYTE = 2 ** 20;

/** What one submission may hold. docs/downloads.md states the same numbers. */
export const LIMITS = {
  sourceBytes: { most: 2 * MEGABYTE, text: "2 MB for one source file" },
  allSourceBytes: { most: 16 * MEGABYTE, text: "16 MB of source" },
  dataBytes: { most: 16 * MEGABYTE, text: "16 MB of data files that the source names" },
  sources: { most: 1000, text: "1,000 source files" },
  files: { most: 10_000, text: "10,000 files and folders" },
  folderDepth: { most: 40, text: "40 levels of folders" },
  pathLength: { most: 1000, text: "1,000 characters for a path in a zip" },
  zipDepth: { most: 5, text: "5 levels of zips" },
  zipBytes: { most: 256 * MEGABYTE, text: "256 MB of zips" },
  zipEntries: { most: 200_000, text: "200,000 entries in zips" },
} as const;

export type Limit = keyof typeof LIMITS;

export type IntakeLimits = Readonly<Record<Limit, { readonly most: number; readonly text: string }>>;

/** An upload to `serve` waits in memory, beside the rest of its class. docs/serving.md states the same numbers. */
export const UPLOAD_LIMITS: IntakeLimits = {
  ...LIMITS,
  sourceBytes: { most: MEGABYTE, text: "1 MB for one source file" },
  allSourceBytes: { most: MEGABYTE, text: "1 MB of source" },
  dataBytes: { most: 8 * MEGABYTE, text: "8 MB of data files that the source names" },
  sources: { most: 200, text: "200 source files" },
  zipBytes: { most: 16 * MEGABYTE, text: "16 MB of zips" },
  zipEntries: { most: 20_000, text: "20,000 entries in zips" },
};

/** Stops one submission. The message is a whole sentence for its report. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export function enforce(limit: IntakeLimits[Limit], amount: number, path: string): void {
  if (amount > limit.most) throw new Refusal(pastLimit(limit, path));
}

export function pastLimit(limit: IntakeLimits[Limit], path: string): string {
  const shown = path.length > 100 ? `${path.slice(0, 100)}…` : path;
  return `The submission is past the limit of ${limit.text}, at ${shown}.`;
}
