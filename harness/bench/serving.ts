import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { type Sample, sampleNamed } from "../accuracy/corpus.js";
import { mistakesIn } from "../accuracy/measure.js";
import type { Results, SubmissionResult } from "../model/results.js";
import { usageOf } from "../run/host/proc.js";
import { writeFiles } from "../run/scratch.js";
import { type Files, formOf, startServer, type TestServer } from "../testing/serving.js";
import { samplesFor } from "./classes.js";
import { medianSeconds, row, seconds, time } from "./timing.js";

const [STUDENTS, LOOPING, SOAKED] = [200, 10, 2000];
/** Each goes before a step is taken in the plain sample. */
const LOOPS = [
  "while (row >= 0) Thread.onSpinWait();",
  "while (counts[row][col] == 0) Thread.onSpinWait();",
  "while (exposed[row][col]) Thread.onSpinWait();",
  "while (row == 9) Thread.onSpinWait();",
  'while (col == 0) System.out.println("again");',
];
const STEP = "expose(row, col, board, exposed, counts);";

/** Each student's greeting is new to the judge, and so adds to whatever it remembers. */
const SUMS: readonly ((greeting: string) => Files)[] = [
  (greeting) => ({
    "sum.py": `print("${greeting}")\nprint("Sum:", int(input("a? ")) + int(input("b? ")))\n`,
  }),
  (greeting) => ({
    "sum.c": `#include <stdio.h>\nint main() { int a, b; printf("${greeting}\\na? "); scanf("%d", &a); printf("b? "); scanf("%d", &b); printf("Sum: %d\\n", a + b); }\n`,
  }),
  (greeting) => ({
    "Sum.java": `class Sum { public static void main(String[] x) { var in = new java.util.Scanner(System.in); System.out.print("${greeting}\\na? "); int a = in.nextInt(); System.out.print("b? "); System.out.println("Sum: " + (a - in.nextInt())); } }\n`,
  }),
];

/** Times `serve` when it is idle and on the evening of a deadline, with every request from one address. */
export async function timeServe(): Promise<void> {
  await withServer(["scat-scout"], {}, async (server) => {
    const samples = samplesFor("scat-scout", "java", 8);
    let n = 0;
    const one = (): Promise<unknown> => checkSample(server, samples[n] as Sample, n++);
    row("`serve`, one check in java, the first", await seconds(one));
    row("The same, after that", await medianSeconds(7, one));
  });
  for (const span of [60, 1]) await withServer(["scat-scout"], {}, (server) => timeEvening(server, span));
}

/** Sends 2,000 checks, a quarter of them Scat Scout, and compares the two halves. */
export async function soakServe(root: string): Promise<void> {
  const cwd = writeFiles(join(root, "soak"), [
    ["sum.yaml", "reference: sum.py\ncases: [{ name: adds, input: [{ int: [1, 99] }, { int: [1, 99] }] }]\n"],
    ...Object.entries(SUMS[0]?.("Hello") ?? {}),
    ["tmp/empty", ""],
  ]);
  const env = { TMPDIR: join(cwd, "tmp"), XDG_CACHE_HOME: join(cwd, "tmp", "cache") };
  await withServer(["scat-scout", "sum.yaml"], { cwd, env }, async (server) => {
    const samples = samplesFor("scat-scout", "java", SOAKED / 4);
    const one = async (n: number): Promise<unknown> => {
      if (n % 4 === 3) return checkSample(server, samples[((n >> 2) * 7) % samples.length] as Sample, n);
      const result = await check(server, "sum", SUMS[n % 4]?.(`Hello from desk ${n.toString(36)}x`) ?? {});
      if (result.score !== (n % 4 === 2 ? 0 : 0.9)) throw new Error(`Check ${n} got ${result.score}.`);
      return result;
    };
    const quarter = SOAKED / 4;
    for (let done = quarter; done <= SOAKED; done += quarter) {
      const numbers = Array.from({ length: quarter }, (_, n) => done - quarter + n);
      const { taken, own } = await watchingMemory(server, () => pLimit(6).map(numbers, one));
      await setTimeout(2000);
      const open = readdirSync(`/proc/${server.subprocess.pid}/fd`).length;
      const figures = `${own} MB at most; then ${kilobytesIn(env.TMPDIR)} KB on disk, and ${open} open files`;
      row(`\`serve\`, checks ${done - quarter + 1} to ${done}`, taken, "", figures);
    }
  });
}

