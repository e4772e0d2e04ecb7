import { text } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import yauzl from "yauzl";
import type { SubmissionResult } from "../model/results.js";
import { graded, held, resultsOf } from "../testing/results.js";
import { feedbackPack } from "./feedback-packs.js";

const PATH = "Zoë Núñez_1_assignsubmission_file/feedback.txt";
const zoe = graded({}, { id: "1", system: "moodle", feedbackPath: PATH });
const unreachable = [held("damaged", { feedbackPath: "Bo_2_assignsubmission_file/feedback.txt" }), graded()];

const pack = (...submissions: SubmissionResult[]) =>
  feedbackPack(resultsOf(...submissions), ({ id }) => `For ${id}`);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test("packs a file for each graded submission that can receive one", async () => {
  const { name, bytes = [] } = (await pack(zoe, ...unreachable)) ?? {};
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes));
  const files = [];
  for await (const entry of zip.eachEntry())
    files.push([entry.fileName, await text(await zip.openReadStreamPromise(entry))]);
  expect(name).toBe("feedback-moodle.zip");
  expect(files).toEqual([[PATH, "For 1"]]);
  expect(await pack(...unreachable)).toBeUndefined();
});

test("gives the same bytes on another day in another zone", async () => {
  const first = await pack(zoe);
  vi.setSystemTime("2035-07-01");
  vi.stubEnv("TZ", "Pacific/Auckland");
  expect(await pack(zoe)).toEqual(first);
});
