import { posix } from "node:path";
import { uniqueBy } from "../../model/group-by.js";
import type { Ending, Place } from "../../model/program.js";
import type { SourceFile } from "../../model/submission.js";
import { shellWord } from "../../model/wording.js";
import { HostedProgram } from "../../run/host/program.js";
import type { Crash } from "../../run/host/report.js";
import { fromWorkingFolder } from "../../run/spawn.js";
import type { Build, Installation, OpenBuilder, Project } from "../build.js";
import { workingFolder } from "../working-folder.js";
import { type Member, readClassFile } from "./class-file.js";
import {
  type CompiledSources,
  compileWhatIsNeeded,
  machinesFault,
  neededRelease,
  needsLaterJdk,
} from "./compilation.js";
import { JavaCompiler } from "./compiler.js";
import { javaCommand } from "./jvm.js";
import { type Library, openLibraries } from "./library.js";
import { isPlain, type JavaClass, redirectCalls } from "./redirects.js";
import { madeReusable, RENAMED_INITIALIZER } from "./reuse.js";

interface OwnClass extends JavaClass {
  /** Of its source. A library's class has none. */
  readonly path?: string;
}

const [PUBLIC, PRIVATE, STATIC] = [1, 2, 8];
const MAX_ERRORS = 3;
const NO_MAIN = "No class has a method public static void main(String[] args).";
/** Room for the JVM itself, beside the program's heap. */
const JVM_MEGABYTES = 512;

export const openBuilder: OpenBuilder = (installation) => {
  const compiler = new JavaCompiler(installation);
  return {
    build: (project, entry) => buildJava(installation, compiler, project, entry),
    close: () => compiler.close(),
  };
};

async function buildJava(
  { confinement, toolchain, host }: Installation,
  compiler: JavaCompiler,
  project: Project,
  entry: SourceFile,
): Promise<Build> {
  const { version = 0 } = toolchain;
  const flags = project.flags?.java ?? [];
  const all = [entry, ...project.parts.filter((source) => source !== entry)];
  const compileWith = ({ classes }: Library): Promise<CompiledSources> =>
    compileWhatIsNeeded(
      (names, texts) => compiler.compile({ flags, names, texts, library: classes }, project.signal),
      all,
      project.needed,
    );
  let library = await openLibraries(project.libraries);
  let attempt = await compileWith(library);
  const handedIn = project.files.filter(({ path }) => /\.jar$/i.test(path));
  if (!attempt.compilation.compiled && handedIn.length > 0) {
    library = await openLibraries([...project.libraries, ...handedIn]);
    attempt = await compileWith(library);
  }
  const { sources, compilation } = attempt;
  if (!compilation.compiled) return failure(attempt, version);

  const own = compilation.classes.map(({ name, source, bytes }) => ({
    name,
    path: sources[source]?.path ?? "",
    bytes: Buffer.from(bytes, "base64"),
  }));
  const classes = uniqueBy<OwnClass>([...own, ...library.classes], ({ name }) => name);
  const mainClass = mainClassOf(classes, entry, project.main, version);
  if (!mainClass) {
    const needed = await neededRelease(entry, version);
    if (needed) throw new Error(needsLaterJdk(needed, version));
    return { kind: "failed", message: NO_MAIN, places: [] };
  }

  const { preferredName, limits } = project;
  const notes = all
    .filter((source) => !sources.includes(source))
    .map(
      ({ path }) =>
        `${path} was left out: it does not compile with the rest, and the program does not need it.`,
    );
  if (preferredName && simpleName(mainClass) !== preferredName)
    notes.push(`The main class is ${mainClass}; the handout calls it ${preferredName}.`);
  const reusable = madeReusable(classes, mainClass);
  const program = new HostedProgram({
    confinement,
    limits,
    launch: {
      command: javaCommand(toolchain, fromWorkingFolder(confinement, host), "Host", limits.memoryMegabytes),
      mounts: [...toolchain.mounts, { source: host }],
      megabytes: limits.memoryMegabytes + JVM_MEGABYTES,
      environment: toolchain.environment,
    },
    program: [
      classes.map(({ name }) => name),
      ...redirectCalls(reusable ?? classes),
      mainClass,
      Number(isPlain(classes)),
      Number(reusable !== undefined),
    ],
    folderFor: workingFolder({ ...project, files: [...project.files, ...library.resources] }, entry.path),
    forks: false,
    ownMegabytes: JVM_MEGABYTES,
    explain: (crash) => explain(crash, classes),
  });
  return { kind: "built", program, ...commandsFor(mainClass, sources, library, flags), sources, notes };
}

