import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { assetPath } from "../../model/assets.js";
import type { SourceFile } from "../../model/submission.js";
import { shellWord } from "../../model/wording.js";
import type { Build, BuildRequest } from "../build.js";
import { hasMain } from "../entry-point.js";
import { type Confinement, isSandboxed } from "../sandbox.js";
import { createFolder, removeFolder } from "../scratch.js";
import { type Launch, spawnConfined } from "../spawn.js";
import { toolchainFor } from "../toolchain.js";
import { diagnose, placesIn } from "./diagnose.js";
import { LANGUAGES, type ProcessLanguageId } from "./languages.js";
import { ProcessProgram } from "./program.js";

const COMPILER_MEGABYTES = 1536;
const COMPILER_MILLIS = 120_000;

/** `ranked` has the likeliest entry point first. */
export async function buildProcess(
  confinement: Confinement,
  id: ProcessLanguageId,
  ranked: readonly SourceFile[],
  { sources, limits }: BuildRequest,
): Promise<Build> {
  const language = LANGUAGES[id];
  const { executable, mounts } = await toolchainFor(id);
  const workspace = createFolder(confinement.scratchRoot, [
    ...sources.map(({ path, text }) => [`source/${path}`, text] as const),
    [`prelude/${language.prelude}`, readFileSync(assetPath("run", language.prelude))],
  ]);
  const root = isSandboxed(confinement) ? "/submission" : workspace;
  const visible = [...mounts, { source: workspace, target: root }];
  const paths = sources.map(({ path }) => path);
  const relative = (message: string): string =>
    message.replaceAll(`${root}/source/`, "").replaceAll(`${root}/`, "");
  const [entry = "", ...others] = ranked
    .filter((file, n) => n === 0 || !hasMain(file))
    .map(({ path }) => path);

  /** The compiler's complaint, if it has one. */
  const compile = async (files: readonly string[]): Promise<string | undefined> => {
    const args = language.compile?.(
      files.map((path) => `${root}/source/${path}`),
      root,
    );
    const output = { source: join(workspace, "build"), target: `${root}/build`, writable: true };
    return args && runCompiler(confinement, { command: [executable, ...args], mounts: [...visible, output] });
  };
  try {
    mkdirSync(join(workspace, "build"));
    chmodSync(join(workspace, "build"), 0o777);
    const complaint = await compile([entry, ...others]);
    // The entry file may include the others, or not need them.
    if (complaint !== undefined && (others.length === 0 || (await compile([entry])) !== undefined)) {
      removeFolder(workspace);
      const message = relative(complaint)
        .replace(/\S*\/cc\w{6}\.o:? ?/g, "")
        .trim()
        .slice(0, 2000);
      return { kind: "failed", message, places: placesIn(language, paths, message) };
    }
  } catch (error) {
    removeFolder(workspace);
    throw error;
  }

  const program = new ProcessProgram({
    confinement,
    workspace,
    root,
    limits,
    inputPath: `${root}/in`,
    isNative: language.compile !== undefined,
    launch: {
      command: language.interpret
        ? [executable, ...language.interpret(root), `${root}/source/${entry}`]
        : [`${root}/build/program`],
      mounts: visible,
      environment: language.environment,
    },
    diagnose: (status, stderr) => diagnose(language, paths, status, relative(stderr)),
  });
  return { kind: "built", program, command: language.byHand(shellWord(entry)), sources, notes: [] };
}

async function runCompiler(
  confinement: Confinement,
  launch: Omit<Launch, "megabytes">,
): Promise<string | undefined> {
  const child = spawnConfined(confinement, { ...launch, megabytes: COMPILER_MEGABYTES });
  child.stdin.end();
  child.stdout.resume();
  const timer = setTimeout(() => child.kill(), COMPILER_MILLIS);
  const { status, stderr } = await child.ended;
  clearTimeout(timer);
  await child.kill();
  if (status === 0) return undefined;
  const isOwnFault =
    !/error|undefined reference/.test(stderr) ||
    /No space left|terminated program|cannot execute/.test(stderr);
  if (status === undefined || isOwnFault)
    throw new Error(`The compiler did not finish. ${stderr.slice(0, 300)}`.trim());
  return stderr;
}
