import { printable } from "../report/terminal/plain-text.js";

export function wantsColor(): boolean {
  const { NO_COLOR, TERM } = process.env;
  return process.stdout.isTTY === true && !NO_COLOR && TERM !== "dumb";
}

/** For results that are printable already. */
export function print(text: string): void {
  process.stdout.write(text);
}

/** Progress and remarks go to stderr. */
export function remark(...lines: readonly string[]): void {
  for (const line of lines) process.stderr.write(`${printable(line)}\n`);
}

export function toJson(value: unknown): string {
  // JSON leaves these control codes as they are, and a terminal would obey them.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`;
}
