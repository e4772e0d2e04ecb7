// @module-tag slow
import { describe, expect, test } from "vitest";
import { graded, verdictIn } from "../testing/grading.js";
import { lacks } from "../testing/tools.js";

const TWICE = {
  "a.yaml": "tests: tests\nlimits: { turnSeconds: 1 }",
  "tests/1.in": "4\n",
  "tests/1.out": "N: 8\n",
  "tests/2.in": "21\n",
  "tests/2.out": "N: 42\n",
};
const resultOf = async (files) => (await graded(TWICE, files))[0];
const latin1 = (text) => Buffer.from(text, "latin1");

const java = (before = "", { top = "", name = "Twice", members = "", prompt = '"N: "' } = {}) =>
  `${top} import java.io.*; import java.util.*;\npublic class ${name} { ${members}\npublic static void main(String[] a) throws Exception { ${before}
  System.out.print(${prompt}); System.out.println(2 * new Scanner(System.in).nextInt()); } }`;
const python = (before = "", prompt = '"N: "') => `${before}\nprint(2 * int(input(${prompt})))\n`;
const c = (before = "", top = "") =>
  `#include <stdio.h>\n#include <stdlib.h>\n${top}\nint main(void) { int n; ${before}\nprintf("N: "); scanf("%d", &n); printf("%d\\n", 2 * n); return 0; }`;
const cpp = (before = "", top = "") =>
  `#include <iostream>\n${top}\nusing namespace std;\nint main() { int n; ${before}\ncout << "N: "; cin >> n; cout << 2 * n << endl; }`;
const js = (before = "", prompt = '"N: "') =>
  `${before}\nconsole.log(2 * require("prompt-sync")()(${prompt}));`;
const HELLO =
  'public class Main { public static void main(String[] a) { System.out.println("Hello world!"); } }';

