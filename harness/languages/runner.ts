import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Contract } from "../model/calls.js";
import { messageOf } from "../model/errors.js";
import { DEFAULT_LIMITS, type Limits } from "../model/program.js";
import { remembered } from "../model/remembered.js";
import type { LanguageId, SourceFile } from "../model/submission.js";
import { describeEnding } from "../model/wording.js";
import type { Confinement } from "../run/sandbox.js";
import type { Build, BuildRequest, OpenBuilder, Project } from "./build.js";
import { likeliestStarts, startsOf } from "./entry-point.js";
import { isNamed, languagesIn, languageWithId } from "./index.js";
import { hostFolder, toolchainFor } from "./install.js";
import { projectFor } from "./project.js";

/** Where a turn is timed on the clock, a toolchain's first run may wait for a cold disk or a virus scanner. */
const PATIENT: Limits = { ...DEFAULT_LIMITS, turnSeconds: 30 };

/** One way to start a submission. `build` rejects only when the submission must be held. */
export interface EntryPoint {
  readonly language: LanguageId;
  /** The file that it starts from. */
  readonly entry: string;
  build(): Promise<Build>;
}

/** Builds submissions, with one builder for each language. It never touches the student's own files. */
export class Runner {
  private readonly opened: ReturnType<OpenBuilder>[] = [];
  private readonly hostFor = remembered((language: LanguageId) => hostFolder(language, this.confinement));
  private readonly builderFor = remembered(async (language: LanguageId) => {
    const [open, host] = await Promise.all([languageWithId(language).builder(), this.hostFor(language)]);
    const builder = open({ confinement: this.confinement, toolchain: await toolchainFor(language), host });
    this.opened.push(builder);
    return builder;
  });

  /** Rejects, with the cure, unless the toolchain builds and plays a tiny program. A machine can break at any time. */
  readonly test = remembered(async (id: LanguageId): Promise<void> => {
    const language = languageWithId(id);
    const [{ sample }, { title, executable, cure }] = await Promise.all([language.tool(), toolchainFor(id)]);
    const builder = await this.builderFor(id);
    const project = projectFor(language, { sources: [sample], limits: PATIENT });
    const complaint = await builder.build(project, sample).then(complaintAbout).catch(messageOf);
    if (complaint !== undefined)
      throw new Error(
        `The ${title} at ${executable} fails a tiny test program. ${cure} ${complaint.slice(0, 400)}`,
      );
    const mark = await this.markFor(id);
    if (!existsSync(mark)) writeFileSync(mark, "");
  });

  constructor(private readonly confinement: Confinement) {}

  /** The ways to start a submission, the likeliest first. */
  async entryPoints(request: BuildRequest): Promise<EntryPoint[]> {
    const { sources, preferredName, main, supply = [] } = request;
    if (request.contract && request.isOnlyCalled) return this.calledFiles(request, request.contract);
    const starts = await likeliestStarts(sources, preferredName);
    const own = new Set([...starts.flatMap((start) => languagesIn([start])), ...languagesIn(sources)]);
    // A header alone may be all that was asked for, where the course supplies the program that includes it.
    const isHeaderAlone = own.size === 0 && sources.length > 0;
    const all: EntryPoint[] = [];
    const including = languagesIn(supply).filter((id) => languageWithId(id).headers);
    for (const id of isHeaderAlone ? including : own) {
      const project = projectFor(languageWithId(id), request);
      for (const entry of await startsOf(languageWithId(id), project))
        all.push({ language: id, entry: entry.path, build: () => this.build(id, project, entry) });
    }
    const chosen = all.filter(({ entry }) => main !== undefined && isNamed(entry, main));
    return chosen.length > 0 ? chosen : all;
  }

  async close(): Promise<void> {
    await Promise.all(this.opened.map((builder) => builder.close?.()));
  }

  /** Where a program is only called, it is entered by whichever file defines what is called. */
  private async calledFiles(request: BuildRequest, contract: Contract): Promise<EntryPoint[]> {
    const { likeliestModules } = await import("./calls/modules.js");
    const { language } = contract;
    const project = projectFor(languageWithId(language), request);
    const entries = await likeliestModules(project, contract);
    return entries.map((entry) => ({
      language,
      entry: entry.path,
      build: () => this.build(language, project, entry),
    }));
  }

  /** The toolchain is tested first, unless it has passed before, confined in this way. */
  private async build(language: LanguageId, project: Project, entry: SourceFile): Promise<Build> {
    const builder = await this.builderFor(language);
    if (!existsSync(await this.markFor(language))) await this.test(language);
    if (!project.calls && !(project.contract && project.supplied.has(entry.path)))
      return builder.build(project, entry);
    const { buildForUse } = await import("./calls/build.js");
    return buildForUse({ language: languageWithId(language), project, entry, build: builder.build });
  }

  private async markFor(language: LanguageId): Promise<string> {
    return join(await this.hostFor(language), `tested-${this.confinement.isolation}`);
  }
}

async function complaintAbout(build: Build): Promise<string | undefined> {
  if (build.kind === "failed") return `It said: ${build.message}`;
  const [game] = await build.program
    .play([{ args: [], input: ["21"], closeInput: true }])
    .finally(() => build.program.close());
  if (game?.ending.kind === "exited" && game.turns.join("|") === "?|42") return undefined;
  return `The program printed ${JSON.stringify(game?.turns.join(""))} and ${game && describeEnding(game.ending)}.`;
}
