import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Options } from "execa";
import { playgrade } from "./cli.js";

export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface TestServer {
  readonly address: string;
  readonly code: string;
  readonly usageAddress: string;
  readonly subprocess: ReturnType<typeof playgrade>;
  /** All that it has printed so far. */
  said(): string;
  /** With the class code, unless `init` has another. */
  post(path: string, body: FormData | string, init?: RequestInit): Promise<Response>;
}

/** Starts `playgrade serve`, and waits until it has printed its address. The caller ends it. */
export async function startServer(args: readonly string[], options: Options = {}): Promise<TestServer> {
  const subprocess = playgrade(["serve", ...args], options);
  let said = "";
  const [, address = "", code = "", usageAddress = ""] = await new Promise<string[]>((resolve, reject) => {
    for (const stream of [subprocess.stdout, subprocess.stderr])
      stream?.on("data", (chunk) => {
        said += chunk;
        const lines = /Address: +(\S+)\nClass code: +(\S+)\nFor you: +(\S+)\n/.exec(said);
        if (lines) resolve(lines);
      });
    void subprocess.then(() => reject(new Error(said)));
  });
  const post: TestServer["post"] = (path, body, init) =>
    fetch(`${address}api/${path}`, {
      method: "POST",
      body,
      headers: { authorization: `Bearer ${code}` },
      ...init,
    });
  return { address, code, usageAddress, subprocess, said: () => said, post };
}

export function formOf(files: Files, fields: Readonly<Record<string, string>> = {}): FormData {
  const form = new FormData();
  for (const [path, contents] of Object.entries(files))
    form.append("files", new Blob([contents as string]), path);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
