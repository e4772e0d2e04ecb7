// @module-tag slow
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../model/assets.js";
import { lost, playgrade } from "../../testing/cli.js";
import { folderWith } from "../../testing/folders.js";
import { processesMentioning, sampleText } from "../../testing/programs.js";
import { PATIENT, serving, startRedis, watched } from "../../testing/servers.js";
import { formOf, freePort } from "../../testing/serving.js";
import { lacks } from "../../testing/tools.js";
import { zipOf } from "../../testing/zips.js";

const DOUBLE = 'n = int(input("Number: "))\nprint("Twice that is", 2 * n)\n';
const WRONG = DOUBLE.replace("2 * n", "2 + n");
const LOOPS = `${DOUBLE.split("\n")[0]}\nwhile True: pass\n`;
const CASES = "reference: answer.py\ncases:\n  - { name: doubles, input: [{ int: [3, 90] }] }\n";
const twice = (more = {}) => folderWith({ "twice.yaml": CASES, "answer.py": DOUBLE, ...more });

const resultOf = async (answer) => (await (await answer).json()).submissions[0];
const check = (server, text, init) => resultOf(server.post("check/twice", formOf({ "mine.py": text }), init));
const play = async (server, name, input, seed = 1) =>
  (await server.post(`play/${name}`, JSON.stringify({ seed, input }))).json();
const get = (server, path) =>
  fetch(server.address + path, { headers: { authorization: `Bearer ${server.code}` } });