async function timeEvening(server: TestServer, span: number): Promise<void> {
  const samples = samplesFor("scat-scout", "java", STUDENTS);
  const plain = sampleNamed("scat-scout", "plain");
  const [waits, loopWaits]: [number[], number[]] = [[], []];
  const student = async (sample: Sample, n: number): Promise<void> => {
    await setTimeout((n * span * 1000) / STUDENTS);
    if (n % (STUDENTS / LOOPING) > 0)
      return void waits.push(await seconds(() => checkSample(server, sample, n)));
    const loop = LOOPS[(n / (STUDENTS / LOOPING)) % LOOPS.length];
    const sources = plain.sources.map(({ path, text }) => ({ path, text: text.replace(STEP, `${loop} $&`) }));
    const endless = async (): Promise<void> => {
      const result = await checkOwn(server, { ...plain, sources }, n);
      if (!result.criteria.some(({ evidence }) => evidence?.ending?.kind === "runaway"))
        throw new Error(`The endless loop of student ${n} was not found.`);
    };
    loopWaits.push(await seconds(endless));
  };
  const { own, all } = await watchingMemory(server, () => Promise.all(samples.map(student)));
  const median = waits.toSorted((a, b) => a - b)[waits.length >> 1] ?? 0;
  row(
    `\`serve\`, the longest wait of ${STUDENTS} who send within ${time(span)}`,
    Math.max(...waits),
    "",
    `half within ${time(median)}; the ${LOOPING} endless loops within ${time(Math.max(...loopWaits))}; ${own} MB at most, or ${all} with its programs`,
  );
}

async function withServer(
  assignments: readonly string[],
  options: Parameters<typeof startServer>[1],
  use: (server: TestServer) => Promise<void>,
): Promise<void> {
  const server = await startServer(assignments, options);
  await use(server).finally(() => server.subprocess.kill("SIGINT"));
  await server.subprocess;
}

async function check(server: TestServer, name: string, files: Files): Promise<SubmissionResult> {
  const answer = await server.post(`check/${name}`, formOf(files));
  if (!answer.ok) throw new Error(await answer.text());
  return ((await answer.json()) as Results).submissions[0] as SubmissionResult;
}

/** A comment marks the program as this student's, and must come back in the result. */
async function checkOwn(server: TestServer, { sources }: Sample, n: number): Promise<SubmissionResult> {
  const mark = `// Student ${n}\n`;
  const files = Object.fromEntries(sources.map(({ path, text }) => [path, `${text}\n${mark}`]));
  const result = await check(server, "scat-scout", files);
  if (!result.sources[0]?.text.endsWith(mark)) throw new Error(`Student ${n} got another's result.`);
  return result;
}

async function checkSample(server: TestServer, sample: Sample, n: number): Promise<void> {
  const [mistake] = mistakesIn(sample, await checkOwn(server, sample, n));
  if (mistake) throw new Error(`${sample.name}: ${mistake}`);
}

/** The most megabytes that the server held, alone and with the programs and compilers that it started. */
async function watchingMemory(
  { subprocess: { pid = 0 } }: TestServer,
  action: () => Promise<unknown>,
): Promise<{ taken: number; own: number; all: number }> {
  const most = { own: 0, all: 0 };
  const timer = setInterval(() => {
    const [, own] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
    most.own = Math.max(most.own, Math.round(Number(own) / 1024));
    most.all = Math.max(most.all, Math.round((usageOf(pid)?.kilobytes ?? 0) / 1024));
  }, 250);
  return { taken: await seconds(action).finally(() => clearInterval(timer)), ...most };
}

function kilobytesIn(folder: string): number {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Math.round(names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1024);
}
