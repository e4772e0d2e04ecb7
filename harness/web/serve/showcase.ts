import { posix } from "node:path";
import type { Definition } from "../../assignments/assignment.js";
import { type NamedTranscript, transcriptsOf } from "../../assignments/transcripts.js";
import { scan } from "../../languages/source-code.js";
import { literalsAmong, namesAmong } from "../../languages/syntax/tokens.js";
import type { Work } from "../../model/submission.js";

/** What students may be shown of a solution at work. */
export interface Showcase {
  /** The games of the public cases. */
  readonly examples: readonly NamedTranscript[];
  /** The solution, if it is safe to type anything into it. It has only the data files that it needs. */
  readonly playable?: Work;
  /** The names of source files that it could open. Nobody may type these. */
  readonly withinReach: readonly string[];
}

/** Typed text must not make a solution give its source away, as one does that calls `eval` or prints any file that is named. */
export async function showcaseOf(definition: Definition): Promise<Showcase> {
  const examples = definition.kind === "cases" ? await transcriptsOf(definition) : [];
  const solution = definition.kind === "cases" ? definition.suite.solution : undefined;
  const games = examples.filter(({ replies }) => !replies);
  if (!solution || games.length === 0) return { examples, withinReach: [] };

  const files = await scan(solution.sources);
  const isIntrospective = files.some(({ nodes, syntax: { script } }) =>
    [...namesAmong(nodes), ...literalsAmong(nodes.filter(({ parent }) => parent?.type === "arguments"))].some(
      (name) => script?.introspection.test(name),
    ),
  );
  const named = [
    ...files.flatMap(({ nodes }) => literalsAmong(nodes)),
    ...games.flatMap(({ args, input }) => [...args, ...input]),
  ].map((text) => stemOf(text));
  const needed = solution.files?.filter(({ path }) => named.includes(stemOf(path)));
  return {
    examples,
    playable: isIntrospective ? undefined : { sources: solution.sources, files: needed },
    withinReach: files.flatMap(({ path, syntax }) =>
      syntax.script ? posix.basename(path).toLowerCase() : [],
    ),
  };
}

function stemOf(path: string): string {
  return posix.parse(path.replaceAll("\\", "/").toLowerCase()).name;
}
