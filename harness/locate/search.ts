import pLimit from "p-limit";
import type { Edit } from "../edits/edit.js";
import { BUILDS_AT_ONCE, dealt } from "../edits/switches/editable-program.js";
import { uniqueBy } from "../model/group-by.js";
import { Confirmation, type Improvement, LITTLE_DOUBT } from "./confirm.js";
import { bestFirst, type Hope, screen } from "./screening.js";
import { Study } from "./study.js";

/** One edit, or a second one to the program as the first leaves it, that has been confirmed. */
export interface Repair extends Improvement {
  readonly steps: readonly Hope[];
}

/** Edits are tried in waves, the likeliest first. Each wave ends at this share of the budget. */
const WAVES = [0.15, 0.5, 1];
/** Of each build's hopes, so many are played through all the games, as far as this share of the turns goes. */
const MOST_CONFIRMED = 5;
const SHARE_FOR_CONFIRMING = 0.1;
/** So many edits that help are each given a second, out of this share of the budget. */
const MOST_LEADS = 5;
const SHARE_FOR_A_SECOND = 0.2;

/** Looks for the smallest edit, or pair of edits, that mends a program. */
export class RepairSearch {
  /** What has been found so far, in no order. */
  readonly repairs: Repair[] = [];
  private readonly confirmation: Confirmation;
  private turns = 0;

  constructor(private readonly original: Study) {
    this.confirmation = new Confirmation(original);
  }

  async run(): Promise<void> {
    const { laboratory, subject } = this.original;
    const hopes = await this.tryEdits(this.original, [], 1);
    for (const lead of leadsAmong(hopes)) {
      if (this.isOver) return;
      const study = await Study.open(laboratory, await subject.with(lead.edit)).catch(() => undefined);
      await (study && this.tryEdits(study, [lead], SHARE_FOR_A_SECOND).finally(() => study.program.close()));
    }
  }

  /** It is asked only while no build is at work, so that the answer does not depend on which finishes first. */
  private get isOver(): boolean {
    return this.turns > this.original.budget.turns || this.repairs.some(isWhole);
  }

  private async tryEdits(study: Study, earlier: readonly Hope[], share: number): Promise<Hope[]> {
    const { subject, budget, steps } = study;
    const [switched, rebuilt] = subject.sorted(study.rankedEdits());
    // A program that computes for long gets fewer.
    const scale = share * Math.min(1, budget.mostSteps / 4 / steps);
    const hopes: Hope[] = [];
    const waves = earlier.length > 0 ? [1] : WAVES;
    for (const [n, end] of waves.entries()) {
      const part = (all: readonly Edit[], most: number): Edit[] =>
        all.slice(Math.ceil((waves[n - 1] ?? 0) * most * scale), Math.ceil(end * most * scale));
      const builds = [
        ...dealt(part(switched, budget.switched)),
        ...part(rebuilt, budget.rebuilt).map((edit) => [edit]),
      ];
      const found = await pLimit(BUILDS_AT_ONCE).map(builds, (each) => this.tryBuild(study, each, earlier));
      hopes.push(...found.flat());
      if (this.isOver) break;
    }
    return hopes;
  }

  private async tryBuild(study: Study, edits: readonly Edit[], earlier: readonly Hope[]): Promise<Hope[]> {
    const program = await study.subject.build(edits).catch(() => undefined);
    if (!program) return [];
    try {
      const hopes = await screen(study, program);
      const best = hopes.filter(({ mends, left }) => mends || left === hopes[0]?.left);
      const most = program.turns + SHARE_FOR_CONFIRMING * study.budget.turns;
      let toBeat = Number.POSITIVE_INFINITY;
      for (const hope of best.slice(0, MOST_CONFIRMED)) {
        if (program.turns > most || hope.left > toBeat) break;
        const standing = await this.confirmation.of(study, program, hope.edit);
        const repair = standing && { ...standing, steps: [...earlier, hope] };
        if (repair) this.repairs.push(repair);
        if (repair && isWhole(repair)) toBeat = hope.left;
      }
      return hopes;
    } finally {
      this.turns += program.turns;
      await program.close();
    }
  }
}

function isWhole({ left, doubt, steps }: Repair): boolean {
  return left === 0 && (steps.length > 1 || doubt <= LITTLE_DOUBT);
}

/** The likeliest edit for each way of helping, the most helpful first. */
function leadsAmong(hopes: readonly Hope[]): Hope[] {
  return uniqueBy(hopes.toSorted(bestFirst), ({ left }) => String(left)).slice(0, MOST_LEADS);
}
