import { messageOf } from "../../model/errors.js";
import type { LanguageId } from "../../model/submission.js";
import { printable } from "../../report/terminal/plain-text.js";
import { confine } from "../../run/confine.js";
import { Runner } from "../../run/runner.js";
import { toolchainFor } from "../../run/toolchain.js";
import { print } from "../terminal.js";

const NAMES: Readonly<Record<LanguageId, string>> = {
  java: "Java",
  python: "Python",
  c: "C",
  cpp: "C++",
  javascript: "JavaScript",
};

/** Exits with 1 only without a working JDK, which the built-in assignments are written for. */
export default async function doctor(): Promise<number> {
  await report("Sandbox", "grade and worker", () => confine("required").then(() => "bubblewrap"));
  const runner = new Runner(await confine("preferred"));
  let status = 0;
  for (const [language, name] of Object.entries(NAMES) as [LanguageId, string][]) {
    const works = await report(name, `${name} submissions`, async () => {
      const { executable, version } = await toolchainFor(language);
      await runner.trust(language);
      await runner.retest(language);
      return language === "java" ? `${executable} (JDK ${version})` : executable;
    });
    if (!works && language === "java") status = 1;
  }
  await runner.close();
  return status;
}

async function report(name: string, purpose: string, find: () => Promise<string>): Promise<boolean> {
  try {
    print(printable(`ok       ${name.padEnd(12)}${await find()}\n`));
    return true;
  } catch (error) {
    print(printable(`MISSING  ${name.padEnd(12)}Needed for ${purpose}. ${messageOf(error)}\n`));
    return false;
  }
}
