import { expect, test } from "vitest";
import { repeatsIn } from "./leads.js";

test.each([
  ["Wab", []],
  ["WaWbWW", ["W × 2", "W × 3"]],
  ["aaWaW", ["W × 2"]],
  ["WaaWaW", ["W × 2", "W × 2 long", "W × 3"]],
  ["WaaWabaW", ["W × 2", "W × 2 long", "W × 3", "W × 3 long"]],
])("in the messages %s, W repeats as %j", (messages, wanted) => {
  expect(repeatsIn([...messages]).filter((repeat) => repeat.startsWith("W"))).toEqual(wanted);
});
