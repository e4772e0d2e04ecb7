import type { LanguageId } from "../model/submission.js";
import type { Build, BuildRequest } from "./build.js";
import { languageOf, rankEntryPoints } from "./entry-point.js";
import { buildJava } from "./java/build.js";
import { JavaCompiler } from "./java/compiler.js";
import { buildProcess } from "./process/build.js";
import type { Confinement } from "./sandbox.js";

/** Builds submissions, sharing one warm Java compiler between them. */
export class Runner {
  private readonly compiler: JavaCompiler;

  constructor(private readonly confinement: Confinement) {
    this.compiler = new JavaCompiler(confinement);
  }

  /** Never touches the student's own files. Rejects only for a fault of the grader, such as a missing tool. */
  async build(language: LanguageId, request: BuildRequest): Promise<Build> {
    const ranked = rankEntryPoints(request.sources, request.preferredName);
    const own = ranked.filter(({ path }) => languageOf(path) === language);
    return language === "java"
      ? buildJava(this.confinement, this.compiler, own, request)
      : buildProcess(this.confinement, language, own, request);
  }

  close(): Promise<void> {
    return this.compiler.close();
  }
}
