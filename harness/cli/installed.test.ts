// @module-tag slow
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../model/assets.js";
import { lost, resultsIn } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { samplePath } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

// npm builds and packs a git dependency just as `npm pack` does, so this covers both ways of installing.
describe.skipIf(lacks("git"))("installed from a git URL, outside the checkout", () => {
  let project = "";
  let main = "";
  const check = async (...args) => {
    const { stdout } = await execa("npx", ["--no", "playgrade", "check", ...args, "--json"], {
      cwd: project,
      reject: false,
    });
    return JSON.parse(stdout).submissions[0];
  };

  beforeAll(async () => {
    project = mkdtempSync(join(tmpdir(), "pg-installed-"));
    main = join(project, "node_modules/playgrade/dist/harness/cli/main.cjs");
    const repository = join(project, "repository");
    cpSync(PACKAGE_ROOT, repository, {
      recursive: true,
      filter: (path) => !["node_modules", "dist", "out", ".git"].includes(basename(path)),
    });
    const git = (...args) =>
      execa("git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], {
        cwd: repository,
      });
    await git("init");
    await git("add", ".");
    await git("commit", "-m", "Test");
    writeFileSync(join(project, "package.json"), "{}");
    await execa("npm", ["install", "--prefer-offline", "--no-audit", `git+${pathToFileURL(repository)}`], {
      cwd: project,
    });
    rmSync(repository, { recursive: true });
  });
  afterAll(() => rmSync(project, { recursive: true, force: true }));

  test("check works", async () => {
    expect((await check("scat-scout", samplePath("scat-scout", "own-yard"))).score).toBe(100);
  });

  test("the manual's tic-tac-toe module type-checks, passes its solution, and catches a fault", async () => {
    const example = join(project, "example");
    cpSync(join(project, "node_modules/playgrade/docs/examples/tic-tac-toe"), example, { recursive: true });
    const options = [
      "--ignoreConfig",
      "--noEmit",
      "--strict",
      "--allowJs",
      "--skipLibCheck",
      "--module",
      "nodenext",
    ];
    await execa("tsc", [...options, join(example, "rules.mjs")], {
      preferLocal: true,
      localDir: PACKAGE_ROOT,
    });
    const [assignment, solution] = [
      join(example, "assignment.yaml"),
      join(example, "solution/TicTacToe.java"),
    ];
    expect(await check(assignment, solution)).toMatchObject({ score: 50, maxScore: 50 });
    writeFileSync(solution, readFileSync(solution, "utf8").replace(/\{2, 4, 6\}/, "{0, 4, 8}"));
    expect(lost(await check(assignment, solution))).toEqual(["win"]);
  });

  // For anyone else, every other test of the sandbox is this one.
  test.skipIf(process.getuid?.() !== 0 || lacks("bwrap"))(
    "an ordinary user has a sandbox too, with Node in the home folder",
    async () => {
      const reads =
        'const fs = require("fs");\nconsole.log(["secret", "bin/other"].map((name) => fs.existsSync(process.argv[2] + "/" + name)).join())';
      const home = folderWith({
        secret: "",
        "bin/other": "",
        "class/a.js": reads,
        "solution.js": 'console.log("false,false")',
      });
      writeFileSync(
        join(home, "a.yaml"),
        `reference: solution.js\ncompare: { wording: exact }\ncases: [{ name: home, args: ["${home}"] }]`,
      );
      mkdirSync(join(home, "class/b"));
      writeFileSync(
        join(home, "class/b/B.java"),
        'class B { public static void main(String[] a) { System.out.println("false," + new java.io.File(a[0], "secret").exists()); } }',
      );
      copyFileSync(realpathSync(process.execPath), join(home, "bin/node"));
      chmodSync(project, 0o755);
      await execa("chown", ["-R", "65534:65534", home]);
      const asUser = execa({
        cwd: home,
        uid: 65534,
        gid: 65534,
        env: { HOME: home, PATH: "/usr/bin:/bin" },
        extendEnv: false,
      });
      const scores = async (...options) => {
        await asUser(join(home, "bin/node"), [main, "grade", "a.yaml", "class", "--out", "out", ...options]);
        return resultsIn(join(home, "out")).submissions.map(({ score }) => score);
      };
      expect([await scores(), await scores("--no-sandbox")]).toEqual([
        [1, 1],
        [0, 0],
      ]);
    },
  );
});
