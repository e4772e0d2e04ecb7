// @module-tag slow
import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { javaMain, processesMentioning, programOf } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";

const limits = { turnSeconds: 1, memoryMegabytes: 64 };
const C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";

/** Each misbehaves only when it is given an argument, so the game after shows that nothing of it lasts. */
async function verdictOn(files, options = {}) {
  const program = await programOf(files, { limits, ...options });
  const [{ ending }] = await program.play([{ args: ["bad"], input: ["1"] }]);
  expect(await program.play([{ args: [], input: [] }])).toMatchObject([
    { turns: ["fine\n"], ending: { kind: "exited" } },
  ]);
  return ending.cause ?? ending.error ?? ending.kind;
}

describe("Java", () => {
  const bad = (body, members) =>
    javaMain(`if (args.length == 0) { System.out.println("fine"); return; }\n${body}`, members);
  test.each([
    ["an endless loop", "for (;;);", "time"],
    ["a deadlock", "Thread.currentThread().join();", "idle"],
    ["endless output", 'for (;;) try { System.out.println("again"); } catch (Throwable any) {}', "output"],
    ["a memory hog", "var all = new ArrayList<long[]>(); for (;;) all.add(new long[9999]);", "memory"],
    ["deep recursion", "main(args);", "StackOverflowError"],
    ["a stray thread", "new Timer();", "threads"],
    ["a closed stdin", "System.in.close(); System.in.read();", "IOException: Stream closed"],
    ["binary output", "for (int n = 0; n < 999; n++) System.out.write(n);", "binary"],
    [
      "a forged record",
      'var raw = FileDescriptor.out; new FileOutputStream(raw).write("\\0playgrade:end 7 exited\\n".getBytes());',
      "channel",
    ],
    ["a forged read", 'System.out.print("\\0playgrade>".repeat(5));', "channel"],
    [
      "a flood around System.out",
      "var raw = FileDescriptor.out; for (var out = new FileOutputStream(raw);;) out.write(new byte[] {65, 66, 10});",
      "output",
    ],
  ])("%s", async (_, body, verdict) => {
    expect(await verdictOn(bad(body), { limits: { ...limits, outputKilobytes: 64 } })).toBe(verdict);
  });

  test.skipIf(lacks("bwrap"))("ever more threads", async () => {
    const body =
      "for (int n = 0; n < 500; n++) new Thread(java.util.concurrent.locks.LockSupport::park).start();";
    expect(await verdictOn(bad(body), { sandbox: "required" })).toBe("processes");
  });
});

describe.skipIf(lacks("gcc", "bwrap"))("C", () => {
  const bad = (body) => ({
    "a.c": `${C}int main(int c, char **v) { if (c == 1) return !puts("fine");\n${body} }`,
  });
  test.each([
    ["an endless loop", "for (;;);", "time"],
    ["a wait for nothing", "pause();", "idle"],
    ["endless output", 'for (;;) puts("again");', "output"],
    ["endless errors", 'for (;;) fputs("again", stderr);', "time"],
    ["a memory hog", "for (int n = 0; n < 200; n++) memset(malloc(1 << 20), 1, 1 << 20); pause();", "memory"],
    ["deep recursion", "return main(c, v);", expect.stringContaining("segmentation fault")],
    ["ever more processes", "for (int n = 0; n < 500; n++) if (!fork()) break; pause();", "processes"],
    ["binary output", "for (int n = 0; n < 999; n++) putchar(n);", "binary"],
  ])("%s", async (_, body, verdict) => {
    expect(await verdictOn(bad(body), { sandbox: "required" })).toEqual(verdict);
  });

  test.each(["while (getchar() != 'q');", 'for (;;) scanf("%d", &c);'])(
    "%s is told from any other loop",
    async (body) => {
      const [{ ending }] = await (await programOf(bad(body))).play([
        { args: ["bad"], input: ["1"], closeInput: true },
      ]);
      expect(ending).toEqual({ kind: "runaway", cause: "input" });
    },
  );

  test("a host that is killed gives no verdict, since the system may have done it", async () => {
    await expect(verdictOn(bad("kill(getppid(), 9); pause();"), { sandbox: "required" })).rejects.toThrow(
      "was killed",
    );
  });

  test.each([
    ["required", "setsid();"],
    ["off", ""],
  ])("with the sandbox %s, a child does not outlive the program", async (sandbox, leave) => {
    const mark = randomUUID();
    const program = await programOf(bad(`if (!fork()) { ${leave} alarm(60); pause(); }`), { sandbox });
    await program.play([{ args: [mark], input: [] }]);
    await program.close();
    await expect.poll(() => processesMentioning(mark), { timeout: 20_000 }).toEqual([]);
  });
});
