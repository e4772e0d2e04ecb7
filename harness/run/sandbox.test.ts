import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { PACKAGE_ROOT } from "../model/assets.js";
import { folderWith } from "../testing/folders.js";
import { build, javaMain, programOf } from "../testing/programs.js";
import { lacks } from "../testing/tools.js";
import { sandboxCommand } from "./sandbox.js";
import { makeReadable } from "./scratch.js";

const sandbox = "required";
const attempts = (actions) =>
  javaMain(
    actions
      .map(
        (action) =>
          `try { ${action}; System.out.println("done"); } catch (IOException e) { System.out.println("refused"); }`,
      )
      .join("\n"),
  );
const linesOf = async (files, options) =>
  (await (await programOf(files, options)).play([{ args: [], input: [] }]))[0].turns[0].trim().split("\n");
const secretFolder = () => {
  const folder = folderWith({ "secret.h": "#error the-secret" });
  makeReadable(folder);
  return folder;
};

describe.skipIf(lacks("bwrap"))("in the sandbox", () => {
  test("a program reaches no file, server or variable that it does reach without", async () => {
    const folder = secretFolder();
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const files = attempts([
      `new FileReader(${JSON.stringify(join(folder, "secret.h"))}).close()`,
      `new FileReader(${JSON.stringify(join(PACKAGE_ROOT, "package.json"))}).close()`,
      `new FileWriter(${JSON.stringify(join(folder, "planted"))}).close()`,
      `new java.net.Socket("127.0.0.1", ${server.address().port}).close()`,
    ]);
    expect(await linesOf(files, { sandbox })).toEqual(["refused", "refused", "refused", "refused"]);
    expect(existsSync(join(folder, "planted"))).toBe(false);
    expect(await linesOf(files, { sandbox: "off" })).toEqual(["done", "done", "done", "done"]);

    vi.stubEnv("COURSE_TOKEN", "secret");
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const policy of [sandbox, "off"])
      expect(
        await linesOf(javaMain('System.out.print(System.getenv("COURSE_TOKEN"));'), { sandbox: policy }),
      ).toEqual(["null"]);
  });

  test("only a small scratch folder can be written", async () => {
    const fill =
      'for (int n = 0; n < 8; n++) try (var out = new FileOutputStream("f" + n)) { out.write(new byte[8 << 20]); }';
    const actions = ["scratch", "/planted", "/dev/planted"].map(
      (path) => `new FileWriter("${path}").close()`,
    );
    expect(await linesOf(attempts([...actions, fill]), { sandbox })).toEqual([
      "done",
      "refused",
      "refused",
      "refused",
    ]);
  });

  test("a program is not root, and has no capability and no way to gain one", async () => {
    const status = (
      await linesOf(javaMain('new FileInputStream("/proc/self/status").transferTo(System.out);'), { sandbox })
    ).join("\n");
    expect(status).toMatch(/^Uid:(\t[1-9]\d*){4}$/m);
    for (const set of ["Prm", "Eff", "Amb"]) expect(status).toMatch(new RegExp(`^Cap${set}:\t0+$`, "m"));
    expect(status).toMatch(/^NoNewPrivs:\t1$/m);
  });

  test.skipIf(lacks("gcc"))("a compiler cannot include a file from outside", async () => {
    const files = { "a.c": `#include "${join(secretFolder(), "secret.h")}"\nint main() {}` };
    expect((await build(files, { sandbox })).message).toContain("No such file");
    expect((await build(files, { sandbox: "off" })).message).toContain("the-secret");
  });

  test.skipIf(lacks("python3"))("a file that one game leaves is gone by the next", async () => {
    const program = await programOf(
      { "a.py": 'import os\nprint(os.path.exists("f"))\nopen("f", "w")' },
      { sandbox },
    );
    expect(
      (await program.play([1, 2].map(() => ({ args: [], input: [] })))).map(({ turns }) => turns[0]),
    ).toEqual(["False\n", "False\n"]);
  });

  test("a secret that lies inside a toolchain's folder is covered", () => {
    const toolchain = folderWith({ "node_modules/playgrade/reference.js": "", "gradebook.csv": "" });
    const hidden = ["node_modules/playgrade", "gradebook.csv"].map((path) => join(toolchain, path));
    const options = sandboxCommand(
      { isolation: "namespaces", hidden, scratchRoot: "" },
      [{ source: toolchain }],
      1,
    ).join(" ");
    expect(options).toContain(`--tmpfs ${hidden[0]} --ro-bind /dev/null ${hidden[1]}`);
  });
});
