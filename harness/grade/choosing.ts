import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";
import type { CaseSuite } from "../cases/suite.js";
import type { Setup } from "../choose/choose.js";
import type { Choice } from "../choose/chosen.js";
import type { Workplace } from "../edits/switches/editable-program.js";
import { languagesIn } from "../languages/index.js";
import { toolchainFor } from "../languages/install.js";
import { digestOf, graderVersion } from "./version.js";

/** Chooses games while the blind ones are being recorded, or finds them in the user's cache. */
export async function choiceFor(
  setup: Setup,
  workplace: Workplace,
  recording: Promise<CaseSuite>,
): Promise<Choice | undefined> {
  const file = await cacheFileFor(setup);
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    const choice = await (await import("../choose/choose.js")).chooseGames(setup, workplace, recording);
    // A build may have failed for a passing reason.
    if (choice) keep(file, JSON.stringify(choice));
    return choice;
  }
}

async function cacheFileFor(definition: Setup): Promise<string> {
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
