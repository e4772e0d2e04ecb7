import which from "which";

/** For `test.skipIf`: true when a system program is missing. CI must have them all, so it never skips. */
export function lacks(...programs: string[]): boolean {
  return !process.env.CI && programs.some((program) => which.sync(program, { nothrow: true }) === null);
}
