import { expect, test } from "vitest";
import { FAULTS } from "../../testing/results.js";
import { replayFrames } from "./replay.js";

test("the frames read like a terminal, and the last one explains", () => {
  const frames = replayFrames(FAULTS.counts, { color: false });
  expect(frames).toHaveLength(3);
  expect(frames.join("")).toContain("(row and column):1 6\nEeewww! You stepped in it!\n");
  expect(frames.map((frame) => frame.includes(FAULTS.counts.summary))).toEqual([false, false, true]);
  expect(frames[2]).toContain("[2 1]");
});

test("a fault with no game is one frame", () => {
  expect(replayFrames(FAULTS.compile, { color: false })).toEqual([expect.stringContaining("';' expected")]);
});
