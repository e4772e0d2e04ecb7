import { join } from "node:path";
import type { SourceFile } from "../../model/submission.js";
import { shellWord } from "../../model/wording.js";
import { HostedProgram, type LiveProgram } from "../../run/host/program.js";
import type { Build, Installation, OpenBuilder, Project } from "../build.js";
import { workingFolder } from "../working-folder.js";
import { type CompileLine, NativeCompilation } from "./compilation.js";
import { explainCrash } from "./crash.js";
import { type NativeLanguage, STREAMS } from "./host.js";
import { NativeProgram } from "./program.js";
import { Workshop } from "./workshop.js";

/** Names in a built program that show that it needs the real streams, which the host's cannot stand in for. */
const NEEDS_REAL_STREAMS =
  /(wprintf|wscanf|(get|put)wc(har)?|f(get|put)ws|wcin|wcout|freopen(64)?|fdopen|dup2|dprintf|initscr|writev|posix_spawnp?|vfork|exec[lv][pe]?|\/dev\/(stdout|tty))(\$\w+)?\0|\blib(readline|edit)\./;
/** The hard ceiling lies well above the limit, since threads and the host reserve more than they use. */
const RESERVE_MEGABYTES = 768;

export function builderFor(language: NativeLanguage): OpenBuilder {
  return (installation) => ({
    build: (project, entry) => buildNative(installation, language, project, entry),
  });
}

async function buildNative(
  { confinement, toolchain, host }: Installation,
  language: NativeLanguage,
  project: Project,
  entry: SourceFile,
): Promise<Build> {
  const { sources, files, limits } = project;
  const workshop = new Workshop(confinement, toolchain, host, sources, files);
  const compilation = new NativeCompilation(workshop, language, project);
  const recipe = await compilation.find(entry, "plain.so").catch((error: unknown) => {
    workshop.remove();
    throw error;
  });
  if ("message" in recipe) {
    workshop.remove();
    return { kind: "failed", ...recipe };
  }

  const hasConstructors = language === "cpp" || sources.some(({ text }) => /constructor|\.init/.test(text));
  // Loaded once by the host, so that no game pays for it.
  const library = language === "c" ? "libm.so.6" : join(host, STREAMS);
  const hosted = (name: string): LiveProgram =>
    new HostedProgram({
      confinement,
      limits,
      launch: {
        command: [join(host, "host")],
        mounts: workshop.mounts,
        megabytes: limits.memoryMegabytes + RESERVE_MEGABYTES,
      },
      program: [workshop.built(name), [library, ...(hasConstructors ? [] : [workshop.built(name)])]],
      folderFor: workingFolder(project, entry.path),
      forks: true,
      isWatched: NEEDS_REAL_STREAMS.test(workshop.read(name).toString("latin1")),
      ownMegabytes: 4,
      explain: explainCrash,
    });
  const optimise = async (): Promise<LiveProgram | undefined> =>
    (await compilation.link(recipe, "optimised.so", true)) === undefined ? hosted("optimised.so") : undefined;
  return {
    kind: "built",
    program: new NativeProgram(hosted("plain.so"), optimise, () => workshop.remove()),
    command: "./a.out",
    buildCommand: commandFor(language, recipe, compilation.includeFolders, project),
    options: recipe.options ?? [],
    sources,
    notes: [],
    warnings: () => compilation.unsetVariables(recipe),
  };
}

function commandFor(
  language: NativeLanguage,
  { files, options = [] }: CompileLine,
  folders: readonly string[],
  project: Project,
): string {
  const words = [
    language === "c" ? "gcc" : "g++",
    ...folders.map((folder) => `-I${folder}`),
    ...files.map((path) => (path.startsWith("-") ? `./${path}` : path)),
    ...options,
    ...(project.flags?.[language] ?? []),
    ...(language === "c" ? ["-lm"] : []),
  ];
  return words.map(shellWord).join(" ");
}