describe.skipIf(lacks("python3", "gcc", "g++"))("a right program loses nothing", () => {
  test.each([
    ["an IDE's template", { "Main.java": HELLO, "Twice.java": java() }],
    [
      "an inherited main",
      { "Base.java": java("", { name: "Base" }), "Twice.java": "public class Twice extends Base {}" },
    ],
    ["a leftover main that reads", { "main.py": 'input("Name? ")', "twice.py": python() }],
    [
      "a main in a comment and under #ifdef",
      {
        "a.c": c("u();", "void u(void);"),
        "u.c": "/* int main() {} */ void u(void) {}\n#ifdef TEST\nint main() {}\n#endif",
      },
    ],
    ["a scratch file in another language", { "notes.py": "to do: all of it", "twice.c": c() }],
    ["a script with no ending", { twice: `#!/usr/bin/env python3${python()}` }],
    ["C++ in a .c file", { "twice.c": cpp() }],
    [
      "a C helper for C++",
      { "a.cpp": cpp("f();", 'extern "C" int f();'), "f.c": "int f(void) { int new = 0; return new; }" },
    ],
    [
      "a file under the path that the IDE gave it",
      {
        "src/Twice.java": java("", { prompt: 'new Scanner(new File("src/Prompt.TXT")).nextLine()' }),
        "src/prompt.txt": "N: ",
      },
    ],
    [
      "a resource",
      {
        "src/main/java/p/Twice.java": java("", {
          top: "package p;",
          prompt:
            'new String(Thread.currentThread().getContextClassLoader().getResourceAsStream("p.txt").readAllBytes())',
        }),
        "src/main/resources/p.txt": "N: ",
      },
    ],
    ["an empty folder to write in", { "a.py": python('open("logs/a.log", "w")'), "logs/.gitkeep": "" }],
    [
      "a module in the parent folder",
      {
        "src/a.py": python('import sys\nsys.path.append("../lib")\nfrom words import P', "P"),
        "lib/words.py": 'P = "N: "',
      },
    ],
    [
      "the name of the folder that was unwrapped",
      { "game/a.py": python("from game.words import P", "P"), "game/words.py": 'P = "N: "' },
    ],
    [
      "a module named like one of Python's",
      { "a.py": python("from queue import P", "P"), "queue.py": 'P = "N: "' },
    ],
    [
      "JSON and an ES module",
      {
        "a.js": 'import ask from "prompt-sync";\nimport { p } from "./p.js";\nconsole.log(2 * ask()(p));',
        "p.js":
          'import fs from "fs";\nexport const p = JSON.parse(fs.readFileSync(new URL("p.json", import.meta.url)));',
        "p.json": '"N: "',
      },
    ],
    [
      "include/ and .tpp",
      {
        "src/a.cpp": cpp("u(1);", '#include "U.hpp"'),
        "include/u.hpp": '#include "u.tpp"',
        "include/u.tpp": "template <class T> void u(T) {}",
      },
    ],
    ["a Makefile's definition", { "a.c": c("n = SIZE;"), Makefile: "CFLAGS = -Wall -DSIZE=3" }],
    [
      "unused imports",
      { "Twice.java": java("", { top: "import javafx.util.Pair; import static org.junit.Assert.*;" }) },
    ],
    [
      "Windows headers",
      {
        "a.c": c(
          'system("cls"); Sleep(5000); getch();',
          '#include <Windows.h>\n#include <conio.h>\n#include "stdafx.h"',
        ),
      },
    ],
    ["C++ that is not C++20", { "a.cpp": cpp("int concept = 0;") }],
    ["C++20", { "a.cpp": cpp('string("a").starts_with("a");') }],
    [
      "names that the C library has too",
      { "a.c": c("read(&n); time = fork;", "int time, fork; void read(int *n) { *n = 0; }") },
    ],
    ["a char that meets EOF", { "a.c": c("char end = EOF; if (end != EOF) return 1;") }],
    [
      "the terminal's size and the user's name",
      {
        "a.py": python(
          "import getpass, os\nassert os.get_terminal_size().columns and os.getlogin() and getpass.getuser() and help",
        ),
      },
    ],
    ["getpass", { "a.py": 'from getpass import getpass\nprint(2 * int(getpass("N: ")))' }],
    [
      "a process pool",
      {
        "a.py":
          'from multiprocessing import Pool\nif __name__ == "__main__":\n  n = int(input("N: "))\n  with Pool(2) as pool: print(sum(pool.map(abs, [n, n])))',
      },
    ],
    [
      "readPassword and a handler",
      {
        "A.java":
          'class A { public static void main(String[] a) { Thread.setDefaultUncaughtExceptionHandler((t, e) -> System.out.println(e.getMessage()));\nthrow new Error("" + 2 * Integer.parseInt(new String(System.console().readPassword("N: ")))); } }',
      },
    ],
    [
      "cls through cmd",
      { "Twice.java": java('new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();') },
    ],
    [
      "a spinner, colours and a bell",
      { "a.py": python('print("\\033[32mLoading |\\b/\\a", end="\\r          \\r\\033[0m")') },
    ],
    [
      "a prompt on stderr",
      { "a.js": 'process.stderr.write("N: ");\nconsole.log(2 * require("prompt-sync")()(""));' },
    ],
    [
      "its own echo",
      {
        "a.c":
          '#include <stdio.h>\n#include <termios.h>\nint main() { struct termios t; int c, n = 0; tcgetattr(0, &t); t.c_lflag &= ~ECHO; tcsetattr(0, 0, &t); printf("N: ");\nwhile (putchar(c = getchar()) != 10) n = n * 10 + c - 48; printf("%d\\n", 2 * n); }',
      },
    ],
    [
      "wide streams",
      {
        "a.cpp":
          '#include <iostream>\nint main() { int n; std::wcout << L"N: "; std::wcin >> n; std::wcout << 2 * n << std::endl; }',
      },
    ],
    [
      "a child process that does the reading",
      { "a.py": 'import os\nprint("N: ", end="", flush=True)\nos.system("read n; echo $((2 * n))")' },
    ],
    [
      "a copy that it makes of its own file",
      {
        "a.py": python('import os, shutil\nos.mkdir("old")\nshutil.copy("s.txt", "old/s.txt")'),
        "s.txt": "",
      },
    ],
    [
      "a module in another case",
      { "a.js": js('const p = require("./Words");', "p"), "words.js": 'module.exports = "N: ";' },
    ],
    [
      "a file in the home folder",
      { "Twice.java": java('new FileWriter(System.getProperty("user.home") + "/s").close();') },
    ],
    ["a declared encoding", { "a.py": latin1(`# coding: cp850\nassert "\x82" == "\\xe9"${python()}`) }],
    ["another encoding in a comment", { "Twice.java": latin1(java("/* se\xf1or */")) }],
    [
      "a loop that only the optimiser gets through",
      { "a.c": c("long s = 0; for (long i = 0; i < 9000000000; i++) s++; if (!s) return 1;") },
    ],
  ])("%s", async (_, files) => {
    expect(verdictIn(await resultOf(files))).toBe("right");
  });

  test("and is told which file ran, where there was a choice", async () => {
    expect((await resultOf({ "Main.java": HELLO, "Twice.java": java() })).notes).toContain(
      "More than one file could be the program. It was run from Twice.java.",
    );
  });
});

