import { posix } from "node:path";
import type { DataFile } from "../model/program.js";
import type { SourceFile } from "../model/submission.js";
import type { FileEntry } from "./entry.js";
import { enforce, type IntakeLimits } from "./limits.js";

/** A file that is not source code. It is read only if the program might open it. */
export interface OtherFile {
  readonly path: string;
  /** None for a folder that has nothing for the program in it, but that it may write to. */
  readonly entry?: FileEntry;
  /** A hidden file or a backup, which counts only if the source names it. */
  readonly isAside: boolean;
}

/** Room for files that the source does not name, since a program may work out their names or be told them. */
const UNNAMED = { bytes: 4 * 2 ** 20, count: 100 };
const FOR_PEOPLE = /\.(pdf|docx?|odt|rtf|pptx?|md|png|jpe?g|gif|mp4|mov|rar|7z|gz)$/i;

/** The files to put in the program's working folder. Throws a Refusal if those that it names are past the limit. */
export async function readDataFiles(
  others: readonly OtherFile[],
  sources: readonly SourceFile[],
  limits: IntakeLimits,
): Promise<DataFile[]> {
  if (others.length === 0) return [];
  const code = sources.map(({ text }) => text.toLowerCase()).join("\n");
  const isNamed = ({ path }: OtherFile): boolean =>
    ['"', "'", "`", ">"].some((quote) => code.includes(posix.basename(path).toLowerCase() + quote));
  const files = new Map<string, DataFile>();
  const room = { ...UNNAMED };
  let named = 0;
  for (const other of others) {
    const { path, entry, isAside } = other;
    if (!entry) {
      if (["/", "\\", '"', "'"].some((end) => code.includes(posix.basename(path).toLowerCase() + end)))
        files.set(path, { path: `${path}/`, base64: "" });
      continue;
    }
    if (isNamed(other)) {
      named += await entry.size();
      enforce(limits.dataBytes, named, path);
    } else {
      if (isAside || FOR_PEOPLE.test(path) || room.count === 0) continue;
      const size = await entry.size();
      if (size > room.bytes) continue;
      room.bytes -= size;
      room.count--;
    }
    files.set(path, { path, base64: (await entry.read()).toString("base64") });
  }
  return [...files.values()];
}
