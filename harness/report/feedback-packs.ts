import { buffer } from "node:stream/consumers";
import type { Results, SubmissionResult } from "../model/results.js";

/**
 * The zip to upload back to Canvas or Moodle, or nothing where the download has no place for
 * feedback. Held submissions are left out, and the same results give the same bytes.
 */
export async function feedbackPack(
  results: Results,
  textFor: (result: SubmissionResult) => string,
): Promise<{ name: string; bytes: Uint8Array } | undefined> {
  const files = results.submissions.flatMap((result) =>
    result.status === "graded" && result.feedbackPath ? { path: result.feedbackPath, result } : [],
  );
  if (!files[0]) return undefined;
  const { ZipFile } = await import("yazl");
  const zip = new ZipFile();
  // A zip holds local time, so a local date is the same in every zone. Stored data depends on no zlib.
  const options = { mtime: new Date(2000, 0, 1, 12), forceDosTimestamp: true, compress: false };
  for (const { path, result } of files) zip.addBuffer(Buffer.from(textFor(result)), path, options);
  zip.end();
  return { name: `feedback-${files[0].result.system}.zip`, bytes: await buffer(zip.outputStream) };
}
