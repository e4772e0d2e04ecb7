import pLimit from "p-limit";
import { readUpload } from "../../intake/upload.js";
import type { Contents, Identity } from "../../model/submission.js";
import { withBody } from "./bodies.js";
import { refusal } from "./refusal.js";

export interface Upload {
  readonly identity: Identity;
  readonly contents: Contents;
  /** The faulty line is to be looked for. */
  readonly wantsLine: boolean;
}

export const MOST_UPLOADED = { bytes: 5 * 2 ** 20, files: 1000 };
export const TOO_LARGE =
  "That is more than this server takes, which is 5 MB in 1,000 files. Send only your source and data files.";
/** The form itself adds up to 300 bytes to each file. */
const FORM = { bytes: MOST_UPLOADED.bytes + 300 * MOST_UPLOADED.files, tooLarge: TOO_LARGE };

/** Unpacking takes several times an upload's memory. */
const unpacking = pLimit(2);

/** The files of a multipart form. Throws a refusal. */
export function uploadIn(request: Request): Promise<Upload> {
  const unreadable = (): never => {
    throw refusal(
      400,
      "The request could not be read. A check takes a multipart form, as curl -F files=@FILE sends.",
    );
  };
  return withBody(request, FORM, (body) => unpacking(() => body.formData().then(unpack, unreadable)));
}

async function unpack(form: FormData): Promise<Upload> {
  const files = form.getAll("files");
  if (files.length === 0 || !files.every((file) => typeof file !== "string"))
    throw refusal(400, "No file came. Send each under the name files, as curl -F files=@FILE does.");
  if (files.length > MOST_UPLOADED.files) throw refusal(413, TOO_LARGE);
  const { identity, load } = await readUpload(files);
  return { identity, contents: await load(), wantsLine: form.get("locate") === "true" };
}
