import { finished } from "node:stream/promises";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import pLimit from "p-limit";
import { readUpload } from "../../intake/upload.js";
import type { Contents, Identity } from "../../model/submission.js";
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
/** What the form itself adds to each file, with a long path. */
const BYTES_FOR_A_NAME = 300;
const SMALL_BYTES = 2 ** 17;

/** A body that waits unread takes no memory. Small ones do not wait, so that no stalled upload can hold them up. */
const largeOnes = pLimit(6);
const unpacking = pLimit(2);

/** The files of a multipart form. Throws a refusal. */
export function uploadIn(context: Context): Promise<Upload> {
  const length = Number(context.req.header("content-length"));
  const most = MOST_UPLOADED.bytes + MOST_UPLOADED.files * BYTES_FOR_A_NAME;
  if (length > most) throw refusal(413, TOO_LARGE);
  const read = async (): Promise<Upload> => {
    const form = await bodyOf(context, most, () => context.req.raw.formData());
    return unpacking(() => unpack(form));
  };
  return length <= SMALL_BYTES ? read() : largeOnes(read);
}

/** A small JSON body. Throws a refusal. */
export function jsonIn(context: Context): Promise<unknown> {
  return bodyOf(context, SMALL_BYTES, () => context.req.raw.json());
}

/** A proxy that is still sending a body takes an early refusal for a broken server. */
export async function skipBody(context: Context): Promise<void> {
  const { incoming } = context.env as HttpBindings;
  if (!incoming.readableDidRead && Number(context.req.header("content-length")) <= 2 * MOST_UPLOADED.bytes)
    await finished(incoming.resume()).catch(() => {});
}

async function bodyOf<T>(context: Context, maxSize: number, parse: () => Promise<T>): Promise<T> {
  const onError = (): never => {
    throw refusal(413, TOO_LARGE);
  };
  try {
    await bodyLimit({ maxSize, onError })(context, async () => {});
    return await parse();
  } catch (error) {
    if (error instanceof HTTPException) throw error;
    throw refusal(
      400,
      "The request could not be read. A check takes a multipart form, as curl -F files=@FILE sends.",
    );
  }
}

async function unpack(form: FormData): Promise<Upload> {
  const files = form.getAll("files");
  if (files.length === 0 || !files.every((file) => typeof file !== "string"))
    throw refusal(400, "No file came. Send each under the name files, as curl -F files=@FILE does.");
  if (files.length > MOST_UPLOADED.files) throw refusal(413, TOO_LARGE);
  const { identity, load } = await readUpload(files);
  return { identity, contents: await load(), wantsLine: form.get("locate") === "true" };
}
