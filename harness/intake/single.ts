import type { Submission } from "../model/submission.js";
import { openPath } from "./disk.js";
import { spread } from "./entry.js";
import { plainIdentity, shortName } from "./layouts/plain.js";
import { tidy } from "./tidy.js";

/** One file, folder or zip, read just as it would be inside a class folder. */
export async function readSubmission(path: string): Promise<Submission> {
  const entry = await openPath(path);
  return { identity: plainIdentity(shortName(entry)), load: () => tidy([spread(entry)]) };
}
