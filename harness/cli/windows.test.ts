// @module-tag slow
import { chmodSync, existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import which from "which";
import { PACKAGE_ROOT } from "../model/assets.js";
import { playgrade } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { javaMain, processesMentioning } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const USER = "Łucja Núñez";
const GAMES = ["a", "b", "c", "d"];
const TESTS = GAMES.flatMap((word) =>
  ["in", "out"].map((ending) => [`tests/${word}.${ending}`, `${word}\n`]),
);
const AS_ON_WINDOWS = join(PACKAGE_ROOT, "harness/testing/as-on-windows.cjs");
/** Its last word is a process, which it ends with its descendants. */
const TASKKILL = `[ "$1 $2 $3" = "/f /t /pid" ] || exit 1
end() { for child in $(/bin/cat /proc/$1/task/*/children); do end $child; done; kill -9 $1; }
end $4`;

/**
 * Checks the files on a model of Windows. Python is the Store's, whose alias is started and reports itself, and has no fork.
 * Java takes no argument outside its code page.
 */
async function checkOnWindows(files, { temporary = {}, start = "" } = {}) {
  const python = (await execa("python3", ["-c", "import sys; print(sys.executable)"])).stdout;
  const jdk = join(realpathSync(which.sync("javac")), "..");
  const programs = {
    "Windows/System32/taskkill.exe": TASKKILL,
    "WindowsApps/python": `echo >> "\${0%/*}/../starts"\n[ "$1" = -E ] && shift\nALIAS="$0" PYTHONPATH="\${0%/*}/.." exec ${python} "$@"`,
    "jdk/bin/java": `case "$*" in *Ł*) echo "Error: Could not find or load main class" >&2; exit 1;; esac\nexec ${jdk}/java "$@"`,
    ...Object.fromEntries(["javac", "jar"].map((name) => [`jdk/bin/${name}`, `exec ${jdk}/${name} "$@"`])),
  };
  const cwd = folderWith({
    ...Object.fromEntries(Object.entries(programs).map(([path, text]) => [path, `#!/bin/sh\n${text}\n`])),
    "sitecustomize.py": `import os, sys\ndel os.fork\nsys.executable = os.environ["ALIAS"]\n${start}`,
    "jdk/release": 'JAVA_VERSION="17"',
    "a.yaml": "tests: tests",
    ...Object.fromEntries(TESTS),
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`own/${path}`, text])),
    ...Object.fromEntries(
      Object.entries({ other: "", ...temporary }).map(([path, text]) => [`${USER}/Temp/${path}`, text]),
    ),
  });
  for (const path of Object.keys(programs)) chmodSync(join(cwd, path), 0o755);
  const env = {
    PATH: `${cwd}/WindowsApps:${cwd}/jdk/bin:${process.env.PATH}`,
    NODE_OPTIONS: `--require "${AS_ON_WINDOWS}"`,
    SystemRoot: join(cwd, "Windows"),
    TMPDIR: join(cwd, USER, "Temp"),
    XDG_CACHE_HOME: join(cwd, USER, "Cache"),
    LOCALAPPDATA: join(cwd, USER, "Cache"),
  };
  const run = (...options) => playgrade(["check", "a.yaml", "own", ...options], { cwd, env });
  const { stdout, stderr } = await run("--json");
  const [{ reason, score }] = stdout ? JSON.parse(stdout).submissions : [{ reason: stderr }];
  return { result: reason ?? score, cwd, run, left: readdirSync(env.TMPDIR) };
}

describe.skipIf(lacks("python3", "javac"))("on a model of Windows", () => {
  test.each([
    ["Java", javaMain("System.out.println(new Scanner(System.in).next());")],
    ["Python", { "a.py": "print(input())" }],
    ["JavaScript", { "a.js": 'console.log(require("prompt-sync")()());' }],
  ])("%s is checked under a name outside the code page, and leaves nothing behind", async (_, files) => {
    expect(await checkOnWindows(files)).toMatchObject({ result: 4, left: ["other"] });
  });

  test("a toolchain whose first run is slow is not taken for a broken one", async () => {
    // The tiny test program is the only one that prints a question mark.
    const start = `import builtins, time
def ask(prompt="", real=input, sleep=time.sleep): sleep(3 * (prompt == "?")); return real(prompt)
builtins.input = ask`;
    expect((await checkOnWindows({ "a.py": "print(input())" }, { start })).result).toBe(4);
  });

  test("Try it names the Python that was found", async () => {
    const { run } = await checkOnWindows({ "my game.py": "print(input() * 2)" });
    expect((await run()).stdout).toMatch(/Try it: +python "my game.py"\n/);
  });

  test("a plain Python program plays all its games in one process", async () => {
    const { run, cwd } = await checkOnWindows({ "a.py": "print(input())" });
    const starts = () => readFileSync(join(cwd, "starts")).length;
    const before = starts();
    await run();
    // One more finds out which Python it is.
    expect(starts() - before).toBe(2);
  });

  test.each([
    ["reads the real input", "import io\nprint(io.FileIO(0).readline().decode())"],
    ["has a child read it", 'import os\nos.system("/bin/cat")'],
    ["goes on for ever after that", "import io\nio.FileIO(0).read()\nwhile True: pass"],
  ])("a Python program that %s is held", async (_, text) => {
    expect((await checkOnWindows({ "a.py": text })).result).toMatch(/can be followed only on Linux/);
  });

  test("no file outlasts a game in the home or the temporary folder", async () => {
    const text = `import os
paths = [os.path.join(os.environ[name], "saved" + name) for name in ("USERPROFILE", "TEMP", "TMP")]
paths.append(os.environ["HOMEDRIVE"] + os.environ["HOMEPATH"] + "/saved")
for path in paths: open(path, "x").close()
print(input())`;
    expect(await checkOnWindows({ "a.py": text })).toMatchObject({ result: 4, left: ["other"] });
  });

  test("a program's children are ended with it", async () => {
    const { result, cwd } = await checkOnWindows({
      "a.py": 'import subprocess\nsubprocess.Popen(["/bin/sleep", "30"])\nprint(input())',
    });
    expect([result, processesMentioning(cwd)]).toEqual([4, []]);
  });

  test("a folder that is in use costs no result, and an abandoned one is removed", async () => {
    const abandoned = `playgrade-run-${2 ** 22 + 1}-abc`;
    const { result, cwd } = await checkOnWindows(
      { "a.py": 'import os\nos.mkdir("in-use")\nprint(input())' },
      { temporary: { [`${abandoned}/a`]: "" } },
    );
    expect([result, existsSync(join(cwd, USER, "Temp", abandoned))]).toEqual([4, false]);
  });
});
