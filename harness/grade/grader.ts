import { once } from "node:events";
import { setTimeout as wait } from "node:timers/promises";
import type { Definition } from "../assignments/assignment.js";
import { type Playbook, playbookFor } from "../assignments/rules.js";
import { sourceEvidence, sourceExhibit } from "../judge/evidence.js";
import { type Candidate, examine, verdictsWithoutPlay } from "../judge/examine.js";
import { BUILDS, type Explanation, type Rules } from "../judge/rules.js";
import type { CodeError } from "../languages/build.js";
import { LANGUAGE_NAMES, languageWithId } from "../languages/index.js";
import type { EntryPoint } from "../languages/runner.js";
import { asError, UsageError } from "../model/errors.js";
import type { Game, Transcript } from "../model/program.js";
import type { SourceFile, Work } from "../model/submission.js";
import type { Outcome, Verdict } from "../model/verdict.js";
import type { Confinement } from "../run/sandbox.js";
import { bounded } from "./bounded.js";
import { doubtFromLostCharacters } from "./lost-characters.js";
import { Workbench } from "./solution.js";
import { bestOf, type EntryPointTrial, isFlawless, neverRead } from "./trials.js";

/** Turns a submission's files into an outcome, wherever that happens. It rejects when the submission must be held. */
export interface Grading {
  /** Aborting `signal` gives the work up. */
  grade(work: Work, signal?: AbortSignal): Promise<Outcome>;
  close(): Promise<void>;
}

/** Entry points to try. Past this many, the rest are a folder of other exercises. */
const MOST_CANDIDATES = 6;
/** Work that is stopped has this long to end its processes and remove its files. */
const TIDYING_MILLIS = 3000;

/** Grades in this thread. `check`, `grade` and `worker` all end up here. */
export class Grader implements Grading {
  private playbook: Promise<Playbook> | undefined;

  constructor(
    private readonly definition: Definition,
    confinement: Confinement,
    private readonly workbench: Workbench = new Workbench(definition, confinement),
  ) {}

  async grade(work: Work, signal?: AbortSignal): Promise<Outcome> {
    signal?.throwIfAborted();
    const { totalSeconds } = this.definition.limits;
    const deadline = new AbortController();
    const overdue = `It was still being played after ${totalSeconds} seconds. Raise limits.totalSeconds to let it finish.`;
    const timer = setTimeout(() => deadline.abort(new Error(overdue)), totalSeconds * 1000);
    const giveUp = (): void => deadline.abort(signal?.reason);
    signal?.addEventListener("abort", giveUp);
    const abandoned = once(deadline.signal, "abort").then(() =>
      wait(TIDYING_MILLIS, undefined, { ref: false }),
    );
    const playing = this.tryCandidates(work, deadline.signal);
    await Promise.race([abandoned, playing.catch(() => {})]);
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    deadline.signal.throwIfAborted();
    const outcome = await playing;
    const doubt = !isFlawless(outcome) && (await doubtFromLostCharacters(work.sources));
    if (doubt) throw new Error(doubt);
    // Evidence is sliced from the program's whole output, which it would otherwise keep in memory.
    return structuredClone(bounded(outcome));
  }

  /** Plays given games with the program that grading would settle on. */
  async replay(work: Work, games: readonly Game[]): Promise<{ command: string; transcripts: Transcript[] }> {
    const candidates = await this.candidatesFor(work);
    const entry =
      candidates.length > 1
        ? (await this.tryCandidates(work, new AbortController().signal)).entry
        : undefined;
    const build = await (candidates.find((each) => each.entry === entry) ?? candidates[0])?.build();
    if (build?.kind !== "built")
      throw new UsageError(`There is no program that builds. ${build?.message ?? ""}`.trim());
    return {
      command: build.command,
      transcripts: await build.program.play(games).finally(() => build.program.close()),
    };
  }

  close(): Promise<void> {
    return this.workbench.close();
  }

  private openPlaybook(): Promise<Playbook> {
    const { definition, workbench } = this;
    this.playbook ??= playbookFor(
      definition,
      workbench.solution && ((games) => workbench.playSolution(games)),
    );
    return this.playbook;
  }

