import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MOST_WAITING } from "./lane.js";
import { Line } from "./line.js";
import { seemTheSame, senderOf } from "./sender.js";

beforeEach(() =>
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"] }),
);
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const program = (name, last = "") => [
  { path: "a", text: `${Array.from({ length: 20 }, (_, n) => `${name}${n}\n`).join("")}${last}` },
];

/** Sends a check that takes so many seconds, and follows what becomes of it. */
function send(line, sender, seconds = 1, more = {}) {
  const [tab, sentAt] = [new AbortController(), performance.now()];
  const ticket = { sender, bytes: 1, signal: tab.signal, usualSeconds: () => 1, ...more };
  const check = { tab, starts: 0, standing: () => line.standingOf(ticket) };
  const work = (signal) =>
    new Promise((resolve) => {
      check.starts++;
      setTimeout(resolve, seconds * 1000, "done");
      signal.addEventListener("abort", () => resolve(signal.reason.message));
    });
  const end = (answer) => Object.assign(check, { answer, waited: (performance.now() - sentAt) / 1000 });
  line.run(ticket, work).then(end, (error) => end(error.status ?? error.name));
  return check;
}

const student = (name) => senderOf(name, program(name));
const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));

test.each([
  ["one browser", (n) => senderOf("pass", program(`other${n}-`))],
  ["new passes", (n) => senderOf(`pass ${n}`, program("same", `try ${n}`))],
  ["a script", (n) => senderOf(undefined, program("same", `try ${n}`))],
])("a newcomer does not wait for a hundred repeats from %s", async (_, senderFor) => {
  const line = new Line(2);
  const repeats = many(100, (n) => send(line, senderFor(n)));
  const others = [send(line, student("ada")), send(line, senderOf(undefined, program("ben")))];
  await pass(60);
  expect(Math.max(...others.map(({ waited }) => waited))).toBeLessThanOrEqual(3);
  expect(repeats.every(({ answer }) => answer === "done")).toBe(true);
});

test("programs that share only a starter are different students'", () => {
  const [ada, ben] = ["ada", "ben"].map((name) =>
    senderOf(undefined, [...program("starter"), ...program(name)]),
  );
  expect(seemTheSame(ada, ben)).toBe(false);
});

test("endless loops give way, and still get their result", async () => {
  const line = new Line(3);
  const loops = many(10, (n) => send(line, student(`loop${n}-`), 30));
  const ada = send(line, student("ada"));
  await pass(25);
  expect(ada.waited).toBeLessThan(20);
  expect(loops[5].standing()).toMatchObject({ isSlow: true, place: 5 });
  expect(send(line, student("ben"), 1, { wantsLine: true }).standing().place).toBe(0);
  await pass(400);
  expect(loops.map(({ answer }) => answer)).toEqual(many(10, () => "done"));
});

test("a slow check waits for the quick ones, but a line that never ends does not starve it", async () => {
  const line = new Line(1);
  const loop = send(line, student("loop"), 10);
  many(200, (n) => send(line, student(`s${n}-`)));
  await pass(60);
  expect(loop.starts).toBe(1);
  await pass(60);
  expect(loop.answer).toBe("done");
});

test("a slow check that is in nobody's way is not started again, but has a limit", async () => {
  const line = new Line(3);
  const slow = ["ada", "ben"].map((name) => send(line, student(name), 100));
  await pass(101);
  expect(slow).toMatchObject(many(2, () => ({ answer: "done", starts: 1 })));
  const endless = send(line, student("ada"), 1000);
  await pass(121);
  expect(endless.answer).toContain("two minutes");
});

test("each is told its place and the likely wait, and a closed tab gives its place up", async () => {
  const line = new Line(1);
  const checks = many(4, (n) => send(line, student(`s${n}-`), 2, { usualSeconds: () => 2 }));
  expect(checks.map((each) => each.standing()).map(({ place, seconds }) => [place, seconds])).toEqual([
    [0, 2],
    [1, 4],
    [2, 6],
    [3, 8],
  ]);
  for (const n of [0, 1]) checks[n].tab.abort();
  await pass(5);
  expect(checks.map(({ answer, starts }) => [answer, starts])).toEqual([
    ["AbortError", 1],
    ["AbortError", 0],
    ["done", 1],
    ["done", 1],
  ]);
});

test("a full line refuses at once whoever has most in it", async () => {
  const line = new Line(1);
  const repeats = many(MOST_WAITING.tickets + 2, () => send(line, senderOf("pass")));
  const ada = send(line, student("ada"));
  await pass(3);
  expect(repeats.filter(({ answer, waited }) => answer === 503 && waited === 0)).toHaveLength(2);
  expect(ada.answer).toBe("done");
});

test("when it has no room, the largest upload goes", async () => {
  const line = new Line(1);
  const sizes = [1, MOST_WAITING.bytes, 1];
  const checks = sizes.map((bytes, n) => send(line, student(`s${n}-`), 1, { bytes }));
  await pass(3);
  expect(checks.map(({ answer }) => answer)).toEqual(["done", 503, "done"]);
});

test("whatever comes and goes, every check that is still wanted gets its answer", async () => {
  const arrival = fc.record({
    who: fc.nat(4),
    gap: fc.nat(3),
    seconds: fc.constantFrom(1, 2, 12),
    leavesAfter: fc.option(fc.nat(8)),
  });
  const holds = fc.asyncProperty(fc.array(arrival, { maxLength: 12 }), async (arrivals) => {
    const line = new Line(2);
    const staying = [];
    for (const { who, gap, seconds, leavesAfter } of arrivals) {
      await pass(gap);
      const check = send(line, student(`s${who}-`), seconds);
      if (leavesAfter === null) staying.push(check);
      else setTimeout(() => check.tab.abort(), leavesAfter * 1000);
    }
    await vi.runAllTimersAsync();
    expect(staying.filter(({ answer }) => answer !== "done")).toEqual([]);
    expect(line.size).toBe(0);
  });
  await fc.assert(holds, { seed: 1, numRuns: 25 });
});
