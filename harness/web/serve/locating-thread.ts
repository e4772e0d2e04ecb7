import type { Definition } from "../../assignments/assignment.js";
import { takeTasks } from "../../grade/thread-pool.js";
import { Laboratory } from "../../locate/laboratory.js";
import { locate } from "../../locate/locate.js";
import type { DataFile } from "../../model/program.js";
import type { SubmissionResult } from "../../model/results.js";
import type { Confinement } from "../../run/sandbox.js";

export interface LocatingTask {
  readonly definition: Definition;
  readonly confinement: Confinement;
  readonly result: SubmissionResult;
  readonly files: readonly DataFile[] | undefined;
}

takeTasks(async ({ definition, confinement, result, files }: LocatingTask, signal) => {
  const laboratory = await Laboratory.open(definition, confinement);
  return locate(laboratory, result, files, signal).finally(() => laboratory.close());
});