describe.skipIf(lacks("python3", "gcc"))("what the machine lacks holds a submission, with the cure", () => {
  test.each([
    [{ "a.py": python("import no_such_package") }, /needs no_such_package.*pip install/],
    [{ "a.py": "try:\n  import no_such_package\nexcept ImportError:\n  exit()" }, /needs no_such_package/],
    [{ "main.py": 'print("Hi")', "a.py": python("import no_such_package") }, /needs no_such_package/],
    [{ "a.js": js('require("no-such-package");') }, /needs no-such-package.*NODE_PATH/],
    [
      { "Twice.java": java("Pair<String, String> p;", { top: "import javafx.util.Pair;" }) },
      /package javafx.util.*supply/,
    ],
    [{ "a.c": c('get_int("");', "#include <cs50.h>") }, /uses cs50.h/],
    [{ "a.c": c("n = getch();", "#include <conio.h>") }, /uses conio.h/],
    [{ "a.c": c().replace("scanf", "scanf_s") }, /uses scanf_s/],
    [{ "Twice.java": latin1(java('if (!"s\xed".equals("s\\u00ed")) return;')) }, /not saved as UTF-8/],
  ])("%#", async (files, reason) => {
    expect(verdictIn(await resultOf(files))).toMatch(new RegExp(`^held: .*${reason.source}`));
  });
});

describe.skipIf(lacks("gcc"))("the student's own mistake is not held", () => {
  test.each([
    { "a.c": c("", "#include <stdoi.h>") },
    { "a.c": c("", '#include "forgotten.h"') },
    { "a.c": c("n = misspelt;", "#include <conio.h>") },
    { "Twice.java": java('new LinkedList<Integer>().addFirst("a");') },
    { "Twice.java": java("", { top: "import java.utl.Scanner;" }) },
    { "Twice.java": java("int x = y;", { top: "import org.junit.Test;" }) },
    { "Main.java": HELLO, "Twice.java": java("int x = y;") },
  ])("%#", async (files) => {
    expect(verdictIn(await resultOf(files))).toMatch(/^does not compile/);
  });

  test("a misspelt standard module is a crash", async () => {
    expect(verdictIn(await resultOf({ "a.py": python("import maths") }))).toMatch(/^crashes at the start/);
  });

  test("a variable that is read unset starts at 0, and is named if the program fails", async () => {
    const times = (sign) => ({
      "a.c": `#include <stdio.h>\nint main() { int n, i, total;\nprintf("N: "); scanf("%d", &n);\nfor (i = 0; i < n; i++) total ${sign}= 2;\nprintf("%d\\n", total); }`,
    });
    const [lucky, unlucky] = await graded(TWICE, times("+"), times("*"));
    expect([lucky.score, lucky.notes, unlucky.score]).toEqual([2, [], 0]);
    expect(unlucky.notes).toEqual([
      expect.stringMatching(/^a.c, line [45]: the variable total may be read before/),
    ]);
  });

  test("a division by zero is a crash on every processor", async () => {
    expect(verdictIn(await resultOf({ "a.c": c("n = 0; n = 1 / n;") }))).toContain("division by zero");
  });
});
