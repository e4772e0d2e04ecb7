// @module-tag slow
import { chmodSync, cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import which from "which";
import { sampleNamed } from "../accuracy/corpus.js";
import { PACKAGE_ROOT } from "../model/assets.js";
import { lost, MAIN, playgrade, resultsIn } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { javaMain } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const ECHO = { "a.yaml": "tests: tests", "tests/1.in": "a\n", "tests/1.out": "a\n" };
const CPP = "#include <iostream>\nint main() { char c; std::cin >> c; std::cout << c; }";
const PYTHON = "print(input())";
const DOCKERS =
  "chown dac_override fowner fsetid kill setgid setuid setpcap net_bind_service net_raw sys_chroot mknod audit_write setfcap";

/** Grades class/ with these shell scripts first on PATH, and a cache of its own. */
async function gradeWith(files, scripts = {}, prepare = async () => {}) {
  const programs = Object.entries(scripts).map(([path, text]) => [path, `#!/bin/sh\n${text}\n`]);
  const cwd = folderWith({ ...ECHO, ...files, ...Object.fromEntries(programs) });
  for (const [path] of programs) chmodSync(join(cwd, path), 0o755);
  await prepare(cwd);
  const env = { PATH: `${cwd}/tools/bin:${process.env.PATH}`, XDG_CACHE_HOME: join(cwd, "cache") };
  const run = (...args) => playgrade(args, { cwd, env });
  const { stdout } = await run("grade", "a.yaml", "class", "--out", "out");
  return {
    stdout,
    run,
    cwd,
    results: resultsIn(join(cwd, "out")).submissions.map(({ score, reason }) => reason ?? score),
  };
}

describe.skipIf(lacks("bwrap", "python3", "g++", "setpriv"))(
  "the machine's fault is never a student's",
  () => {
    test("an old JDK fails doctor and holds the class, which the summary says first", async () => {
      const students = ["a", "b", "c"].map((name) => [
        `class/${name}/Main.java`,
        javaMain(`/* ${name} */`)["Main.java"],
      ]);
      const { results, stdout, run } = await gradeWith(
        { ...Object.fromEntries(students), "tools/release": 'JAVA_VERSION="11.0.2"' },
        { "tools/bin/javac": "", "tools/bin/java": "" },
      );
      expect(results).toEqual(Array(3).fill(expect.stringMatching(/too old: JDK 17 or later.*install/)));
      expect(stdout).toMatch(/^3 of 3 submissions are held/);
      expect(await run("doctor")).toMatchObject({
        exitCode: 1,
        stdout: expect.stringContaining("MISSING  Java"),
      });
    });

    test("a compiler that lacks newer options is used without them", async () => {
      const old = `case "$*" in *++2[0ab]*|*auto-var-init*) echo "g++: error: unrecognized command line option" >&2; exit 1;; esac`;
      const { results } = await gradeWith(
        { "class/a.cpp": CPP },
        { "tools/bin/g++": `${old}\nexec ${realpathSync(which.sync("g++"))} "$@"` },
      );
      expect(results).toEqual([1]);
    });

    test("a compiler that has broken since it was tested charges no one", async () => {
      const breaks = `[ -e "$(dirname "$0")/broken" ] && { echo "a.cpp:1:1: error: iostream is damaged" >&2; exit 1; }`;
      const { results, run, cwd } = await gradeWith(
        { "class/a.cpp": CPP },
        { "tools/bin/g++": `${breaks}\nexec ${realpathSync(which.sync("g++"))} "$@"` },
      );
      writeFileSync(join(cwd, "tools/bin/broken"), "");
      const [{ reason }] = JSON.parse(
        (await run("check", "a.yaml", "class/a.cpp", "--json")).stdout,
      ).submissions;
      expect([results, reason]).toEqual([[1], expect.stringContaining("fails a tiny test program")]);
    });

    test("ccache is looked past", async () => {
      const { results } = await gradeWith(
        { "class/a.cpp": CPP },
        { "tools/ccache": "exit 1" },
        async (cwd) => {
          mkdirSync(join(cwd, "tools/bin"));
          symlinkSync("../ccache", join(cwd, "tools/bin/g++"));
        },
      );
      expect(results).toEqual([1]);
    });

    test("the Python of a virtual environment has its packages", async () => {
      const files = {
        "class/a.py": `import course_helper\n${PYTHON}`,
        "tests/2.in": "b\n",
        "tests/2.out": "b\n",
      };
      const { results } = await gradeWith(files, {}, async (cwd) => {
        await execa("python3", ["-m", "venv", "--without-pip", "tools"], { cwd });
        const { stdout } = await execa(join(cwd, "tools/bin/python3"), [
          "-c",
          "import site; print(site.getsitepackages()[0])",
        ]);
        writeFileSync(join(stdout, "course_helper.py"), "");
      });
      expect(results).toEqual([2]);
    });

    test("bubblewrap 0.6 still gives a scratch folder of limited size", async () => {
      const old = `for word; do [ "$word" = --size ] && { echo "bwrap: Unknown option --size" >&2; exit 1; }; done\nexec ${which.sync("bwrap")} "$@"`;
      const fills = `try:\n  for n in range(9): open(str(n), "wb").write(bytes(8 << 20))\nexcept OSError:\n  ${PYTHON}`;
      expect((await gradeWith({ "class/a.py": fills }, { "tools/bin/bwrap": old })).results).toEqual([1]);
    });
  },
);

test("a Node.js that cannot require a module is told which one to get", async () => {
  const env = { NODE_OPTIONS: "--no-experimental-require-module" };
  expect(await playgrade(["doctor"], { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^playgrade needs Node.js 22.12 or later, or 20.19, and this is \d/),
  });
});

test.skipIf(lacks("bwrap", "python3", "gcc", "setpriv", "unshare") || process.getuid?.() !== 0)(
  "the verdicts are the same as root, with Docker's capabilities, as an ordinary user and without /proc",
  async () => {
    const edited = (name, find, replace) =>
      sampleNamed("scat-scout", name).sources[0].text.replace(find, replace);
    const programs = {
      "c.c": edited("c", "show(0);", 'system("clear"); show(0);'),
      "hangs.c": edited("c", "show(1);", "show(1); if (left == 0) for (;;);"),
      "java.java": edited("plain", "", ""),
      "js.js": edited("javascript", "Well done!", "Well done"),
      "python.py": edited(
        "python",
        "        show(scat, seen)",
        '        __import__("os").system("clear")\n        show(scat, seen)',
      ),
    };
    const home = folderWith({
      "a.yaml": "extends: scat-scout\ngames: 40\nlimits: { turnSeconds: 1 }",
      ...Object.fromEntries(Object.entries(programs).map(([name, text]) => [`class/${name}`, text])),
    });
    // The checkout may lie where an ordinary user cannot go.
    mkdirSync(join(home, "playgrade"));
    await execa("cp", ["-a", "package.json", "dist", "harness", "node_modules", join(home, "playgrade")], {
      cwd: PACKAGE_ROOT,
    });
    cpSync(realpathSync(process.execPath), join(home, "bin/node"));
    await execa("chown", ["-R", "65534:65534", home]);
    const run = (before, args, env = {}) =>
      execa(
        "env",
        [...before, join(home, "bin/node"), MAIN.replace(PACKAGE_ROOT, join(home, "playgrade")), ...args],
        { cwd: home, env, reject: false },
      );
    const graded = async (out, before, env) => {
      await run(before, ["grade", "a.yaml", "class", "--out", out], env);
      return resultsIn(join(home, out)).submissions.map((result) => result.reason ?? lost(result));
    };

    const asRoot = await graded("root", []);
    expect(asRoot).toEqual([[], expect.arrayContaining(["win"]), [], ["format"], []]);
    const kept = DOCKERS.split(" ").map((name) => `+${name}`);
    expect(await graded("docker", ["setpriv", `--bounding-set=-all,${kept}`])).toEqual(asRoot);
    const user = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"];
    expect(
      await graded("user", user, { HOME: home, XDG_CACHE_HOME: join(home, "cache"), PATH: "/usr/bin:/bin" }),
    ).toEqual(asRoot);
    const blind = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none /proc && exec "$@"', "sh"];
    for (const [n, name] of Object.keys(programs).entries()) {
      const [result] = JSON.parse(
        (await run(blind, ["check", "a.yaml", `class/${name}`, "--json"])).stdout,
      ).submissions;
      expect(result.reason ?? lost(result)).toEqual(asRoot[n]);
    }
  },
);
