// @module-tag slow
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openAssignment } from "../cli/open-assignment.js";
import { makeReady } from "../grade/ready.js";
import { playgrade } from "../testing/cli.js";
import { folderWith } from "../testing/folders.js";
import { graded } from "../testing/grading.js";

const MARK = 'n = int(input("Mark: "))\nprint("pass" if n >= 600 else "fail")\n';
const ANY = "{ name: any, input: [{ int: [0, 1000] }] }";
const LOCKERS = `import random
total = 0
while True:
    key = random.randint(1, 100)
    tries = 1
    while int(input("Which locker? ")) != key:
        print("Empty")
        tries += 1
    total += tries
    print("Opened in", tries)
    if input("Once more? ") != "y":
        break
print("All tries:", total)
`;
const ROUNDS = '{ name: rounds, answers: { "locker?": { int: [1, 100] }, "more?": { oneOf: [y, n] } } }';

const course = (path, text, ...cases) => ({
  [path]: text,
  "a.yaml": `reference: ${path}\ncases: [${cases.join(", ")}]\n`,
});

async function chosenIn(files) {
  const { suite } = (await makeReady(await openAssignment(join(folderWith(files), "a.yaml")))).definition;
  return Object.values(suite.recordings).map((own) => own.filter(({ isChosen }) => isChosen));
}

const inputsOf = (recordings) => recordings.map(({ input }) => input.join(" ")).sort();

test.each([
  ["mark.py", MARK],
  [
    "mark.js",
    'const n = Number(require("prompt-sync")()("Mark: "));\nconsole.log(n >= 600 ? "pass" : "fail");\n',
  ],
  [
    "mark.c",
    '#include <stdio.h>\n#define LEAST 600\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  puts(n >= LEAST ? "pass" : "fail");\n}\n',
  ],
  [
    "Mark.java",
    'public class Mark {\n  public static void main(String[] args) {\n    int n = new java.util.Scanner(System.in).nextInt();\n    System.out.println(n >= 600 ? "pass" : "fail");\n  }\n}\n',
  ],
])("in %s, a boundary that blind games miss costs the case", async (path, text) => {
  const results = await graded(
    course(path, text, ANY),
    { [path]: text },
    { [path]: text.replace(">=", ">") },
  );
  expect(results.map(({ score }) => score)).toEqual([1, 0]);
});

test("each case gets its own few games within its recipe, a hidden one takes none from it, and a fixed one gets none", async () => {
  const hidden = "{ name: secret, hidden: true, input: [{ int: [600, 9000] }] }";
  const fixed = "{ name: one, input: [600] }";
  const [secret, one, any] = await chosenIn(course("mark.py", MARK, hidden, fixed, ANY));
  expect([inputsOf(secret), one, inputsOf(any)]).toEqual([["600"], [], ["599", "600"]]);
  expect(await chosenIn(course("mark.py", MARK, ANY))).toEqual([any]);
});

test("a word is steered only where that matters, and never to one of a message", async () => {
  const text =
    'total = 0\nfor _ in range(3):\n    name = input("name ")\n    n = int(input("votes "))\n    total += n * 2 if name == "admin" else n > 500\nprint("total", total)\n';
  const votes = "{ name: votes, input: [{ repeat: [3, 3], of: [{ word: [4, 5] }, { int: [1, 900] }] }] }";
  const [games] = await chosenIn(course("s.py", text, votes));
  const names = games.flatMap(({ input }) => input.filter((line) => /[a-z]/.test(line)));
  expect(names).toContain("admin");
  const others = names.filter((name) => name !== "admin");
  expect(others).toEqual([...new Set(others)].filter((name) => !text.includes(name)));
});

