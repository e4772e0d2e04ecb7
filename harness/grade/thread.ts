import { workerData } from "node:worker_threads";
import type { Work } from "../model/submission.js";
import { Grader } from "./grader.js";
import { takeTasks } from "./thread-pool.js";

const { definition, confinement } = workerData;
const grader = new Grader(definition, confinement);

takeTasks(
  (work: Work, signal) => grader.grade(work, signal),
  () => grader.close(),
);
