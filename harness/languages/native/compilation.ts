import { join, posix } from "node:path";
import { uniqueBy } from "../../model/group-by.js";
import type { DataFile } from "../../model/program.js";
import type { SourceFile } from "../../model/submission.js";
import { decodeText } from "../../model/text.js";
import type { Build, Project } from "../build.js";
import { nodesOf } from "../syntax/parse.js";
import type { FileOutline } from "../syntax/syntax.js";
import { literalsAmong } from "../syntax/tokens.js";
import { errorsIn, undefinedIn } from "./errors.js";
import { machinesFault, missingHeader, supplyHeader } from "./headers.js";
import { type Abilities, abilitiesIn, type NativeLanguage } from "./host.js";
import { loadableOptions } from "./linker.js";
import { HEADERS } from "./syntax.js";
import type { Workshop } from "./workshop.js";

export interface CompileLine {
  readonly files: readonly string[];
  /** A language standard, or what a Makefile adds. */
  readonly options?: readonly string[];
  /** In a C++ program, `.c` files are compiled as C. */
  readonly mixesC?: boolean;
  /** Those of the files whose `main` is given another name. */
  readonly renamed?: readonly string[];
}

type Refusal = Omit<Extract<Build, { kind: "failed" }>, "kind">;

interface NativeFile extends FileOutline {
  readonly path: string;
  /** Among these are the files that it includes. */
  readonly strings: readonly string[];
}

