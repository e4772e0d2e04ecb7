import type { Definition } from "../assignments/assignment.js";
import { type Playbook, playbookFor } from "../assignments/rules.js";
import { sourceEvidence, sourceExhibit } from "../judge/evidence.js";
import { examine, verdictsWithoutPlay } from "../judge/examine.js";
import type { Explanation, Rules } from "../judge/rules.js";
import type { SourceFile } from "../model/submission.js";
import type { Outcome } from "../model/verdict.js";
import { languageOfSubmission } from "../run/entry-point.js";
import { Runner } from "../run/runner.js";
import type { Confinement } from "../run/sandbox.js";
import { doubtFromLostCharacters } from "./lost-characters.js";
import { SolutionRunner } from "./solution.js";

/** Turns source files into an outcome, wherever that happens. It rejects when the submission must be held. */
export interface Grading {
  grade(sources: readonly SourceFile[]): Promise<Outcome>;
  close(): Promise<void>;
}

/** Grades in this thread. `check`, `grade` and `worker` all end up here. */
export class Grader implements Grading {
  private readonly runner: Runner;
  private readonly solution: SolutionRunner | undefined;
  private playbook: Promise<Playbook> | undefined;

  constructor(
    private readonly definition: Definition,
    confinement: Confinement,
  ) {
    this.runner = new Runner(confinement);
    const sources = definition.kind === "cases" ? definition.suite.solution : undefined;
    this.solution = sources && new SolutionRunner(this.runner, sources, definition.limits);
  }

  async grade(sources: readonly SourceFile[]): Promise<Outcome> {
    const outcome = await this.buildAndPlay(sources);
    const doubt = doubtFromLostCharacters(sources, outcome);
    if (doubt) throw new Error(doubt);
    // Evidence is sliced from the program's whole output, which it would otherwise keep in memory.
    return structuredClone(outcome);
  }

  async close(): Promise<void> {
    await this.solution?.close();
    await this.runner.close();
  }

  private async buildAndPlay(sources: readonly SourceFile[]): Promise<Outcome> {
    const { definition, solution } = this;
    const { limits } = definition;
    this.playbook ??= playbookFor(definition, solution && ((games) => solution.play(games)));
    const { rules, mainClass } = await this.playbook;
    const request = { sources, preferredName: mainClass, limits };
    const language = languageOfSubmission(request);
    if (!language) {
      const summary = "There is no Java, Python, C, C++ or JavaScript file.";
      return { ...unbuilt(rules, "no program", { summary }, "There is no program."), attention: [summary] };
    }
    const build = await this.runner.build(language, request);
    if (build.kind === "failed") {
      const explanation = {
        summary: "Your program does not build.",
        exhibit: sourceExhibit(build.message, build.places, sources),
      };
      return { ...unbuilt(rules, "does not compile", explanation, "The program does not build."), language };
    }

    const { program, command, notes } = build;
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      void program.close();
    }, limits.totalSeconds * 1000);
    try {
      const examination = await examine(rules, { program, sources: build.sources, language }, definition);
      if (!isOverdue) return { language, command, notes, ...examination };
    } catch (error) {
      if (!isOverdue) throw error;
    } finally {
      clearTimeout(timer);
      await program.close();
    }
    throw new Error(
      `It was still being played after ${limits.totalSeconds} seconds. Raise limits.totalSeconds to let it finish.`,
    );
  }
}

function unbuilt(rules: Rules, kind: string, explanation: Explanation, reason: string): Outcome {
  const verdicts = verdictsWithoutPlay(rules, sourceEvidence({ kind, explain: () => explanation }), reason);
  return { games: 0, verdicts, coverage: {}, notes: [], attention: [] };
}
