import { withoutStrings } from "../../model/call-text.js";
import type { SourceFile } from "../../model/submission.js";
import type { CodeError } from "../build.js";

const ERROR =
  /^(?<file>.+?):(?<line>\d+):(?<column>\d+):\s+(?:(?:fatal )?error:? ?(?<message>.*)|required from here)/gm;
const UNDEFINED = /undefined reference to [`'‘]([^'’]+)/g;

/** The compiler's errors that are in these files. */
export function errorsIn(complaint: string, sources: readonly SourceFile[]): CodeError[] {
  return [...complaint.matchAll(ERROR)].flatMap(({ groups: { file = "", line, column, message } = {} }) =>
    sources.some(({ path }) => path === file)
      ? {
          place: { file, line: Number(line), column: Number(column) },
          message: message ?? "a template cannot be used so",
        }
      : [],
  );
}

/** The linker knows no lines, so each function that it misses is placed wherever its name is called. */
export function undefinedIn(complaint: string, sources: readonly SourceFile[]): CodeError[] {
  const symbols = new Set([...complaint.matchAll(UNDEFINED)].map(([, symbol = ""]) => symbol));
  return [...symbols].flatMap((symbol) => {
    const name = /(\w+)(\[abi:\w+\])?(\(|$)/.exec(symbol)?.[1];
    const use = new RegExp(String.raw`\b${name}\b(\s+\w+)?\s*[({;]`);
    return sources.flatMap(({ path, text }) =>
      withoutStrings(text)
        .split("\n")
        .flatMap((code, n) =>
          name && use.test(code)
            ? { place: { file: path, line: n + 1 }, message: `undefined reference to ${symbol}`, isUse: true }
            : [],
        ),
    );
  });
}