describe.skipIf(lacks("bwrap"))("playgrade serve", () => {
  test("answers as check --json does, for a file, a folder and a zip", async () => {
    const text = sampleText("scat-scout", "flood-skips-corners");
    const files = { "work/src/ScatScout.java": text, "work/notes.txt": "", "work/.git/HEAD": "" };
    const zip = { "work.zip": await zipOf(files) };
    const cwd = folderWith({ ...files, ...zip, "ScatScout.java": text });
    const server = await serving(["scat-scout"]);
    expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:/);
    for (const [path, upload] of [
      ["ScatScout.java", { "ScatScout.java": text }],
      ["work", files],
      ["work.zip", zip],
    ]) {
      const { stdout } = await playgrade(["check", "scat-scout", path, "--json"], { cwd });
      expect(await (await server.post("check/scat-scout", formOf(upload))).text()).toBe(stdout);
    }
  });

  test.skipIf(lacks("curl"))("the guide's commands", async () => {
    const guide = readFileSync(join(PACKAGE_ROOT, "docs/serving.md"), "utf8").replaceAll(
      "8080",
      await freePort(),
    );
    const cwd = twice({ "assignment.yaml": CASES, "ScatScout.java": sampleText("scat-scout", "own-yard") });
    const server = await serving(/^playgrade serve (.*)/m.exec(guide)[1].split(" "), { cwd });
    const curl = /^curl .*/m.exec(guide)[0].replace(/(?<=Bearer )[\w-]+/, server.code);
    const { stdout } = await execa(curl, { cwd, shell: true, env: { no_proxy: "*" } });
    expect(JSON.parse(stdout).submissions[0].score).toBe(100);
  });

  test("names the faulty line on request, and never the edit", async () => {
    const server = await serving(["twice.yaml"], { cwd: twice() });
    const result = await resultOf(
      server.post("check/twice", formOf({ "mine.py": WRONG }, { locate: "true" })),
    );
    expect(result.suspects).toEqual([{ file: "mine.py", line: 2, what: expect.any(String) }]);
  });

  test("refuses bad requests, and says why", async () => {
    const server = await serving(["twice.yaml", "--code", "maple"], { cwd: twice() });
    const mine = () => formOf({ "mine.py": DOUBLE });
    const large = formOf({ "mine.py": DOUBLE, "film.mp4": new Uint8Array(6 * 2 ** 20) });
    const unsized = new Response(large);
    const refusals = [
      [server.post("check/twice", mine(), { headers: {} }), 401, "Give the class code"],
      [
        server.post("check/twice", mine(), { headers: { authorization: "Bearer oak" } }),
        401,
        "not the class code",
      ],
      [fetch(`${server.address}api/assignments`), 401, "Give the class code"],
      [server.post("check/thrice", mine()), 404, "This server has twice"],
      [server.post("check/twice", "print(1)"), 400, "multipart form"],
      [server.post("check/twice", formOf({}, { files: "print(1)" })), 400, "No file came"],
      [server.post("check/twice", large), 413, "5 MB"],
      [
        server.post("check/twice", unsized.body, {
          duplex: "half",
          headers: { authorization: "Bearer maple", "content-type": unsized.headers.get("content-type") },
        }),
        413,
        "5 MB",
      ],
      [server.post("play/twice", '{"seed":1,"input":["a\\nb"]}'), 400, "500 lines"],
      [server.post("play/twice", " ".repeat(200_000)), 413, "50 KB"],
      [get(server, "api/check/twice"), 404, "sends a POST"],
    ];
    for (const [answer, status, text] of refusals)
      expect([(await answer).status, (await (await answer).json()).error]).toEqual([
        status,
        expect.stringContaining(text),
      ]);
    const held = async (files) => (await resultOf(server.post("check/twice", formOf(files)))).reason;
    expect(await held({ "../mine.py": DOUBLE })).toContain("leads out");
    expect(await held({ "a.zip": await zipOf({ "mine.py": "#".repeat(2 ** 20 + 1) }) })).toContain("1 MB");
    expect(await held({ "a.zip": "not a zip" })).toContain("damaged");
    expect((await check(server, DOUBLE)).score).toBe(1);
  });

  test("does not start on what it cannot serve", async () => {
    const hidden = CASES.replace("doubles,", "doubles, hidden: true,");
    const cwd = twice({ "hidden.yaml": hidden, "b/twice.yaml": CASES, "b/answer.py": DOUBLE });
    await playgrade(["pack", "twice.yaml"], { cwd });
    const complaint = async (args, env) => (await playgrade(["serve", ...args], { cwd, env })).stderr;
    expect(await complaint(["hidden.yaml"])).toContain("nothing for students to check");
    expect(await complaint(["twice.pack.json"])).toContain("Give the assignment file");
    expect(await complaint(["twice.yaml", "b/twice.yaml"])).toContain("are both called twice");
    expect(await complaint(["twice.yaml", "--host", ""])).toContain("--host is empty");
    expect(await complaint(["twice.yaml", "--queue", `redis://127.0.0.1:${await freePort()}`])).toContain(
      "could not be reached",
    );
    expect(await complaint(["twice.yaml"], { PATH: folderWith() })).toContain("There is no sandbox");
  });

  test("nothing of a hidden case, the seed or the solution reaches a student", async () => {
    const hidden =
      "  - { name: hushhush, hidden: true, input: [987654], files: [hush.txt] }\nseed: hushseed\n";
    const cwd = twice({
      "twice.yaml": CASES + hidden,
      "answer.py": `${DOUBLE}hush_name = 100 // n  # hush comment\nif n == 987654: print("hush branch")\n`,
      "hush.txt": "hush data",
    });
    const server = await serving(["twice.yaml"], { cwd });
    // It prints whatever it is given or can find, and fails, so that the feedback quotes it.
    const spy = `import glob, os
print("Given", input("Number: "))
for path in glob.glob(${JSON.stringify(`${cwd}/*`)}) + glob.glob("/tmp/**/*", recursive=True) + glob.glob("/proc/*/cmdline"):
    if os.path.isfile(path) and "spy" not in path: print(open(path, errors="replace").read()[:300])
`;
    const answers = [
      ...["check", "feedback"].flatMap((route) =>
        [spy, WRONG].map((text) =>
          server.post(`${route}/twice`, formOf({ "spy.py": text }, { locate: String(text === WRONG) })),
        ),
      ),
      ...["0", "x"].map((line) => server.post("play/twice", JSON.stringify({ seed: 1, input: [line] }))),
      ...["", "answer.py", "twice.yaml", "usage/", "api/assignments"].map((path) => get(server, path)),
      ...Array.from({ length: 80 }, (_, n) => get(server, `api/example/${n}/twice`)),
    ];
    const seen = (await Promise.all(answers.map(async (each) => (await each).text()))).join("\n");
    expect(seen).toContain("Given");
    expect(seen).not.toMatch(/hush|987654|2 \* n|answer\.py|ZeroDivision/);
    expect(seen).toContain("Grading also plays hidden cases");

    writeFileSync(join(cwd, "open.yaml"), `name: twice\n${CASES}`);
    writeFileSync(join(cwd, "mine.py"), WRONG);
    const { stdout } = await playgrade(["check", "open.yaml", "mine.py", "--json"], { cwd });
    expect((await check(server, WRONG)).criteria).toEqual(JSON.parse(stdout).submissions[0].criteria);
  });

  test("typing cannot make a solution show its source or its folder", async () => {
    const cases = (line) => `cases: [{ name: a, input: [${line}] }]\n`;
    const cwd = folderWith({
      "show.yaml": `reference: show\n${cases("poem.txt")}`,
      "show/show.c": `#include <stdio.h>
        int main() { char name[99]; printf("File? "); scanf("%98s", name); FILE *f = fopen(name, "r"); // hush
          for (int c; f && (c = fgetc(f)) != EOF; ) putchar(c); }`,
      "show/poem.txt": "Roses are red",
      "show/answers.txt": "hush",
      "sum.yaml": `reference: sum.py\n${cases("1+1")}`,
      "sum.py": 'print("It is", eval(input("Sum? ")))  # hush\n',
    });
    const server = await serving(["show.yaml", "sum.yaml"], { cwd });
    expect((await play(server, "show", ["poem.txt"])).turns[1]).toContain("Roses");
    for (const name of [
      "show.c",
      "/submission/source/show.c",
      "answers.txt",
      "/submission/source/answers.txt",
    ])
      expect((await play(server, "show", [name])).turns).toEqual(["File? ", ""]);
    expect((await play(server, "sum", ["open('sum.py').read()"])).error).toContain(
      "no solution that can be played",
    );
    expect(server.said()).toContain("sum.py, line 1, uses eval");
    expect((await (await get(server, "api/example/0/sum")).json()).turns).toEqual(["Sum? ", "It is 2\n"]);
    const closed = await serving(["show.yaml", "--no-play"], { cwd });
    expect((await play(closed, "show", ["poem.txt"])).error).toContain("no solution that can be played");
  });

  test("a game that takes the solution long is stopped, and the next is played", async () => {
    const counting = "import sys\nfor line in sys.stdin:\n    print(sum(range(int(line))))\n";
    const server = await serving(["twice.yaml"], { cwd: twice({ "answer.py": counting }) });
    const long = await play(server, "twice", Array(500).fill("20000000"));
    expect([long.state, long.input.length < 500]).toEqual(["slow", true]);
    expect(await play(server, "twice", ["4", "5"])).toMatchObject({
      state: "waiting",
      turns: ["", "6\n", "10\n"],
    });
  });

  test("source that is slow to compile keeps nobody else from the compiler", async () => {
    const server = await serving(["scat-scout"]);
    const hard = `class A { static class X<A,B,C,D,E> { class Y extends X<Y,Y,Y,Y,Y> { ${"Y.".repeat(11)}Y y; } } public static void main(String[] a) {} }`;
    const send = (text) => resultOf(server.post("check/scat-scout", formOf({ "ScatScout.java": text })));
    const slow = send(hard).catch(() => {});
    await expect
      .poll(async () => (await fetch(server.usageAddress)).text(), PATIENT)
      .toContain("1 check in line");
    expect(await Promise.race([slow, send(sampleText("scat-scout", "own-yard"))])).toMatchObject({
      score: 100,
    });
  });

  test("no student gets at another's upload, and the server keeps none", async () => {
    const [temporary, cache] = [folderWith(), folderWith()];
    const server = await serving(["twice.yaml"], {
      cwd: twice(),
      env: { TMPDIR: temporary, XDG_CACHE_HOME: cache },
    });
    const own = (n) =>
      `#include <stdio.h>\n#include <stdlib.h>\nint main() { int n; printf("Number: "); scanf("%d", &n); printf("private${n} %d\\n", n); fflush(stdout);
        system("cat ${temporary}/*/*/source/* /submission/source/* /tmp/*.c | grep -o 'private[0-9]'"); }`;
    const answers = await Promise.all(
      [0, 1, 2, 3].map(async (n) =>
        (await server.post("check/twice", formOf({ [`private${n}.c`]: own(n) }))).text(),
      ),
    );
    expect(answers.map((text) => [...new Set(text.match(/private\d/g))])).toEqual(
      [0, 1, 2, 3].map((n) => [`private${n}`]),
    );
    const tab = new AbortController();
    const endless = formOf({ "a.c": "int main() { for (;;); } // private9" }, { locate: "true" });
    const left = server.post("check/twice", endless, { signal: tab.signal }).catch(() => {});
    const onDisk = async () =>
      (await execa("grep", ["-rl", "private[0-9]", temporary, cache], { reject: false })).stdout;
    await expect.poll(onDisk, PATIENT).not.toBe("");
    tab.abort();
    await left;
    await expect.poll(onDisk, PATIENT).toBe("");
    const usage = await (await fetch(server.usageAddress)).text();
    expect(usage).toMatch(/4 checks: 0 passed.*doubles/s);
    expect(usage + server.said()).not.toMatch(/private\d/);
  });

  test("an edit takes effect at once, and a broken one keeps the last good version", async () => {
    const cwd = twice();
    const server = await serving(["twice.yaml"], { cwd });
    const write = (name, text) => writeFileSync(join(cwd, name), text);
    const scores = async () => [(await check(server, DOUBLE)).score, (await check(server, WRONG)).score];
    write("twice.yaml", CASES.replace("doubles,", "doubles, points: 5,"));
    expect(await scores()).toEqual([5, 0]);
    write("answer.py", WRONG);
    expect(await scores()).toEqual([0, 5]);
    for (const spoil of [
      () => write("answer.py", "print("),
      () => write("twice.yaml", "cases: ["),
      () => rmSync(join(cwd, "twice.yaml")),
    ]) {
      spoil();
      expect(await scores()).toEqual([0, 5]);
    }
    expect(server.said()).toContain("students get the last good version");
    expect(await (await fetch(server.usageAddress)).text()).toContain("Your last edit cannot be used");
    write("answer.py", DOUBLE);
    write("twice.yaml", CASES);
    expect(await scores()).toEqual([1, 0]);
  });

  test("a module's edit takes effect too, and a thread that dies loses no check", async () => {
    const cwd = folderWith({ "game.yaml": "module: rules.mjs\n" });
    const rules = (points, first = "") => `import { existsSync, writeFileSync } from "node:fs";
      export default { criteria: [{ id: "ends", rule: "It ends", points: ${points} }], async explore(session) { ${first}
        await session.play([{ args: [], input: ["1"] }]); return { review: () => ({ faults: [], saw: [] }) }; } };`;
    const mark = JSON.stringify(join(cwd, "died"));
    writeFileSync(join(cwd, "rules.mjs"), rules(3));
    const server = await serving(["game.yaml"], { cwd });
    const score = async (n) =>
      (await resultOf(server.post("check/game", formOf({ "a.py": `input() # ${n}` })))).score;
    expect(await score(0)).toBe(3);
    writeFileSync(
      join(cwd, "rules.mjs"),
      rules(
        7,
        `if (!existsSync(${mark})) { writeFileSync(${mark}, ""); setImmediate(() => { throw new Error("dead"); }); }`,
      ),
    );
    expect(await Promise.all([1, 2, 3].map(score))).toEqual([7, 7, 7]);
    expect(readFileSync(join(cwd, "died"), "utf8")).toBe("");
  });

  test("judges chance with the solution, and calls too", async () => {
    const cwd = folderWith({
      "lab.py": "def add(a: int, b: int):\n    return a + b\n",
      "lab.yaml": "reference: lab.py\ncases: [{ name: adds, calls: [add] }]\n",
    });
    cpSync(join(PACKAGE_ROOT, "docs/examples/quiz"), cwd, { recursive: true });
    const dice = 'import random\ninput("Roll? ")\nprint("You rolled", random.randint(1, 6))\n';
    writeFileSync(join(cwd, "dice.py"), dice);
    writeFileSync(join(cwd, "dice.yaml"), "reference: dice.py\ncases: [{ name: rolls, input: [y] }]\n");
    const server = await serving(["dice.yaml", "lab.yaml", "assignment.yaml"], { cwd });
    const losses = async (name, text) =>
      lost(await resultOf(server.post(`check/${name}`, formOf({ "lab.py": text }))));
    expect(
      await losses("dice", dice.replace("random.randint(1, 6)", "6 - int(random.random() * 6)")),
    ).toEqual([]);
    expect(await losses("dice", dice.replace("randint(1, 6)", "choice([1, 2, 3, 4, 5] + [6] * 9)"))).toEqual([
      "rolls",
    ]);
    expect(await losses("lab", "def add(a, b):\n    return a - b\n")).toEqual(["adds"]);
    expect(await (await get(server, "api/assignments")).json()).toMatchObject([
      { name: "dice", canPlay: true, fileName: "Main.py" },
      { name: "lab", canPlay: false, hasExamples: true },
      { canPlay: true },
    ]);
  });

  test("a closed tab ends its own program, and endless loops keep nobody from a result", async () => {
    const server = await serving(["twice.yaml", "--jobs", "2"], { cwd: twice() });
    const inLine = async () =>
      /(\d+) checks? in line/.exec(await (await fetch(server.usageAddress)).text())[1];
    const tab = new AbortController();
    const closed = ["check", "feedback", "check"].map((route, n) =>
      server
        .post(`${route}/twice`, formOf({ "mine.py": `${LOOPS}closed${n} = 1` }), { signal: tab.signal })
        .then((answer) => answer.text())
        .catch(() => "closed"),
    );
    const others = [LOOPS, DOUBLE, WRONG].map((text) => check(server, text));
    await expect.poll(inLine, PATIENT).toBe("6");
    tab.abort();
    expect(await Promise.all(closed)).toEqual(["closed", "closed", "closed"]);
    const results = await Promise.all(others);
    expect(results.map(({ score }) => score)).toEqual([0, 1, 0]);
    expect(results[0].criteria[0].evidence.summary).toContain("endless loop");
    expect(await inLine()).toBe("0");

    server.subprocess.kill("SIGINT");
    expect(await server.subprocess).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("3 checks: 1 passed"),
    });
    await expect
      .poll(() => processesMentioning(`playgrade-run-${server.subprocess.pid}-`), PATIENT)
      .toEqual([]);
  });

  test.skipIf(lacks("redis-server"))("with a queue, a killed worker loses no check", async () => {
    const port = await freePort();
    await startRedis(port);
    const queue = ["--queue", `redis://127.0.0.1:${port}`];
    const server = await serving(["twice.yaml", ...queue], { cwd: twice() });
    const startWorker = () => watched(playgrade(["worker", ...queue, "--jobs", "2"], { cwd: folderWith() }));
    const first = startWorker();
    const results = Promise.all(
      [DOUBLE, LOOPS, `${LOOPS}x = 1`, WRONG, `${DOUBLE}# again`].map((text) => check(server, text)),
    );
    await first.says("Graded a submission");
    first.subprocess.kill("SIGKILL");
    startWorker();
    expect((await results).map(({ score }) => score)).toEqual([1, 0, 0, 0, 1]);
  });
});
