import type { Edit } from "../edits/edit.js";
import type { SwitchedProgram } from "../edits/switches/switched-program.js";
import type { Survey } from "../judge/examine.js";
import { checkWeight } from "./screening.js";
import type { Study } from "./study.js";

/** How a program does once it is edited. */
export interface Improvement {
  /** The checks that it no longer fails. */
  readonly mended: readonly string[];
  /** The weight of those that still do not pass. */
  readonly left: number;
  /** The share of the varied inputs on which it still differs from the solution. */
  readonly doubt: number;
}

/** So few differences on varied inputs may all come from inputs that the assignment rules out. */
export const LITTLE_DOUBT = 0.1;
const VARIED_INPUTS = 40;
/** A varied input may be one that the assignment rules out, so an edit may break one for so many that it mends. */
const MENDED_FOR_EACH_BROKEN = 4;
/** Of the varied inputs that the program got wrong, for each edit. What mends fewer merely fits the cases. */
const LEAST_SHARE_MENDED = 1 / 3;

/** Holds edited programs to the submission as it was graded. */
export class Confirmation {
  private freshBaseline: Promise<Survey | undefined> | undefined;

  constructor(private readonly original: Study) {}

  /** Undefined unless, on all the games and on fresh ones, a failed check now passes and nothing else breaks. */
  async of(study: Study, program: SwitchedProgram, edit: Edit): Promise<Improvement | undefined> {
    const { original } = this;
    const { laboratory, baseline } = original;
    const now = await study.survey(program, edit);
    if (!now) return undefined;
    const mended = [...now.passed].filter((id) => !baseline.passed.has(id));
    if (mended.length === 0 || this.brokenIn(baseline, now).length > 0) return undefined;
    const open = [...laboratory.criteria.keys()].filter((id) => !now.passed.has(id));
    const isWording = (id: string): boolean => laboratory.isWording(id);
    const left = open.reduce((sum, id) => sum + checkWeight(id, original), 0);

    const fresh = await laboratory.freshGames(VARIED_INPUTS);
    if (!fresh) return open.every(isWording) ? { mended, left, doubt: 0 } : undefined;
    const after = await study.survey(program, edit, fresh);
    if (!after) return undefined;
    const ids = fresh.rules.criteria.map(({ id }) => id);
    const failed = [...laboratory.criteria].filter(
      ([id, criterion]) =>
        ids.includes(criterion.id) && !criterion.deducts && now.passed.has(id) && !after.passed.has(id),
    );
    const differing = [...fresh.varied].filter((id) => !after.passed.has(id));
    if (failed.length + differing.length === 0) return { mended, left, doubt: 0 };
    if (failed.some(([id]) => mended.includes(id))) return undefined;

    this.freshBaseline ??= original.survey(original.program, undefined, fresh);
    const before = await this.freshBaseline;
    if (!before) return undefined;
    const broken = this.brokenIn(before, after);
    const gained = [...fresh.varied].filter((id) => after.passed.has(id) && !before.passed.has(id));
    const isFitted =
      broken.some((id) => !fresh.varied.has(id)) || broken.length * MENDED_FOR_EACH_BROKEN > gained.length;
    const least = (study === original ? 1 : 2) * LEAST_SHARE_MENDED * (gained.length + differing.length);
    const isIdle = gained.length < least && differing.length > LITTLE_DOUBT * fresh.varied.size;
    if (isFitted || (isIdle && !mended.every(isWording))) return undefined;
    return { mended, left, doubt: differing.length / Math.max(1, fresh.varied.size) };
  }

  /** Wording that is charged once only shows in games that are otherwise right, so a repair may bring it to light. */
  private brokenIn(before: Survey, after: Survey): string[] {
    return [...before.passed].filter(
      (id) => !after.passed.has(id) && !this.original.laboratory.criteria.get(id)?.deducts,
    );
  }
}
