import { afterEach, expect, test, vi } from "vitest";
import { Door } from "./door.js";

afterEach(() => vi.useRealTimers());

function statusOf(door, authorization, address = "a") {
  try {
    door.admit(authorization, address);
    return 200;
  } catch ({ status }) {
    return status;
  }
}

const guess = (door, count, address = "a") =>
  Array.from({ length: count }, (_, n) => statusOf(door, `Bearer wrong-${n}`, address));

test("the code lets a student in, in any capitals, and nothing else does", () => {
  const door = new Door("Maple");
  const tries = ["Bearer Maple", "bearer mAPLE", "Bearer Mapl", "Bearer ", "Maple", "Pass Maple", undefined];
  expect(tries.map((each) => statusOf(door, each))).toEqual([200, 200, 401, 401, 401, 401, 401]);
});

test("a pass works only on the server that gave it, and only as it was given", () => {
  const door = new Door("maple");
  const pass = door.issuePass();
  expect(door.admit(`Pass ${pass}`, "a")).toBe(pass);
  expect(statusOf(door, `Pass x${pass.slice(1)}`)).toBe(401);
  expect(statusOf(new Door("maple"), `Pass ${pass}`)).toBe(401);
});

test("thirty wrong codes shut an address for a minute, but not its students who are in", () => {
  vi.useFakeTimers();
  const door = new Door("maple");
  const pass = door.issuePass();
  expect(guess(door, 31).slice(-2)).toEqual([401, 429]);
  expect(statusOf(door, "Bearer maple")).toBe(429);
  expect(statusOf(door, `Pass ${pass}`)).toBe(200);
  expect(statusOf(door, "Bearer maple", "b")).toBe(200);
  vi.advanceTimersByTime(60_000);
  expect(statusOf(door, "Bearer maple")).toBe(200);
});

test("many addresses together have a limit too", () => {
  const door = new Door("maple");
  for (let n = 0; n < 10; n++) guess(door, 30, `address ${n}`);
  expect(statusOf(door, "Bearer other", "new")).toBe(429);
});

test("a script with last week's code, or a class with old passes, shuts nobody out", () => {
  const door = new Door("maple");
  for (let n = 0; n < 400; n++) for (const each of ["Bearer old", `Pass ${n}.0`]) statusOf(door, each);
  expect(statusOf(door, "Bearer maple")).toBe(200);
});

test("a made-up code cannot be guessed, so guessing never keeps it from working", () => {
  const door = new Door();
  expect(door.code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(door.code).not.toBe(new Door().code);
  expect(guess(door, 31).at(-1)).toBe(429);
  expect(statusOf(door, `Bearer ${door.code}`)).toBe(200);
});

test.each(["", "two words", "café"])("%j cannot be a code, since no header could carry it", (code) => {
  expect(() => new Door(code)).toThrow("--code must be one word");
});