const UNSET =
  /^(.+?):(\d+):\d+: warning: (?:variable )?['‘]([A-Za-z_][\w.]*)[^'’]*['’] (?:is|may be) (?:used )?uninitialized/gm;
const MOST_HEADERS = 8;
const MOST_WARNINGS = 3;

/** Finds the compile line that a submission was written for. */
export class NativeCompilation {
  private readonly abilities: Abilities;
  private readonly foreignHeaders: string[] = [];
  private readonly suppliedHeaders = new Set<string>();

  constructor(
    private readonly workshop: Workshop,
    private readonly language: NativeLanguage,
    private readonly project: Project,
  ) {
    this.abilities = abilitiesIn(workshop.host);
    // A course's header is often included in brackets. Seeing to it now saves a build that fails.
    for (const { path } of project.sources) {
      const name = posix.basename(path);
      if (project.sources.some(({ text }) => text.includes(`<${name}>`)))
        supplyHeader(name, workshop, project.sources);
    }
  }

  /** The folders that hold headers. */
  get includeFolders(): string[] {
    const headers = this.project.parts.filter(isHeader);
    const folders = headers.map(({ path }) => posix.dirname(path));
    return [...new Set([...folders, ...folders.map((folder) => posix.dirname(folder))])];
  }

  /** Builds `name` by the first recipe that works. Otherwise it gives the complaint about the likeliest, or rejects if that is the machine's fault. */
  async find(entry: SourceFile, name: string): Promise<CompileLine | Refusal> {
    const files = await outlined(this.project, entry);
    const [likeliest, ...others] = this.fileSets(entry, files) as [string[], ...string[][]];
    const { knownOptions } = this.project;
    const first = { files: likeliest, options: knownOptions };
    const complaint = await this.link(first, name);
    if (complaint === undefined) return first;
    const blamed = errorsIn(complaint, this.project.sources).map(({ place }) => place.file);
    if (knownOptions && blamed.length > 0) return this.refusal(complaint);
    const unblamed = likeliest.filter((path) => path === entry.path || !blamed.includes(path));
    const sets = uniqueBy([likeliest, unblamed, ...others], String);
    const standards =
      this.courseFlags.some((flag) => /^-(std=|ansi)/.test(flag)) || missingHeader(complaint)
        ? []
        : this.abilities.standards;
    const withMain = files
      .filter(({ path, main }) => !this.project.supplied.has(path) && main === "plain")
      .map(({ path }) => path);
    const made = makefileOptions(this.project.files);
    const recipes: CompileLine[] = [
      ...sets.slice(1).map((files) => ({ files })),
      ...(this.language === "cpp" && likeliest.some(isC) ? [{ files: likeliest, mixesC: true }] : []),
      ...(this.project.supplied.has(entry.path) ? [this.besideDriver(likeliest, withMain)] : []),
      ...(made.length > 0 ? [{ files: likeliest, options: made }] : []),
      ...(blamed.length > 0 ? standards.map((standard) => ({ files: likeliest, options: [standard] })) : []),
    ];
    const complaints = [complaint];
    for (const recipe of recipes) {
      const another = await this.link(recipe, name);
      if (another === undefined) return recipe;
      const twice = recipe.renamed && /multiple definition of `(.+)'/.exec(another)?.[1];
      if (twice)
        throw new Error(
          `It defines ${twice} twice, once the supplied code is added. Grading on Linux allows that, but this machine's linker does not. Rename it, or check it on Linux.`,
        );
      complaints.push(another);
    }
    const reason = machinesFault(complaints, this.foreignHeaders);
    if (reason) throw new Error(reason);
    return this.refusal(complaint);
  }

  /** The compiler's complaint, if it has one. */
  async link(recipe: CompileLine, name: string, isOptimised = false): Promise<string | undefined> {
    const { workshop, abilities, courseFlags } = this;
    const shared = loadableOptions(workshop.host, "main");
    const { compiled, messages } = await workshop.compile(
      [
        ...abilities.always.filter((flag) => !(this.project.knownOptions && flag.startsWith("-fmax-errors"))),
        ...(courseFlags.length > 0 ? [] : abilities.lenient),
        ...["-pipe", "-o", workshop.built(name), ...shared, ...this.inputs(recipe), ...courseFlags],
        ...(isOptimised ? [...abilities.optimised, "-w"] : []),
        ...["-lm", "-pthread"],
      ],
      this.project.signal,
    );
    if (compiled) return undefined;
    const header = missingHeader(messages);
    if (!header || this.suppliedHeaders.has(header) || this.suppliedHeaders.size >= MOST_HEADERS)
      return messages;
    const kind = supplyHeader(header, workshop, this.project.sources);
    if (!kind) return messages;
    this.suppliedHeaders.add(header);
    if (kind === "foreign") this.foreignHeaders.push(header);
    return this.link(recipe, name, isOptimised);
  }

  /** A sentence for each variable that the compiler sees being read before it is set. */
  async unsetVariables(recipe: CompileLine): Promise<string[]> {
    const standard = this.courseFlags.filter((flag) => /^-(std=|ansi|D)/.test(flag));
    const lenient = this.abilities.lenient.filter((flag) => flag !== "-w");
    const options = [...this.abilities.analysis, ...lenient, ...standard, "-S"];
    const { messages } = await this.workshop.compile([...options, ...this.inputs(recipe)]);
    const own = [...messages.matchAll(UNSET)].filter(([, file]) =>
      this.project.sources.some(({ path }) => path === file),
    );
    return uniqueBy(own, ([, , , name = ""]) => name)
      .slice(0, MOST_WARNINGS)
      .map(
        ([, file, line, name]) =>
          `${file}, line ${line}: the variable ${name} may be read before it is given a value. Give it one where it is declared.`,
      );
  }

  /** Beside a supplied driver, the student's own file may keep the main that it was tested with. The driver's counts. */
  private besideDriver(files: readonly string[], withMain: readonly string[]): CompileLine {
    const { firstWins } = this.abilities;
    return {
      files: [...files, ...withMain],
      options: firstWins,
      renamed: firstWins.length > 0 ? [] : withMain,
    };
  }

  private refusal(complaint: string): Refusal {
    const { sources } = this.project;
    const errors = errorsIn(complaint, sources);
    return {
      message: complaint.slice(0, 2000),
      places: errors.map(({ place }) => place),
      errors: [...errors, ...undefinedIn(complaint, sources)],
    };
  }

  private get courseFlags(): readonly string[] {
    return this.project.flags?.[this.language] ?? [];
  }

  private inputs({ files, options = [], mixesC, renamed = [] }: CompileLine): string[] {
    const { workshop } = this;
    const withoutMain = (path: string): string => {
      const name = `without-main-${renamed.indexOf(path)}${posix.extname(path)}`;
      workshop.addHeader(
        name,
        `#define main playgrade_main_${renamed.indexOf(path)}\n#include "${workshop.source(path)}"\n`,
      );
      return `${workshop.extraHeaders}/${name}`;
    };
    return [
      ...this.includeFolders.flatMap((folder) => ["-iquote", workshop.source(folder)]),
      ...["-isystem", join(workshop.host, "library")],
      // After the system's folders, so that a student's own string.h hides nothing.
      ...["-idirafter", workshop.extraHeaders],
      ...files.flatMap((path) =>
        renamed.includes(path)
          ? withoutMain(path)
          : mixesC && isC(path)
            ? ["-x", "c", workshop.source(path), "-x", "none"]
            : workshop.source(path),
      ),
      ...options,
    ];
  }

  /** What may be compiled with the entry file: a helper with a `main` under `#if`, only those without, or nothing. */
  private fileSets(entry: SourceFile, files: readonly NativeFile[]): string[][] {
    const included = new Set(
      files
        .filter(({ path, main }) => path === entry.path || !main)
        .flatMap(({ strings }) => strings.map((path) => posix.basename(path))),
    );
    const helpers = files.filter(
      ({ path, main }) =>
        path !== entry.path && !isHeader({ path }) && !included.has(posix.basename(path)) && main !== "plain",
    );
    const nearby = helpers.filter(({ path }) => posix.dirname(path) === posix.dirname(entry.path));
    const alike = helpers.filter(({ path }) => isC(path) === (this.language === "c"));
    return [helpers, helpers.filter(({ main }) => !main), alike, nearby, []].map((others) =>
      [entry, ...others].map(({ path }) => path),
    );
  }
}

/** With nothing but headers beside the entry file there is no choice to make, so nothing is parsed. */
async function outlined({ parts, syntax }: Project, entry: SourceFile): Promise<NativeFile[]> {
  if (parts.every((part) => part === entry || isHeader(part))) return [];
  return Promise.all(
    parts.map(async (part) => {
      const nodes = await nodesOf(part, syntax);
      return { path: part.path, strings: literalsAmong(nodes), ...syntax.outline(nodes) };
    }),
  );
}

function isHeader({ path }: Pick<SourceFile, "path">): boolean {
  return HEADERS.includes(posix.extname(path).toLowerCase());
}

function isC(path: string): boolean {
  return /\.c$/i.test(path);
}

/** The definitions and libraries that a Makefile names. The Makefile itself is never run. */
function makefileOptions(files: readonly DataFile[]): string[] {
  const makefiles = files.filter(({ path }) => /(^|\/)(makefile|CMakeLists\.txt|[^/]*\.sh)$/i.test(path));
  const text = makefiles.map(({ base64 }) => decodeText(Buffer.from(base64, "base64"))).join("\n");
  return [...new Set(text.replace(/#.*/g, "").match(/(?<=[\s=(])(-D\w+(=[\w.]+)?|-l[a-z]\w*)(?=[\s)]|$)/g))];
}
