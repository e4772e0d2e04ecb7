import fc from "fast-check";
import { expect, test } from "vitest";
import { graded, resultsOf } from "../testing/results.js";
import { fileStems } from "./file-names.js";

const stemsOf = (ids: readonly string[]) => fileStems(resultsOf(...ids.map((id) => graded({}, { id }))));

test("plain ids are kept, and others give way to them", () => {
  const stems = {
    "a b": "a-b-3",
    "a-b": "a-b",
    "a-b-2": "a-b-2",
    ada: "ada-2",
    Ada: "Ada",
    "../x": "x",
    "con.txt": "_con.txt",
    "..": "submission",
    李雷: "李雷",
  };
  expect(Object.fromEntries(stemsOf(Object.keys(stems)))).toEqual(stems);
});

test("stems are safe and distinct, in whatever order the ids come", () => {
  const unit = fc.constantFrom(..."aAsSß2-. /\\:*\0é", "e\u0301", "nul", "李".repeat(50));
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit, maxLength: 4 }), { size: "medium" }), (ids) => {
      const stems = [...stemsOf(ids).values()];
      expect(new Set(stems.map((stem) => stem.normalize().toUpperCase())).size).toBe(ids.length);
      expect(
        stems.filter(
          (stem) => /^$|^[.-]|\.$|[ /\\:*\0]|^nul(\.|$)/.test(stem) || Buffer.byteLength(stem) > 200,
        ),
      ).toEqual([]);
      expect(stemsOf(ids.toReversed())).toEqual(stemsOf(ids));
    }),
  );
});
