import { join, posix } from "node:path";
import type { Ending } from "../../model/program.js";
import { languageOf, pythonImports } from "../../model/source-code.js";
import type { SourceFile } from "../../model/submission.js";
import { shellWord } from "../../model/wording.js";
import type { Build, Project } from "../build.js";
import { HostedProgram } from "../host/program.js";
import type { Crash } from "../host/report.js";
import { hostFolder } from "../install.js";
import type { Confinement } from "../sandbox.js";
import { type Toolchain, toolchainFor } from "../toolchain.js";
import { workingFolder } from "../working-folder.js";
import { machinesFault } from "./needs.js";

export type ScriptLanguage = "python" | "javascript";

interface Interpreter {
  readonly byHand: string;
  options(host: string, megabytes: number): string[];
  readonly environment?: Readonly<Record<string, string>>;
  readonly ownMegabytes: number;
}

/** The hard ceiling lies well above the limit, since runtimes reserve more than they use. */
const RESERVE_MEGABYTES = 768;

const INTERPRETERS: Readonly<Record<ScriptLanguage, Interpreter>> = {
  python: {
    byHand: "python3",
    options: (host) => ["-B", join(host, "host.py")],
    // Numerical libraries would start a thread for each core, past the limit on threads.
    environment: { PYTHONHASHSEED: "0", PYTHONUTF8: "1", OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" },
    ownMegabytes: 32,
  },
  javascript: {
    byHand: "node",
    options: (host, megabytes) => [
      ...["--no-warnings", "--experimental-vm-modules", `--max-old-space-size=${megabytes}`],
      join(host, "host.cjs"),
    ],
    ownMegabytes: 128,
  },
};

/** Python and JavaScript need no build: their source goes into the working folder. */
export async function buildScript(
  confinement: Confinement,
  language: ScriptLanguage,
  project: Project,
  entry: SourceFile,
): Promise<Build> {
  const { byHand, options, environment, ownMegabytes } = INTERPRETERS[language];
  const toolchain = await toolchainFor(language);
  const host = await hostFolder(language, confinement);
  const { limits } = project;
  const sources = project.sources.filter(({ path }) => languageOf(path) === language);
  const imports = language === "python" ? [...new Set(sources.flatMap(pythonImports))] : [];
  // A supplied driver is started beside the student's files, which it imports.
  const own = sources.find(({ path }) => !project.supplied.has(path)) ?? entry;
  const start = project.supplied.has(entry.path)
    ? posix.join(posix.dirname(own.path), posix.basename(entry.path))
    : entry.path;
  const program = new HostedProgram({
    confinement,
    limits,
    launch: {
      command: [toolchain.executable, ...options(host, limits.memoryMegabytes)],
      mounts: [...toolchain.mounts, { source: host }],
      megabytes: limits.memoryMegabytes + RESERVE_MEGABYTES,
      environment: { ...toolchain.environment, ...environment },
    },
    program: [start, imports],
    folderFor: workingFolder(project, start, sources),
    forks: language === "python" && process.platform !== "win32",
    ownMegabytes,
    explain: (crash) => explain(crash, sources, toolchain),
  });
  return { kind: "built", program, command: `${byHand} ${shellWord(entry.path)}`, sources, notes: [] };
}

function explain(crash: Crash, sources: readonly SourceFile[], toolchain: Toolchain): Ending {
  const { error = `the signal ${crash.signal}` } = crash;
  const trace = crash.trace.filter(({ file }) => sources.some(({ path }) => path === file));
  const reason = machinesFault(error, toolchain, sources);
  if (reason) throw new Error(reason);
  return { kind: "crashed", error, trace };
}
