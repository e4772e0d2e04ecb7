import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { KeptOpen } from "./kept-open.js";

function counting() {
  const opened = [];
  const kept = new KeptOpen(async () => {
    const each = { isClosed: false, close: async () => void Object.assign(each, { isClosed: true }) };
    opened.push(each);
    return each;
  });
  return { kept, closed: async () => (await setImmediate(opened)).map(({ isClosed }) => isClosed) };
}

test("it is replaced after 500 uses", async () => {
  const { kept, closed } = counting();
  for (let n = 0; n < 501; n++) await kept.use(async () => {});
  expect(await closed()).toEqual([true, false]);
});

test("it is never closed under a user", async () => {
  const { kept, closed } = counting();
  await kept.use(async () => {
    kept.release();
    expect(await closed()).toEqual([false]);
  });
  expect(await closed()).toEqual([true]);
});

test("a failure to open is not remembered", async () => {
  const tries = [() => Promise.reject(new Error("no")), async () => ({ name: "second" })];
  const kept = new KeptOpen(() => tries.shift()());
  await expect(kept.use(async () => {})).rejects.toThrow("no");
  expect(await kept.use(async ({ name }) => name)).toBe("second");
});
