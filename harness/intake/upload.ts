import type { Submission } from "../model/submission.js";
import { type FileEntry, spread } from "./entry.js";
import { plainIdentity, shortName } from "./layouts/plain.js";
import { UPLOAD_LIMITS } from "./limits.js";
import { folderOf, memberAt } from "./members.js";
import { tidy } from "./tidy.js";

/** Files from a web form, whose names are their paths. They are read as `check` reads them, and never touch the disk. */
export async function readUpload(files: readonly File[]): Promise<Submission> {
  const members = files.map((file) =>
    memberAt(file.name.replaceAll("\\", "/"), (name) => uploadedFile(name, file), false),
  );
  const entries = await folderOf("", members).list();
  const [only] = entries.length === 1 ? entries : [];
  return {
    identity: plainIdentity(only ? shortName(only) : "upload"),
    load: () => tidy(only ? [spread(only)] : entries, UPLOAD_LIMITS),
  };
}

function uploadedFile(name: string, file: File): FileEntry {
  return {
    kind: "file",
    name,
    size: async () => file.size,
    read: async () => Buffer.from(await file.arrayBuffer()),
  };
}