/** The class that `main` names, or else one from the entry file, its namesake first. */
function mainClassOf(
  classes: readonly OwnClass[],
  entry: SourceFile,
  main: string | undefined,
  version: number,
): string | undefined {
  const starts = (name: string): boolean => {
    const found = classes.find((each) => each.name === name);
    if (!found) return false;
    const { methods, parent } = readClassFile(found.bytes);
    return methods.some((method) => isMain(method, version)) || starts(parent.replaceAll("/", "."));
  };
  const isNamesake = ({ name }: OwnClass): number =>
    Number(posix.basename(entry.path).startsWith(simpleName(name)));
  return [
    ...classes.filter(({ name }) => name === main || simpleName(name) === main),
    ...classes.filter(({ path }) => path === entry.path).sort((a, b) => isNamesake(b) - isNamesake(a)),
  ].find(({ name }) => starts(name))?.name;
}

function isMain({ name, descriptor, access }: Member, version: number): boolean {
  const takesArguments = descriptor === "([Ljava/lang/String;)V";
  if (name !== "main") return false;
  if (version >= 25) return (takesArguments || descriptor === "()V") && !(access & PRIVATE);
  return takesArguments && (access & (PUBLIC | STATIC)) === (PUBLIC | STATIC);
}

function simpleName(name: string): string {
  return name.split(".").at(-1) ?? name;
}

function commandsFor(
  mainClass: string,
  sources: readonly SourceFile[],
  { jars }: Library,
  flags: readonly string[],
): { command: string; buildCommand: string } {
  const classPath = jars.length > 0 ? ["-cp", [".", ...jars].join(":")] : [];
  const paths = sources.map(({ path }) => (path.startsWith("-") ? `./${path}` : path));
  const isFlat = !mainClass.includes(".") && paths.every((path) => !path.includes("/"));
  const line = (...words: string[]): string => words.map(shellWord).join(" ");
  return {
    command: line("java", ...classPath, mainClass),
    buildCommand: line("javac", ...classPath, ...flags, ...(isFlat ? [] : ["-d", "."]), ...paths),
  };
}

function explain({ error = "", trace }: Crash, classes: readonly OwnClass[]): Ending {
  if (error.startsWith("java.awt.HeadlessException"))
    throw new Error("It opens a window, which playgrade cannot play. Run it by hand.");
  if (/^java\.lang\.(NoSuchMethodError.*playgrade\.|VerifyError|UnsupportedClassVersionError)/s.test(error))
    throw new Error(
      `It uses a part of Java that cannot be played here. Run it by hand. ${error.slice(0, 200)}`,
    );
  const places = trace.flatMap((place) => {
    const file = classes.find(({ name }) => name === place.file)?.path;
    const within = place.within?.replace(RENAMED_INITIALIZER, "<clinit>");
    return file === undefined ? [] : { ...place, file, within };
  });
  return { kind: "crashed", error: error.replace(/^java\.\w+\./, ""), trace: places };
}

async function failure(attempt: CompiledSources, version: number): Promise<Build> {
  const reason = await machinesFault(attempt, version);
  if (reason) throw new Error(reason);
  const { errors } = attempt.compilation;
  const all = errors.map(({ source, offset, message }) => {
    const file = attempt.sources[source];
    const place = file && offset >= 0 ? placeAt(file, offset) : undefined;
    return { place, message, text: place ? `${place.file}:${place.line}: ${message}` : message };
  });
  const more = errors.length > MAX_ERRORS ? ["More errors follow; these may be their cause."] : [];
  const message = [...all.slice(0, MAX_ERRORS).map(({ text }) => text), ...more].join("\n");
  const placed = all.flatMap(({ place, message }) => (place ? { place, message } : []));
  return { kind: "failed", message, places: placed.map(({ place }) => place), errors: placed };
}

function placeAt({ path, text }: SourceFile, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { file: path, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
