import { execa, type Options, type ResultPromise } from "execa";
import { expect, onTestFinished } from "vitest";
import { folderWith } from "./folders.js";
import { startServer, type TestServer } from "./serving.js";

export const PATIENT = { timeout: 60_000, interval: 20 };

export interface Watched {
  readonly subprocess: ResultPromise;
  said: string;
  says(text: string): Promise<void>;
}

/** Follows a process's output, and ends the process with the test. */
export function watched(subprocess: ResultPromise): Watched {
  const says = (text: string): Promise<void> => expect.poll(() => run.said, PATIENT).toContain(text);
  const run = { subprocess, said: "", says };
  for (const stream of [subprocess.stdout, subprocess.stderr])
    stream?.on("data", (chunk) => {
      run.said += chunk;
    });
  onTestFinished(() => void subprocess.kill("SIGKILL"));
  return run;
}

export async function startRedis(port: number, ...options: string[]): Promise<Watched> {
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...options];
  const server = watched(execa("redis-server", args, { cwd: folderWith(), reject: false }));
  await server.says("Ready to accept");
  return server;
}

/** `playgrade serve`, until the test ends. */
export async function serving(args: readonly string[], options?: Options): Promise<TestServer> {
  const server = await startServer(args, options);
  onTestFinished(async () => {
    server.subprocess.kill("SIGINT");
    await server.subprocess;
  });
  return server;
}
