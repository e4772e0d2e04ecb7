import { deflateSync, inflateSync } from "node:zlib";

/** The options of `playgrade replay` that describe one game. */
export interface GameOptions {
  readonly entropy?: string;
  readonly draws?: string;
  readonly arg?: readonly string[];
  readonly type?: string;
  readonly endInput?: boolean;
}

const MOST_BYTES = 2 ** 26;

/** The options as one word that no shell changes. It ends in a checksum. */
export function gameCode({ entropy, draws, arg, type, endInput }: GameOptions): string {
  return deflateSync(JSON.stringify([entropy, draws, arg, type, endInput]), { level: 9 }).toString(
    "base64url",
  );
}

/** Undefined for a code that is mistyped, or not yet whole. White space does not count. */
export function gameIn(code: string): GameOptions | undefined {
  try {
    const bytes = inflateSync(Buffer.from(code.replace(/\s/g, ""), "base64url"), {
      maxOutputLength: MOST_BYTES,
    });
    const [entropy, draws, arg, type, endInput] = JSON.parse(bytes.toString());
    const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
    return {
      entropy: text(entropy),
      draws: text(draws),
      arg: arg?.map(String),
      type: text(type),
      endInput: endInput === true,
    };
  } catch {
    return undefined;
  }
}
