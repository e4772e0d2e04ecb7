import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { messageOf } from "../model/errors.js";
import { remembered } from "../model/remembered.js";
import { remove } from "../model/remove.js";
import type { LanguageId } from "../model/submission.js";
import type { Confinement } from "../run/sandbox.js";
import { isOpenToAll, makeReadable, writeFiles } from "../run/scratch.js";
import { languageWithId } from "./index.js";
import { findToolchain, type Toolchain } from "./toolchain.js";

export const toolchainFor = remembered(
  (language: LanguageId): Promise<Toolchain> => languageWithId(language).tool().then(findToolchain),
);

/** The folder with a language's host, which is built on first use in the user's cache. */
export async function hostFolder(
  language: LanguageId,
  { isolation, scratchRoot }: Confinement,
): Promise<string> {
  const toolchain = await toolchainFor(language);
  const { source, options, build } = (await languageWithId(language).tool()).host;
  const hash = createHash("sha256").update(JSON.stringify([toolchain.fingerprint, options]));
  const files = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(source, name)).isFile())
    .sort()
    .map((name) => [name, readFileSync(join(source, name))] as const);
  for (const [, contents] of files) hash.update(contents);
  const { cache } = envPaths("playgrade", { suffix: "" });
  // With no sandbox to bring it along, the other user must be able to get there.
  const home = isolation === "other-user" && !isOpenToAll(cache) ? scratchRoot : cache;
  const folder = join(home, `${language}-${hash.digest("hex").slice(0, 16)}`);
  const ready = join(folder, "ready");
  if (existsSync(ready)) return folder;

  const { lock } = await import("proper-lockfile");
  try {
    mkdirSync(dirname(folder), { recursive: true });
    const unlock = await lock(folder, {
      realpath: false,
      retries: { retries: 600, factor: 1, minTimeout: 200 },
    });
    try {
      if (existsSync(ready)) return folder;
      remove(folder);
      // Not cpSync, which on Windows garbles a path that is not ASCII.
      writeFiles(folder, files);
      await build?.(toolchain, folder);
      makeReadable(folder);
      writeFileSync(ready, "");
      return folder;
    } finally {
      await unlock();
    }
  } catch (error) {
    const { title, executable, cure } = toolchain;
    const said = (error as { stderr?: string }).stderr || messageOf(error);
    throw new Error(
      `The ${title} at ${executable} could not build playgrade's host in ${folder}. ${cure} It said: ${said.slice(0, 400)}`,
    );
  }
}
