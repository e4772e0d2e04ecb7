import { workerData } from "node:worker_threads";
import type { Work } from "../model/submission.js";
import { Grader } from "./grader.js";
import { threadJob } from "./thread-pool.js";

const { definition, confinement } = workerData[1];
const grader = new Grader(definition, confinement);

export default threadJob((work: Work, signal) => grader.grade(work, signal));

export function close(): Promise<void> {
  return grader.close();
}
