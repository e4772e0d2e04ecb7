// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { playgrade } from "../../testing/cli.js";
import { folderWith } from "../../testing/folders.js";
import { graded, verdictIn } from "../../testing/grading.js";
import { lacks } from "../../testing/tools.js";

const guessing = (secret = "random.randint(1, 20)", moves = "") => `import random
secret = ${secret}
while (guess := int(input("Your guess? "))) != secret:
    print("Too low" if guess < secret else "Too high")
    ${moves}
print("Correct")`;
const GUESS = {
  "a.yaml": "reference: s.py\ncases: [{ name: plays, count: 20, answers: { 'guess?': { int: [1, 20] } } }]",
  "s.py": guessing(),
};
const inC = (seed) => `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
int main() { ${seed} int guess, secret = rand() % 20 + 1;
  while (printf("Your guess? "), scanf("%d", &guess), guess != secret) puts(guess < secret ? "Too low" : "Too high");
  puts("Correct"); }`;
const inCpp = `#include <iostream>\n#include <random>
int main() { std::mt19937 engine{std::random_device{}()}; int guess, secret = std::uniform_int_distribution<>(1, 20)(engine);
  while (std::cout << "Your guess? ", std::cin >> guess, guess != secret) std::cout << (guess < secret ? "Too low\\n" : "Too high\\n");
  std::cout << "Correct\\n"; }`;
const paying = (bonus) =>
  `import random\npay = int(input("Hours? ")) * 10\nif ${bonus}:\n    print("Bonus!")\n    pay += 50\nprint("Pay:", pay)`;
const verdicts = async (course, ...programs) =>
  (await graded(course, ...programs.map((each) => (typeof each === "string" ? { "a.py": each } : each)))).map(
    verdictIn,
  );
const fault = (pattern) => expect.stringMatching(pattern);

