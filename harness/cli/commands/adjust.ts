import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ADJUSTMENTS_FILE, ownerOf } from "../../grade/adjustments.js";
import { withEntry } from "../../grade/adjustments-file.js";
import { UsageError } from "../../model/errors.js";
import { printable } from "../../report/terminal/plain-text.js";
import { RESULTS_FILE } from "../class-files.js";
import { OutputFolder } from "../output-folder.js";
import { outlineOf } from "../result-shelf.js";
import { readResults } from "../stored-results.js";
import { print } from "../terminal.js";

export default async function adjust(
  dir: string,
  id: string,
  change: string,
  comment: string,
  options: { absent?: boolean },
): Promise<void> {
  const [, sign, amount] = /^([-+=])(\d+(?:\.\d+)?)$/.exec(change) ?? [];
  if (!sign)
    throw new UsageError(`${change} is not a change. Write +5 or -5 to change the score, or =80 to set it.`);
  if (comment.trim() === "") throw new UsageError("An adjustment needs a comment.");
  const results = await readResults(join(dir, RESULTS_FILE), outlineOf);
  if (!results) throw new UsageError(`${dir} has no ${RESULTS_FILE}. Give the folder that grade wrote.`);
  const owner = ownerOf(id, results.submissions);
  const absent = ownerOf(owner?.id ?? id, results.absent ?? []);
  if (!owner && !absent && !options.absent)
    throw new UsageError(
      `No submission has the id ${id}. The ids are in ${join(dir, "grades.csv")}. For a student who handed nothing in, add --absent.`,
    );
  if (owner?.status !== "graded" && sign !== "=")
    throw new UsageError(
      `${(owner ?? absent)?.name ?? id} ${owner ? "is held" : "handed nothing in"} and has no score to change. Set one, as in =80.`,
    );

  const entry = {
    id: (owner ?? absent)?.id ?? id,
    ...(sign === "=" ? { score: Number(amount) } : { points: Number(change) }),
    comment,
    ...((absent || !owner) && { absent: true }),
  };
  const path = join(dir, ADJUSTMENTS_FILE);
  await OutputFolder.use(dir, () => writeFileAtomic(path, withEntry(path, entry)));
  print(
    printable(
      `Recorded in ${path}. Run the same grade command again to apply it; no program is run again.\n`,
    ),
  );
}
