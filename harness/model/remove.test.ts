import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../testing/folders.js";
import { remove } from "./remove.js";

test("a folder goes with all its names, and nothing that a link in it leads to", () => {
  const root = folderWith({ "José/a/b": "", "kept/c": "" });
  symlinkSync(join(root, "kept"), join(root, "José/link"));
  writeFileSync(Buffer.concat([Buffer.from(join(root, "José/")), Buffer.from([0xff])]), "");
  for (const name of ["José", "absent"]) remove(join(root, name));
  expect(readdirSync(root, { recursive: true })).toEqual(["kept", "kept/c"]);
});
