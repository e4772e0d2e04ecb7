import { messageOf } from "../../model/errors.js";
import type { LanguageId } from "../../model/submission.js";
import { printable } from "../../report/terminal/plain-text.js";
import { confine } from "../../run/confine.js";
import { javaInstall } from "../../run/java/install.js";
import { toolchainFor } from "../../run/toolchain.js";
import { print } from "../terminal.js";

const located = (language: LanguageId) => async (): Promise<string> =>
  (await toolchainFor(language)).executable;

const CHECKS: readonly { name: string; purpose: string; isNeeded?: boolean; find(): Promise<string> }[] = [
  {
    name: "Java",
    purpose: "Java submissions",
    isNeeded: true,
    find: async () => `${await located("java")()} (JDK ${(await javaInstall()).version})`,
  },
  { name: "Sandbox", purpose: "grade and worker", find: () => confine("required").then(() => "bubblewrap") },
  { name: "Python", purpose: "Python submissions", find: located("python") },
  { name: "C", purpose: "C submissions", find: located("c") },
  { name: "C++", purpose: "C++ submissions", find: located("cpp") },
  { name: "JavaScript", purpose: "JavaScript submissions", find: located("javascript") },
];

/** Exits with 1 only without a JDK, which the built-in assignments are written for. */
export default async function doctor(): Promise<number> {
  let status = 0;
  for (const { name, purpose, isNeeded, find } of CHECKS) {
    try {
      print(printable(`ok       ${name.padEnd(12)}${await find()}\n`));
    } catch (error) {
      print(printable(`MISSING  ${name.padEnd(12)}Needed for ${purpose}. ${messageOf(error)}\n`));
      if (isNeeded) status = 1;
    }
  }
  return status;
}
