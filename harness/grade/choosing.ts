import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";
import type { Definition } from "../assignments/assignment.js";
import type { CaseSuite } from "../cases/suite.js";
import type { Choice } from "../choose/chosen.js";
import { languagesIn } from "../languages/index.js";
import { toolchainFor } from "../languages/install.js";
import type { Workbench } from "./solution.js";
import { digestOf, graderVersion } from "./version.js";

/** Chooses games for a recorded suite, or finds them in the user's cache. Undefined if the solution cannot take switches. */
export async function choiceFor(workbench: Workbench, suite: CaseSuite): Promise<Choice | undefined> {
  const file = await cacheFileFor({ ...workbench.definition, kind: "cases", suite });
  try {
    return JSON.parse(readFileSync(file, "utf8")).choice;
  } catch {
    const choice = await choose(workbench, suite);
    keep(file, JSON.stringify({ choice }));
    return choice;
  }
}

async function choose(workbench: Workbench, suite: CaseSuite): Promise<Choice | undefined> {
  const [{ chooseGames, hasRoom }, { PlantedSolution }, { EditableProgram }] = await Promise.all([
    import("../choose/choose.js"),
    import("../choose/planted.js"),
    import("../edits/switches/editable-program.js"),
  ]);
  const stop = new AbortController();
  try {
    const subject = await EditableProgram.likeliest(
      workbench,
      suite.solution ?? { sources: [] },
      stop.signal,
    );
    const solution = await PlantedSolution.build(subject, hasRoom(suite) ? undefined : []);
    return solution && (await chooseGames({ ...workbench.definition, suite }, solution));
  } finally {
    stop.abort();
  }
}

async function cacheFileFor(definition: Extract<Definition, { kind: "cases" }>): Promise<string> {
  const { solution } = definition.suite;
  const toolchains = await Promise.all(languagesIn(solution?.sources ?? []).map(toolchainFor));
  const key = digestOf([graderVersion(), definition, toolchains.map(({ fingerprint }) => fingerprint)]);
  return join(envPaths("playgrade", { suffix: "" }).cache, "chosen-games", `${key}.json`);
}

/** For the user's eyes alone, since hidden cases are in it. Without a cache, the games are only chosen again. */
function keep(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    chmodSync(dirname(file), 0o700);
    writeFileAtomic.sync(file, text, { mode: 0o600, fsync: false });
  } catch {}
}
