import { isTooLong, promptIn } from "../cases/answers.js";
import type { Case } from "../cases/suite.js";
import { fractionOf } from "../judge/picks.js";
import type { Draw, Game } from "../model/program.js";
import { choicesIn, type Filled, fill, linesIn, varied } from "./recipes.js";
import type { Steering } from "./steering.js";

/** All the choices of one game of a case. */
export interface Plan {
  readonly args: Filled;
  readonly input: Filled;
  /** Each is given when its own prompt next comes. */
  readonly answers: readonly Filled[];
  /** Decides what is drawn after `draws`, and what the case's own player does. */
  readonly entropy: number;
  readonly draws: readonly number[];
}

/** How far a game goes on past its plan. Short games cost less, and a long one can grow from them. */
const MORE_ANSWERS = [2, 4, 4, 8, 8, Number.POSITIVE_INFINITY];

export function newPlan({ args, input }: Case, entropy: number, steering: Steering): Plan {
  return { args: fill(args, steering), input: fill(input, steering), answers: [], entropy, draws: [] };
}

/** A plan like one that was played. `draws` are those that its game made, if they may be prescribed. */
export function variedPlan(plan: Plan, draws: readonly Draw[], entropy: number, steering: Steering): Plan {
  const { args, input, answers } = plan;
  const choices = [args, input, ...answers].flatMap(choicesIn);
  const fractions = draws.map(fractionOf);
  const [answer, draw] = [steering.below(answers.length), steering.below(draws.length)];
  const withChoice = (): Partial<Plan> => {
    const choice = steering.pick(choices);
    const vary = (filled: Filled): Filled => varied(filled, choice, steering);
    return { args: vary(args), input: vary(input), answers: answers.map(vary) };
  };
  const ofAnswers: (() => Partial<Plan>)[] = [
    () => ({ answers: answers.slice(0, answer) }),
    () => ({ answers: answers.slice(0, steering.pick([-1, answers.length])) }),
    () => ({ answers: steering.rearranged(answers, () => fill(steering.pick(answers).recipe, steering)) }),
  ];
  const ofDraws: (() => Partial<Plan>)[] = [
    () => ({ draws: fractions.with(draw, steering.redrawn(draws[draw] as Draw)) }),
    // Five of a kind, or the same secret in the next round.
    () => ({ draws: [...fractions.slice(0, draw), ...Array(fractions.length + 1).fill(fractions[draw])] }),
    () => ({
      draws: [...fractions.slice(0, draw), ...draws.slice(draw).map((each) => steering.redrawn(each))],
    }),
  ];
  const changes = [
    ...(choices.length > 0 ? [withChoice, withChoice] : []),
    ...(answers.length > 0 ? ofAnswers : []),
    ...(draws.length > 0 ? ofDraws : []),
  ];
  return { ...plan, entropy, draws: fractions, ...steering.pick(changes)?.() };
}

/** Answers each prompt of one game as planned, and then a few more as steered. */
export class Typing {
  /** By the number of lines before each, so that it types the same should the game be played again. */
  private readonly answers = new Map<number, Filled>();
  private readonly waiting: Filled[];
  private readonly mostAnswers: number;

  constructor(
    private readonly each: Case,
    plan: Plan,
    private readonly steering: Steering,
  ) {
    this.waiting = [...plan.answers];
    this.mostAnswers = plan.answers.length + steering.pick(MORE_ANSWERS);
  }

  get given(): Filled[] {
    return [...this.answers.values()];
  }

  readonly player: Game["player"] = (turns, typed) => {
    const answer = this.answers.get(typed.length) ?? this.next(turns, typed);
    if (answer) this.answers.set(typed.length, answer);
    return answer ? linesIn(answer) : [];
  };

  private next(turns: readonly string[], typed: readonly string[]): Filled | undefined {
    const { each, steering, waiting } = this;
    // A program may read twice after one prompt.
    const output = turns.findLast((turn) => turn.trim() !== "") ?? "";
    const prompt = promptIn(each, output);
    const recipe = prompt === undefined ? undefined : each.answers?.[prompt];
    if (recipe === undefined || isTooLong(typed, each) || this.answers.size >= this.mostAnswers)
      return undefined;
    steering.see(output);
    const at = waiting.findIndex((answer) => answer.recipe === recipe);
    return at < 0 ? fill(recipe, steering) : waiting.splice(at, 1)[0];
  }
}