describe.skipIf(lacks("python3", "gcc", "g++"))("chance needs no seed", () => {
  test("a guessing game is right however it draws", async () => {
    const ways = [
      "20 - random.randrange(20)",
      "int(random.random() * 20) + 1",
      "random.choice(range(1, 21))",
      "-int(-20 * random.random() // 1)",
      "random.randrange(4) * 5 + random.randint(1, 5)",
    ];
    expect(
      await verdicts(
        GUESS,
        ...ways.map((way) => guessing(way)),
        { "a.c": inC("srand(time(0));") },
        { "a.cpp": inCpp },
      ),
    ).toEqual(Array(7).fill("right"));
  });

  test("and may have words of its own", async () => {
    const own = guessing("20 - random.randrange(20)")
      .replace("Your guess?", "Pick one:")
      .replace("Too low", "too low!");
    const asking = guessing().replace("Too low", "Go up").replace("Too high", "Go down");
    const wide = `print("Let us play")\n${guessing("random.randint(1, 21)")}`;
    const results = await graded(GUESS, ...[own, asking, wide].map((text) => ({ "a.py": text })));
    expect(results.map(({ score, range }) => score ?? range)).toEqual([0.9, [0, 0.9], 0]);
    expect(results[1].questions.map(({ actual }) => actual).sort()).toEqual(["Go down", "Go up"]);
  });

  test("a wrong range, a constant, a secret that moves and a fixed seed are caught", async () => {
    const programs = [
      guessing("random.randint(1, 19)"),
      guessing("random.randint(1, 21)"),
      guessing("7"),
      guessing(undefined, "secret = random.randint(1, 20)"),
      { "a.c": inC("") },
    ];
    expect(await verdicts(GUESS, ...programs)).toEqual([
      fault(/never printed "Correct" after the input 20/),
      fault(/^an impossible game/),
      fault(/never printed/),
      fault(/^an impossible game/),
      fault(/same random numbers every time/),
    ]);
  });

  test("a rare feature must be there, and may be drawn in any way", async () => {
    const course = {
      "a.yaml": "reference: s.py\ncases: [{ name: pay, input: [3] }]",
      "s.py": paying("random.random() < 0.1"),
    };
    expect(
      await verdicts(
        course,
        paying("random.randint(1, 10) == 9"),
        paying("False"),
        paying("True"),
        paying("random.random() < 0.1").replace("50", "60"),
      ),
    ).toEqual([
      "right",
      fault(/never printed "Bonus!"/),
      fault(/never printed/),
      fault(/^an impossible game/),
    ]);
  });

  test("many draws between two reads are searched line by line", async () => {
    const rolling = (roll) =>
      `import random\nfor n in range(int(input("Dice? "))):\n    roll = ${roll}\n    print("Rolled", roll)\n    if roll == 6: print("Top!")`;
    const course = {
      "a.yaml": "reference: s.py\ncases: [{ name: rolls, count: 5, input: [{ int: [8, 12] }] }]",
      "s.py": rolling("random.randint(1, 6)"),
    };
    const ways = [
      "6 - random.randrange(6)",
      "random.randint(1, 5)",
      "random.randint(0, 6)",
      "round(random.random() * 5.51) + 1",
    ];
    expect(await verdicts(course, ...ways.map(rolling))).toEqual([
      "right",
      fault(/never printed/),
      fault(/^an impossible game/),
      fault(/^an impossible game/),
    ]);
  });

  test("each round needs a new secret, and other draws never get a letter typed for a number", async () => {
    const rounds = (again) => `import random
secret = random.randint(1, 4)
while True:
    while int(input("Your guess? ")) != secret: print("Wrong")
    if input("Correct. Again? ") != "y": break
    ${again}`;
    const inC = `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
int main() { srand(time(0)); char again = 'y'; while (again == 'y') { int guess = 0, secret = 4 - rand() % 4;
  while (printf("Your guess? "), scanf("%d", &guess), guess != secret) puts("Wrong");
  printf("Correct. Again? "); scanf(" %c", &again); } }`;
    const course = {
      "a.yaml":
        "reference: s.py\ncases: [{ name: plays, count: 30, answers: { 'guess?': { int: [1, 4] }, 'Again?': { oneOf: [y, n] } } }]",
      "s.py": rounds("secret = random.randint(1, 4)"),
    };
    expect(await verdicts(course, { "a.c": inC }, rounds(""))).toEqual(["right", fault(/never printed/)]);
  });

  test("a word that the player can choose is a value wherever it is printed", async () => {
    const playing = (pick, says) =>
      `import random\nyou = input("Move? ")\nme = ${pick}\nprint("${says}", me)\nprint("Tie" if you == me else "No tie")`;
    const course = {
      "a.yaml":
        "reference: s.py\ncases: [{ name: plays, count: 20, input: [{ oneOf: [rock, paper, scissors] }] }]",
      "s.py": playing('random.choice(["rock", "paper", "scissors"])', "I chose"),
    };
    const other = 'random.choice(["paper", "scissors", "rock"])';
    expect(
      await verdicts(
        course,
        playing(other, "I chose"),
        playing(other, "My pick:"),
        playing("you", "I chose"),
      ),
    ).toEqual(["right", fault(/^wording/), fault(/never printed/)]);
  });

  test("a deck may be shuffled in any way, and a loaded die is shown beside the solution's", async () => {
    const dealing = (shuffle, roll = "random.randint(1, 6)") =>
      `import random\ndeck = list(range(30))\n${shuffle}\nprint("Cards:", *deck[:4])\nprint("You rolled", ${roll})`;
    const course = {
      "a.yaml": "reference: s.py\ncases: [{ name: deal, count: 20 }]",
      "s.py": dealing("random.shuffle(deck)"),
    };
    const sorted = "deck.sort(key=lambda _: random.random())";
    const programs = [
      dealing(sorted),
      dealing("deck = random.choices(deck, k=4)"),
      dealing(sorted, "min(6, random.randint(1, 8))"),
    ];
    expect(await verdicts(course, ...programs)).toEqual([
      "right",
      fault(/^an impossible game/),
      fault(
        /^the wrong odds.*"You rolled 6" came in 3\d% of your program's \d+ games, and in 1\d% of the solution's/,
      ),
    ]);
  });

  test("a program that is held is shown the game that could not be explained", async () => {
    const cards = (king) =>
      `import random\nprint("You drew the", random.choice(["Ace", "Ten", "Queen", "${king}"]))`;
    const cwd = folderWith({
      "a.yaml": "reference: s.py\ncases: [{ name: draw }]",
      "s.py": cards("King"),
      "a.py": cards("Rex"),
    });
    const { stdout } = await playgrade(["check", "a.yaml", "a.py"], { cwd });
    expect(stdout).toMatch(/Not graded yet.*You drew the Rex/s);
  });

  test("a hang before any draw fails its own case, and no other", async () => {
    const asking = (again) => `while input("Ready? ") != "go":\n    ${again}\n${guessing()}`;
    const answers = "count: 12, answers: { 'guess?': { int: [1, 20] } }";
    const course = {
      "a.yaml": `reference: s.py\nlimits: { turnSeconds: 0.5 }\ncases: [{ name: waits, input: [wait, go], ${answers} }, { name: plays, input: [go], ${answers} }]`,
      "s.py": asking("pass"),
    };
    expect(await graded(course, { "a.py": asking("while True: pass") })).toMatchObject([{ score: 1 }]);
  });

  test("advice on seeding is in the student's language", async () => {
    const [verdict] = await graded(GUESS, { "a.py": guessing("random.Random(5).randint(1, 20)") });
    expect(JSON.stringify(verdict)).toMatch(/random\.seed/);
  });

  test("a prompt that has no answer is reported before grading", async () => {
    await expect(graded({ ...GUESS, "s.py": `${guessing()}\ninput("Again? ")` })).rejects.toThrow(
      /Again\?", for which answers has nothing/,
    );
  });

  test("a pack has no solution, catches what its games can show, and says what it could not check", async () => {
    const cwd = folderWith({
      ...GUESS,
      "short.py": guessing("random.randint(1, 19)"),
      "other.py": guessing("20 - random.randrange(20)"),
      "departs.py": guessing().replace("guess < secret", "guess < secret - 1"),
    });
    await playgrade(["pack", "a.yaml"], { cwd });
    const check = async (path) =>
      (await playgrade(["check", "a.pack.json", path], { cwd })).stdout.replace(/\s+/g, " ");
    expect(readFileSync(join(cwd, "a.pack.json"), "utf8")).not.toContain("randint");
    expect([await check("short.py"), await check("departs.py"), await check("other.py")]).toEqual([
      fault(/0 \/ 1.*never printed/),
      fault(/0 \/ 1.*Too (low|high)/),
      fault(/^(?!.*Every rule holds).*up to 1 \/ 1.*only grading can check/),
    ]);
  });
});
