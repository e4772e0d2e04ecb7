import type { Usage } from "../model/usage.js";
import { plural } from "../model/wording.js";

const FAULTS_IN_A_TERMINAL = 5;

/** "12 checks: 3 passed every rule, and 1 got no score." */
export function describeChecks({ checks, passed, held }: Usage): string {
  if (checks === 0) return "No checks.";
  return `${plural(checks, "check")}: ${passed} passed every rule${held > 0 ? `, and ${held} got no score` : ""}.`;
}

/** The lines that `serve` ends with. */
export function describeUsage(name: string, usage: Usage): string[] {
  const faults = usage.faults.slice(0, FAULTS_IN_A_TERMINAL);
  return [
    "",
    name,
    `  ${describeChecks(usage)}`,
    ...faults.map(({ id, kind, checks }) => `  ${String(checks).padStart(5)}  ${id}: ${kind}`),
  ];
}