  private async candidatesFor(work: Work, signal?: AbortSignal): Promise<EntryPoint[]> {
    const preferredName = (await this.openPlaybook()).mainClass;
    return this.workbench.entryPoints({ ...work, preferredName, signal });
  }

  private async tryCandidates(work: Work, deadline: AbortSignal): Promise<Outcome> {
    const { rules } = await this.openPlaybook();
    const candidates = await this.candidatesFor(work, deadline);
    if (candidates.length === 0) {
      const { isOnlyCalled, contract } = this.definition.build ?? {};
      const summary = `There is no ${isOnlyCalled && contract ? languageWithId(contract.language).name : LANGUAGE_NAMES} file.`;
      return {
        ...(await unbuilt(rules, "no program", { summary }, "There is no program.")),
        attention: [summary],
      };
    }
    const trials: EntryPointTrial[] = [];
    for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
      const result = await this.buildAndPlay(candidate, rules, work, deadline).catch(asError);
      trials.push({ entry: candidate.entry, result });
      if (isFlawless(result) || deadline.aborted) break;
    }
    const { entry, result } = bestOf(trials);
    if (result instanceof Error) throw result;
    const choice = `More than one file could be the program. It was run from ${entry}.`;
    return candidates.length > 1 ? { ...result, entry, notes: [choice, ...result.notes] } : result;
  }

  /** Whatever fails to build or start is charged only once the toolchain has shown that it works. */
  private async buildAndPlay(
    candidate: EntryPoint,
    rules: Rules,
    work: Work,
    deadline: AbortSignal,
  ): Promise<Outcome> {
    const { language } = candidate;
    const build = await candidate.build();
    if (build.kind === "failed") {
      await this.workbench.runner.test(language);
      const explanation = {
        summary: "Your program does not build.",
        exhibit: sourceExhibit(build.message, build.places, work.sources),
      };
      const program = { sources: work.sources, language };
      return {
        ...(await unbuilt(rules, "does not compile", explanation, "The program does not build.", program)),
        language,
      };
    }

    const { program, command, buildCommand, sources, notes, mended } = build;
    const stop = (): void => void program.close();
    deadline.addEventListener("abort", stop);
    try {
      deadline.throwIfAborted();
      const examination = await examine(
        rules,
        { program, sources, language, mended: mended?.sources },
        this.definition,
      );
      const outcome = {
        language,
        command: command || undefined,
        buildCommand,
        ...examination,
        verdicts: {
          ...examination.verdicts,
          ...(mended && { [BUILDS.id]: partlyBuilt(mended.error, sources) }),
        },
        notes: [...notes, ...(examination.notes ?? [])],
      };
      if (isFlawless(outcome)) return outcome;
      if (outcome.verdicts[BUILDS.id]?.status === "fail") await this.workbench.runner.test(language);
      const lack = neverRead(outcome) && build.missingPackage?.();
      if (lack) throw new Error(lack);
      return { ...outcome, notes: [...outcome.notes, ...((await build.warnings?.()) ?? [])] };
    } finally {
      deadline.removeEventListener("abort", stop);
      await program.close();
    }
  }
}

function partlyBuilt({ place, message }: CodeError, sources: readonly SourceFile[]): Verdict {
  const explanation = {
    summary: "A part of your program does not compile. The rest was graded without it.",
    exhibit: sourceExhibit(message, [place], sources),
  };
  return {
    status: "fail",
    evidence: sourceEvidence({ kind: "does not compile", explain: () => explanation }),
  };
}

async function unbuilt(
  rules: Rules,
  kind: string,
  explanation: Explanation,
  reason: string,
  program?: Pick<Candidate, "sources" | "language">,
): Promise<Outcome> {
  const verdicts = await verdictsWithoutPlay(
    rules,
    sourceEvidence({ kind, explain: () => explanation }),
    reason,
    program,
  );
  return { games: 0, verdicts, coverage: {}, notes: [], attention: [] };
}
