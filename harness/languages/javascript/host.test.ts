// @module-tag slow
import { execa } from "execa";
import { expect, test } from "vitest";
import { assetPath } from "../../model/assets.js";

test("Node.js may ask for stderr before the first game, as version 22 does", async () => {
  const script = `require("./terminal.cjs").install(() => undefined, "cls"); require("./wire.cjs").send(String(process.stderr.fd));`;
  const { stdout } = await execa(process.execPath, ["-e", script], {
    cwd: assetPath("languages/javascript", "host"),
  });
  expect(stdout).toBe("2");
});
