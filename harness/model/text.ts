import { TextDecoder } from "node:util";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A user's file as text: UTF-8 unless a byte order mark says otherwise, with "\n" line ends. */
export function decodeText(bytes: Uint8Array): string {
  return decodeRaw(bytes).replace(/\r\n?/g, "\n");
}

/** The same, with carriage returns left in. */
export function decodeRaw(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}

/** The same, for a file that is too large to hold. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
}
