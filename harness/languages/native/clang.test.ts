// @module-tag slow
import { chmodSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import which from "which";
import { sampleNamed } from "../../accuracy/corpus.js";
import { remove } from "../../model/remove.js";
import { writeFiles } from "../../run/scratch.js";
import { lost, playgrade } from "../../testing/cli.js";
import { folderWith } from "../../testing/folders.js";
import { build, programOf } from "../../testing/programs.js";
import { lacks } from "../../testing/tools.js";

/** As on a Mac: libc++ is in every process from its start, and the linker allows no second definition. */
const compiler = (name: string, options: string): string => `#!/bin/sh
case "$*" in
  *--allow-multiple-definition*) echo "ld: unknown option: --allow-multiple-definition" >&2; echo "clang: error: linker command failed" >&2; exit 1;;
  *-fsyntax-only*|*" -S "*) exec ${name} ${options} -Qunused-arguments "$@";;
esac
exec ${name} ${options} "$@" -Wl,--no-as-needed -lc++
`;
const C = "#include <stdio.h>\n";
const NO_PROC = `const fs = require("fs"), { readdirSync } = fs;
fs.readdirSync = (path, ...rest) => readdirSync(String(path).replace(/^.proc.[0-9]/, "/absent"), ...rest);
require("module").syncBuiltinESMExports();`;
const HEADERS = ["chrono", "cstdio", "iostream", "random", "string", "thread", "vector"];
const CPP = `${HEADERS.map((name) => `#include <${name}>\n`).join("")}using namespace std;\n`;
const game = (more = {}) => ({ args: [], input: [], ...more });
const play = async (files, games, options = {}) =>
  (await programOf(files, { sandbox: "off", ...options })).play(games);

describe.skipIf(lacks("clang"))("with clang and libc++, as on a Mac", () => {
  let tools: string;
  beforeAll(() => {
    const clang = realpathSync(which.sync("clang"));
    tools = writeFiles(mkdtempSync(join(tmpdir(), "pg-test-")), [
      ["bin/gcc", compiler(clang, "")],
      ["bin/g++", compiler(clang, "--driver-mode=g++ -stdlib=libc++")],
    ]);
    for (const name of ["gcc", "g++"]) chmodSync(join(tools, "bin", name), 0o755);
    vi.stubEnv("PATH", `${tools}/bin:${process.env.PATH}`);
    vi.stubEnv("XDG_CACHE_HOME", join(tools, "cache"));
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    remove(tools);
  });

  test("C++'s streams are played turn by turn, in step with C's, from before main", async () => {
    const text = `${CPP}struct Early { Early() { cout << (_LIBCPP_VERSION > 0); } } early;
int main() { ios::sync_with_stdio(false); int n; string line;
  cout << "?"; cin >> n; cin.ignore(); printf("%d", 2 * n); cout << "!" << endl; cerr << "e"; clog << "l";
  cin.get(); cin.unget(); cout << char(cin.peek()); getline(cin, line); cout << line;
  scanf("%d", &n); cout << n << bool(cin >> n); }`;
    const games = [1, 2].map(() => game({ input: ["21", "a b", "7"], closeInput: true }));
    expect(await play({ "a.cpp": text }, games)).toMatchObject(
      Array(2).fill({ turns: ["1?", "42!\n", "aa b", "70"], stderr: "el", ending: { kind: "exited" } }),
    );
  });

  test("C++'s chance follows the entropy, and its pauses are skipped", async () => {
    const text = `${CPP}int main() { auto start = chrono::steady_clock::now(); this_thread::sleep_for(chrono::seconds(60));
  cout << (chrono::steady_clock::now() - start) / chrono::seconds(1) << " " << chrono::system_clock::to_time_t(chrono::system_clock::now()) - time(0) << " " << random_device()(); }`;
    const [a, b, c] = await play(
      { "a.cpp": text },
      [1, 1, 2].map((entropy) => game({ entropy })),
    );
    expect(a.turns[0]).toMatch(/^60 0 \d+$/);
    expect([b.turns[0] === a.turns[0], c.turns[0] === a.turns[0]]).toEqual([true, false]);
  });

  test("an uncaught exception is named as GCC's library names it", async () => {
    const [{ ending }] = await play({ "a.cpp": `${CPP}int main() { return vector<int>().at(1); }` }, [
      game(),
    ]);
    expect(ending).toMatchObject({ kind: "crashed", error: "'std::out_of_range'" });
  });

  test.each([
    [
      "asks whether it has a terminal",
      'printf("%d", isatty(fileno(stdin)) + fileno(stdout)); putchar(getchar());',
      "",
    ],
    ["has a readline of its own", "readline();", 'void readline(void) { printf("1"); putchar(getchar()); }'],
  ])("a C program that %s is played where nothing can be watched", async (_, body, more) => {
    const cwd = folderWith({
      "a.c": `${C}#include <unistd.h>\n${more}\nint main() { ${body} }`,
      "a.yaml": "tests: tests",
      "tests/1.in": "a\n",
      "tests/1.out": "1a\n",
      "no-proc.cjs": NO_PROC,
    });
    const env = { NODE_OPTIONS: "--require ./no-proc.cjs" };
    const { stdout } = await playgrade(["check", "a.yaml", "a.c", "--json"], { cwd, env });
    expect(JSON.parse(stdout).submissions).toMatchObject([{ status: "graded", score: 1 }]);
  });

  const driver = (more = "") => `${C}int twice(int); ${more}\nint main() { printf("%d", twice(21)); }`;
  const own = (more = "") => `int twice(int n) { return 2 * n; } ${more}\nint main() { return 1; }`;
  test.each(["c", "cpp"])("a supplied driver in %s runs beside the student's own main", async (ending) => {
    const supply = [{ path: `driver.${ending}`, base64: btoa(driver()) }];
    expect(await play({ [`a.${ending}`]: own() }, [game()], { supply })).toMatchObject([{ turns: ["42"] }]);
  });

  test("another name that both define is held, since grading allows it", async () => {
    const supply = [{ path: "driver.c", base64: btoa(driver("void show() {}")) }];
    await expect(build({ "a.c": own("void show() {}") }, { sandbox: "off", supply })).rejects.toThrow(
      /defines show twice/,
    );
  });

  test.each([
    ["c", "scout.c"],
    ["cpp", "scout.cpp"],
  ])("check passes a right program in %s, and finds a slip in it", async (name, path) => {
    const { text } = sampleNamed("scat-scout", name).sources[0];
    const cwd = folderWith({
      "a.yaml": "extends: scat-scout\ngames: 40",
      [`right/${path}`]: text,
      [`wrong/${path}`]: text.replace("Well done!", "Well done"),
    });
    const check = async (folder) => {
      const [result] = JSON.parse(
        (await playgrade(["check", "a.yaml", folder, "--json"], { cwd })).stdout,
      ).submissions;
      return result.reason ?? lost(result);
    };
    expect([await check("right"), await check("wrong")]).toEqual([[], ["format"]]);
  });
});
