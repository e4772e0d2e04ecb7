import { refusal } from "./refusal.js";

interface BodyLimit {
  readonly bytes: number;
  /** What to say of a larger one. */
  readonly tooLarge: string;
}

const MEGABYTE = 2 ** 20;
/** For all bodies together. Only what has arrived counts, so a stalled upload holds nobody up. */
const ROOM = 48 * MEGABYTE;
/** There is always room for one of these, which nearly every program fits in. */
const SMALL = MEGABYTE / 16;
const MOST_SKIPPED = 10 * MEGABYTE;

let held = 0;

/** Reads a request's body within the limits, and counts it until `use` is done. Throws a refusal. */
export async function withBody<T>(
  request: Request,
  limit: BodyLimit,
  use: (body: Response) => Promise<T>,
): Promise<T> {
  if (Number(request.headers.get("content-length")) > limit.bytes) throw refusal(413, limit.tooLarge);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of chunksOf(request)) {
      chunks.push(chunk);
      size += chunk.length;
      held += chunk.length;
      if (size > limit.bytes) throw refusal(413, limit.tooLarge);
      if (size > SMALL && held > ROOM)
        throw refusal(
          503,
          "Many large uploads are arriving. Send only your source files, or try again in a minute.",
        );
    }
    return await use(new Response(Buffer.concat(chunks.splice(0)), { headers: request.headers }));
  } finally {
    held -= size;
  }
}

/** Throws the rest of a body away. A proxy that is still sending one would take an early refusal for a broken server. */
export async function skipBody(request: Request): Promise<void> {
  if (Number(request.headers.get("content-length")) > MOST_SKIPPED) return;
  let size = 0;
  try {
    for await (const { length } of chunksOf(request)) {
      size += length;
      if (size > MOST_SKIPPED) return;
    }
  } catch {
    // The sender has gone.
  }
}

function chunksOf({ body }: Request): AsyncIterable<Uint8Array> | Uint8Array[] {
  return body?.values({ preventCancel: true }) ?? [];
}
