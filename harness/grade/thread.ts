import { workerData } from "node:worker_threads";
import type { Work } from "../model/submission.js";
import type { Outcome } from "../model/verdict.js";
import { Grader } from "./grader.js";

// Tinypool puts its own data first.
const { definition, confinement } = workerData[1];
const grader = new Grader(definition, confinement);

export default function grade(work: Work): Promise<Outcome> {
  return grader.grade(work);
}

export function close(): Promise<void> {
  return grader.close();
}
