import { posix } from "node:path";
import type { Definition } from "../../assignments/assignment.js";
import { givenCodeOf } from "../../assignments/starter.js";
import { type NamedTranscript, transcriptsOf } from "../../assignments/transcripts.js";
import { scan } from "../../languages/source-code.js";
import { literalsAmong } from "../../languages/syntax/tokens.js";
import { wayToSource } from "../../languages/way-to-source.js";
import type { Work } from "../../model/submission.js";

/** What students may be shown of a solution at work. */
export interface Showcase {
  /** The games of the public cases. */
  readonly examples: readonly NamedTranscript[];
  /** The solution, if it is safe to type anything into it. It has only the data files that it needs. */
  readonly playable?: Work;
  /** What in the solution keeps it from being played. */
  readonly risk?: string;
}

export async function showcaseOf(definition: Definition): Promise<Showcase> {
  const examples = definition.kind === "cases" ? await transcriptsOf(definition) : [];
  const solution = definition.kind === "cases" ? definition.suite.solution : undefined;
  const games = examples.filter(({ replies }) => !replies);
  if (!solution || games.length === 0) return { examples };

  const files = await scan(solution.sources);
  const risk = wayToSource([...files, ...(await scan(givenCodeOf(definition)))]);
  if (risk) return { examples, risk };
  const named = [
    ...files.flatMap(({ nodes }) => literalsAmong(nodes)),
    ...games.flatMap(({ args, input }) => [...args, ...input]),
  ].map(stemOf);
  const needed = solution.files?.filter(({ path }) => named.includes(stemOf(path)));
  return { examples, playable: { sources: solution.sources, files: needed } };
}

function stemOf(path: string): string {
  return posix.parse(path.replaceAll("\\", "/").toLowerCase()).name;
}
