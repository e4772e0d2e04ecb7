import type { Ending, Game, Limits, PlayOptions, Transcript } from "../model/program.js";

/** Control codes other than those that programs use on purpose: bell, backspace, tab, form feed, escape. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const BINARY = /[\x01-\x06\x0e-\x1a\x1c-\x1f]|\0{256}/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNUSUAL = /[\0-\x08\x0b-\x1f]/;
const RUNAWAY_EXCERPT = 2000;

/** Tidies one turn's output. Line ends never count. */
export function tidy(output: string): string {
  return output.includes("\r") ? output.replace(/\r+\n?/g, "\n") : output;
}

/** The transcript of a finished game, from every line that was offered and the output of each turn. */
export function transcriptOf(
  game: Game,
  offered: readonly string[],
  raw: readonly string[],
  ending: Ending,
): Transcript {
  const isPlain = !raw.some((turn) => UNUSUAL.test(turn));
  const binaryAt = isPlain ? -1 : raw.findIndex((turn) => (turn.match(BINARY)?.length ?? 0) >= 8);
  const turns = isPlain ? [...raw] : raw.slice(0, binaryAt < 0 ? undefined : binaryAt + 1).map(tidy);
  const last: Ending = binaryAt < 0 ? ending : { kind: "runaway", cause: "binary" };
  if (last.kind === "runaway") turns.push((turns.pop() ?? "").slice(0, RUNAWAY_EXCERPT));
  return { game, input: offered.slice(0, turns.length - 1), turns, ending: last };
}

export function turnMillis({ turnSeconds }: Limits, { impatient }: PlayOptions): number {
  return Math.round(turnSeconds * (impatient ? 125 : 1000));
}
