import { homedir } from "node:os";
import which from "which";
import { PACKAGE_ROOT } from "../model/assets.js";
import { UsageError } from "../model/errors.js";
import { installAdvice } from "./advice.js";
import type { Confinement, Isolation } from "./sandbox.js";
import { createScratchRoot } from "./scratch.js";
import { spawnConfined } from "./spawn.js";

/** `preferred` uses the sandbox where there is one; `or-other-user` otherwise leaves root behind. */
export type SandboxPolicy = "required" | "preferred" | "or-other-user" | "off";

let scratchRoot: string | undefined;

/** Settles how programs will be confined. `secrets` are paths that no program may see. */
export async function confine(policy: SandboxPolicy, secrets: readonly string[] = []): Promise<Confinement> {
  scratchRoot ??= createScratchRoot();
  const hidden = [...secrets, PACKAGE_ROOT, homedir(), process.cwd()];
  const unconfined: Confinement = { isolation: "none", hidden, scratchRoot };
  if (policy === "off") return unconfined;
  const found = await findSandbox(unconfined);
  if (typeof found !== "string") return found;
  if (policy === "required") throw new UsageError(`There is no sandbox to run submissions in. ${found}`);
  return policy === "or-other-user" && isRoot() ? { ...unconfined, isolation: "other-user" } : unconfined;
}

/** A confinement that was seen to work, or what to do about there being none. */
async function findSandbox(base: Confinement): Promise<Confinement | string> {
  if (process.platform !== "linux")
    return "The sandbox needs Linux: use a Linux machine, a virtual one or WSL 2.";
  if (!which.sync("bwrap", { nothrow: true })) return `Install bubblewrap: ${installAdvice("bubblewrap")}`;
  const candidates: Isolation[] = isRoot() ? ["root", "nobody"] : ["namespaces"];
  let complaint = "";
  for (const isolation of candidates) {
    const confinement = { ...base, isolation };
    const child = spawnConfined(confinement, { command: ["/bin/true"], mounts: [], megabytes: 64 });
    child.stdout.resume();
    const { status, stderr } = await child.ended;
    await child.kill();
    if (status === 0) return confinement;
    complaint = stderr.trim();
  }
  return (
    `bubblewrap is installed but did not start (${complaint}). It needs version 0.7 or later and user ` +
    "namespaces, which Docker and Ubuntu 24.04 restrict by default; docs/sandbox.md says how to allow them."
  );
}

function isRoot(): boolean {
  return process.getuid?.() === 0;
}
