import { posix } from "node:path";
import type { Place } from "../../model/program.js";
import type { SourceFile } from "../../model/submission.js";
import type { Build, BuildRequest } from "../build.js";
import type { Confinement } from "../sandbox.js";
import { type Method, readClassFile } from "./class-file.js";
import type { Compilation, JavaCompiler } from "./compiler.js";
import { javaInstall } from "./install.js";
import { JavaProgram } from "./program.js";
import { outlivesItsLoader, redirectCalls } from "./redirects.js";

const [PUBLIC, PRIVATE, STATIC] = [1, 2, 8];
const MAX_ERRORS = 3;

/** `ranked` has the likeliest entry point first. */
export async function buildJava(
  confinement: Confinement,
  compiler: JavaCompiler,
  ranked: readonly SourceFile[],
  request: BuildRequest,
): Promise<Build> {
  const install = await javaInstall();
  const { sources, compilation } = await compileWhatIsNeeded(compiler, ranked);
  if (!compilation.compiled) return failure(sources, compilation);

  const classes = compilation.classes.map(({ name, source, bytes }) => {
    const original = Buffer.from(bytes, "base64");
    const file = readClassFile(original);
    return { name, source, file, path: sources[source]?.path ?? "", bytes: redirectCalls(original, file) };
  });
  const simpleName = (name: string): string => name.split(".").at(-1) ?? name;
  const isNamesake = ({ name, path }: (typeof classes)[number]): number =>
    Number(posix.basename(path).startsWith(simpleName(name)));
  const [entry] = classes
    .filter(({ file }) => file.methods.some((method) => isMain(method, install.version)))
    .sort((a, b) => a.source - b.source || isNamesake(b) - isNamesake(a));
  if (!entry) {
    return {
      kind: "failed",
      message: "No class has a method public static void main(String[] args).",
      places: [],
    };
  }

  const { preferredName, limits } = request;
  const notes = ranked
    .filter((source) => !sources.includes(source))
    .map(
      ({ path }) =>
        `${path} was left out: it does not compile with the rest, and the program does not need it.`,
    );
  if (preferredName && simpleName(entry.name) !== preferredName) {
    notes.push(`The main class is ${entry.name}; the handout calls it ${preferredName}.`);
  }
  const needsOwnJvm = classes.some(({ file }) => outlivesItsLoader(file));
  const setup = { confinement, install, classes, entry: entry.name, limits };
  return {
    kind: "built",
    program: new JavaProgram(setup, needsOwnJvm),
    command: `java ${entry.name}`,
    sources,
    notes,
  };
}

/** Like `javac Main.java`, it is not stopped by a broken or duplicate file that the program never uses. */
async function compileWhatIsNeeded(
  compiler: JavaCompiler,
  sources: readonly SourceFile[],
): Promise<{ sources: readonly SourceFile[]; compilation: Compilation }> {
  const compilation = await compiler.compile(
    sources.map(({ path }) => fileNameFor(path)),
    sources.map(({ text }) => text),
  );
  const rest = sources.filter((_, n) => n === 0 || !compilation.errors.some(({ source }) => source === n));
  const smaller = rest.length < sources.length ? await compileWhatIsNeeded(compiler, rest) : undefined;
  return smaller?.compilation.compiled ? smaller : { sources, compilation };
}

/** A file with no class declaration is named after itself, so the name must be an identifier. */
function fileNameFor(path: string): string {
  const stem = posix.parse(path).name;
  return `${stem.endsWith("-info") ? stem.replace(/[^\w-]/g, "") : (/[A-Za-z_]\w*/.exec(stem)?.[0] ?? "Main")}.java`;
}

function isMain({ name, descriptor, access }: Method, version: number): boolean {
  const takesArguments = descriptor === "([Ljava/lang/String;)V";
  if (name !== "main") return false;
  if (version >= 25) return (takesArguments || descriptor === "()V") && !(access & PRIVATE);
  return takesArguments && (access & (PUBLIC | STATIC)) === (PUBLIC | STATIC);
}

function failure(sources: readonly SourceFile[], { errors }: Compilation): Build {
  const shown = errors.slice(0, MAX_ERRORS).map(({ source, offset, message }) => {
    const file = sources[source];
    const place = file && offset >= 0 ? placeAt(file, offset) : undefined;
    return { place, text: place ? `${place.file}:${place.line}: ${message}` : message };
  });
  const more = errors.length > MAX_ERRORS ? ["More errors follow; these may be their cause."] : [];
  const message = [...shown.map(({ text }) => text), ...more].join("\n");
  return { kind: "failed", message, places: shown.flatMap(({ place }) => place ?? []) };
}

function placeAt({ path, text }: SourceFile, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { file: path, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