test("a guessing game is played for three rounds, so its totals are judged", async () => {
  const results = await graded(
    course("s.py", LOCKERS, ROUNDS),
    { "s.py": LOCKERS },
    { "s.py": LOCKERS.replace("total += tries", "total = tries") },
    {
      "s.py": LOCKERS.replace("total = 0", "total = n = 0").replace(
        "tries = 1",
        "n += 1; tries = 1 if n < 3 else tries",
      ),
    },
  );
  expect(results.map((result) => result.score)).toEqual([1, 0, 0]);
  const [games] = await chosenIn(course("s.py", LOCKERS, ROUNDS));
  expect(games.map(({ turns }) => turns.join().split("Opened").length - 1)).toContain(3);
  expect(Math.max(...games.map(({ input }) => input.length))).toBeLessThan(15);
});

test("a solution that takes its seed from the input is given no draws that no seed gives", async () => {
  const text =
    'import random\nrandom.seed(int(input("Seed: ")))\nn = random.randint(1, 5000)\nprint(n)\nif n == 77:\n    print("Jackpot")\n';
  const cwd = folderWith(course("s.py", text, "{ name: seeds, input: [{ int: [1, 200] }] }"));
  expect((await playgrade(["pack", "a.yaml"], { cwd })).stderr).toContain("No game reaches line 6 ");
});

test("a case's player still chooses every line", async () => {
  const text =
    'import random\nn = random.randint(1, 900)\nif int(input(f"Twice {n}? ")) == 2 * n:\n    print("Hard" if n >= 850 else "Easy")\n';
  const player = "export default ({ output }) => String(2 * output.match(/\\d+/)[0]);\n";
  const [games] = await chosenIn({
    ...course("s.py", text, "{ name: quiz, player: p.mjs }"),
    "p.mjs": player,
  });
  expect(inputsOf(games)).toContain("1700");
  for (const { draws, input } of games) expect(input).toEqual([String(2 * (draws[0].value + 1))]);
});

test.each([
  ["crashes", "print(100 // (n - 777))", /input \["777"\], the solution .*ZeroDivisionError/],
  ["asks what no answer fits", 'if n == 777:\n    input("Sure? ")', /Sure\?", for which answers has nothing/],
])("a solution that %s on one allowed input is reported", async (_, code, complaint) => {
  const files = course(
    "s.py",
    `n = int(input("Mark: "))\n${code}\n`,
    "{ name: any, answers: { Mark: { int: [0, 100000] } } }",
  );
  await expect(chosenIn(files)).rejects.toThrow(complaint);
});

test("the instructor alone hears of lines that no game reaches, and the games are kept in a private cache", async () => {
  const cwd = folderWith(course("mark.py", `${MARK}if n > 1000:\n    print("?")\n`, ANY));
  const options = { cwd, env: { XDG_CACHE_HOME: join(cwd, "cache") } };
  const said = "No game reaches line 4 of the solution's mark.py.\n";
  expect((await playgrade(["pack", "a.yaml", "--out", "p.json"], options)).stderr).toContain(said);
  const folder = join(cwd, "cache", "playgrade", "chosen-games");
  const kept = () =>
    [folder, ...readdirSync(folder).map((name) => join(folder, name))].map((path) => statSync(path));
  const first = kept();
  expect(first.map(({ mode }) => mode & 0o777)).toEqual([0o700, 0o600]);

  expect((await playgrade(["check", "a.yaml", "mark.py"], options)).stderr).toBe(said);
  expect(kept().map(({ ino }) => ino)).toEqual(first.map(({ ino }) => ino));
  expect((await playgrade(["check", "p.json", "mark.py"], options)).stderr).toBe("");
  expect(readFileSync(join(cwd, "p.json"), "utf8")).not.toContain("unreached");
});

test("a solution that cannot take switches is graded by the blind games, and the instructor is told", async () => {
  const text = `${MARK}assert len(open(__file__).read()) < 200\n`;
  const cwd = folderWith(course("mark.py", text, ANY));
  expect(await playgrade(["check", "a.yaml", "mark.py"], { cwd })).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining("no games were chosen"),
  });
});
