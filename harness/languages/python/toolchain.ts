import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import { assetPath } from "../../model/assets.js";
import { realPathOf, type Tool, type ToolLocation } from "../toolchain.js";

export const tool: Tool = {
  title: "Python 3",
  packages: { usual: "python", "apt-get": "python3", dnf: "python3", winget: "Python.Python.3.13" },
  locate: locatePython,
  needs: ["lib", "lib64"],
  oldest: { version: 8, name: "Python 3.8" },
  host: {
    source: assetPath("languages/python", "host"),
    build: ({ executable }, folder) => execa(executable, ["-I", "-m", "compileall", "-q", folder]),
  },
  sample: { path: "twice.py", text: 'import random\nprint(2 * int(input("?")), end="")' },
};

/** Its first lines keep it from importing a `json.py` from the current folder. */
const DESCRIBE_PYTHON = `import sys
del sys.path[0]
import json, site
user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
print(json.dumps([sys.executable, sys.version_info[1] * (sys.version_info[0] == 3), sys.prefix, site.getuserbase(), site.getsitepackages() + user]))`;

/** A virtual environment's Python is known by the path that it is started under, so that is kept. */
async function locatePython(): Promise<ToolLocation | undefined> {
  // On Windows a virtual environment has no python3. Each is simply tried, because a search of PATH misses the Store's aliases.
  for (const command of process.platform === "win32" ? ["python", "py"] : ["python3", "python"]) {
    const { stdout, failed } = await execa(command, ["-E", "-"], { input: DESCRIBE_PYTHON, reject: false });
    if (failed) continue;
    const [executable, version, prefix, userBase, packages] = JSON.parse(stdout.split("\n").at(-1) ?? "");
    const settings = join(prefix, "pyvenv.cfg");
    const isVirtual = existsSync(settings);
    return {
      executable: isVirtual ? executable : realPathOf(executable),
      command,
      version,
      environment: { PYTHONUSERBASE: userBase },
      extras: [...packages, ...(isVirtual ? [settings, dirname(executable), ...linksFrom(executable)] : [])],
    };
  }
  return undefined;
}

/** The links that lead from a path to the real file, past those in its own folder. */
function linksFrom(path: string): string[] {
  const links: string[] = [];
  for (let link = path; lstatSync(link).isSymbolicLink(); links.push(link))
    link = resolve(dirname(link), readlinkSync(link));
  return links.filter((link) => dirname(link) !== dirname(path));
}
