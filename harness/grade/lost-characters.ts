import { withoutComments } from "../model/source-code.js";
import type { SourceFile } from "../model/submission.js";

/**
 * A file that was not saved as UTF-8 loses its accented letters. That is harmless in a comment, but
 * anywhere else it may be why a program fails, and the reason to hold it is returned.
 */
export function doubtFromLostCharacters(sources: readonly SourceFile[]): string | undefined {
  const damaged = sources.find(
    (source) =>
      !source.base64 && source.text.includes("\ufffd") && withoutComments(source).includes("\ufffd"),
  );
  return (
    damaged &&
    `${damaged.path} was not saved as UTF-8, and its accented letters are in code or output. Save it as UTF-8 and grade again.`
  );
}
