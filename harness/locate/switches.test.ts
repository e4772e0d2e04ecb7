import { describe, expect, onTestFinished, test } from "vitest";
import { BUILT_INS } from "../assignments/defaults.js";
import { editsOf } from "../edits/all.js";
import { EditableProgram } from "../edits/switches/editable-program.js";
import { confine } from "../run/confine.js";
import { Laboratory } from "./laboratory.js";

const PROGRAMS = {
  c: [
    "a.c",
    `#include <stdio.h>
int twice(int n) { return n > 9 ? n : 2 * n; }
int main(void) {
  int n = 0, i, sum = 0, extra = 2;
  scanf("%d", &n);
  for (i = 0; i < n; i++) if (i % 2) sum += twice(i); else sum--;
  switch (n) { case 5: sum += extra; break; default: sum = 0; }
  do n--; while (n > 2);
  printf("%d %d\\n", sum, n);
  return 0;
}`,
  ],
  cpp: [
    "a.cpp",
    `#include <iostream>
#include <vector>
#define times(i, n) for (int i = 0; i < n; i++)
int main() {
  int n = 0, sum = 0;
  if (!(std::cin >> n)) return 1;
  std::vector<int> all(n, 2);
  for (int each : all) sum += each;
  unsigned step = 1;
  for (int near : {n - 1, n, n + 1}) sum += near * step;
  times(k, 2) if (k > 0) sum += k;
  auto half = [&](int by) { return sum / 2 + by; };
  std::cout << half(1) << " " << n << std::endl;
}`,
  ],
  java: [
    "A.java",
    `public class A {
  static int start = 1;
  static int twice(int n) { if (n > 9) return n; else return 2 * n; }
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt(), sum = start;
    String word;
    var extra = twice(n);
    var one = 1;
    sum += twice(extra) + twice(one);
    for (int i = 0; i < n; i++) sum += twice(i);
    while (true) { if (--n < 3) break; }
    word = switch (n) { case 2 -> "two"; default -> "other"; };
    System.out.println(sum + " " + word);
  }
}`,
  ],
  python: [
    "a.py",
    `"""Sums."""
def twice(n):
    if n > 9: return n
    return 2 * n  # doubled
n = int(input()); total = 0
for i in range(n):
    if i % 2:
        total += twice(i)
    elif i > 2: total -= 1; n += 1
while n > 2:
    n -= 1
print(f"{total} {n}")`,
  ],
  javascript: [
    "a.js",
    `"use strict"
const twice = (n) => n > 9 ? n : 2 * n
require("readline").createInterface({ input: process.stdin }).once("line", (line) => {
  let n = Number(line), sum = 0
  for (let i = 0; i < n; i++) sum += twice(i)
  if (sum > 3) n--
  else n++
  console.log(\`\${sum} \${n}\`)
  process.exit(0)
})`,
  ],
};
const game = { args: [], input: ["5"] };

describe.each(Object.entries(PROGRAMS))("in %s", (language, [path, text]) => {
  test("an edit behind a switch does what it does when it is written out", { tags: ["slow"] }, async () => {
    const laboratory = await Laboratory.open(BUILT_INS["scat-scout"], await confine("preferred"));
    const stop = new AbortController();
    onTestFinished(() => laboratory.close());
    onTestFinished(() => stop.abort());
    const subject = await EditableProgram.open(
      laboratory,
      { language, sources: [{ path, text }] },
      stop.signal,
    );
    await (await subject.build([])).close();
    const [edits] = subject.sorted(editsOf(subject.codes[0]));
    const program = await subject.build(edits);
    expect(program.edits.length).toBeGreaterThan(0.6 * edits.length);

    const played = await program.play(program.edits.map((edit) => ({ game, edits: [edit], steps: 5000 })));
    expect(played.some(({ ending }) => ending.kind === "runaway")).toBe(language !== "cpp");
    const finished = [...played.keys()].filter((n) => played[n].ending.kind === "exited");
    let compared = 0;
    for (const n of finished.filter((_, k) => k % Math.ceil(finished.length / 10) === 0)) {
      const build = await (
        await laboratory.entryPoints({ sources: subject.sourcesWith(program.edits[n]) })
      )[0].build();
      if (build.kind !== "built") continue;
      const [{ turns }] = await build.program.play([game]).finally(() => build.program.close());
      expect(turns, JSON.stringify(program.edits[n].spans.map(({ start, text }) => [start, text]))).toEqual(
        played[n].turns,
      );
      compared++;
    }
    expect(compared).toBeGreaterThan(6);
  });
});
