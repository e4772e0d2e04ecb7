import { isTooLong, type Players, promptIn } from "../cases/answers.js";
import type { Case } from "../cases/suite.js";
import { fractionOf } from "../judge/picks.js";
import type { Draw, Game } from "../model/program.js";
import {
  choicesIn,
  type Filled,
  fill,
  isWord,
  linesIn,
  retyped,
  shortened,
  varied,
  withRunsDropped,
} from "./recipes.js";
import type { Steering } from "./steering.js";

/** All the choices of one game of a case. */
export interface Plan {
  readonly args: Filled;
  readonly input: Filled;
  /** Each is given when its own prompt next comes. */
  readonly answers: readonly Filled[];
  /** After so many answers the game is left waiting. */
  readonly mostAnswers: number;
  /** Decides what is drawn after `draws`, and what the case's own player does. */
  readonly entropy: number;
  readonly draws: readonly number[];
}

/** How far a game goes on past its plan. Short games cost less, and a long one can grow from them. */
const MORE_ANSWERS = [2, 4, 4, 8, 8, Number.POSITIVE_INFINITY];

export function newPlan({ args, input, player }: Case, entropy: number, steering: Steering): Plan {
  // A case's own player knows where it is going.
  const mostAnswers = player === undefined ? steering.pick(MORE_ANSWERS) : Number.POSITIVE_INFINITY;
  return {
    args: fill(args, steering),
    input: fill(input, steering),
    answers: [],
    mostAnswers,
    entropy,
    draws: [],
  };
}

/** A plan like one that was played. `draws` are those that its game made, if they may be prescribed. */
export function variedPlan(plan: Plan, draws: readonly Draw[], entropy: number, steering: Steering): Plan {
  const { args, input, answers } = plan;
  const choices = [args, input, ...answers].flatMap(choicesIn);
  const [answer, draw] = [steering.below(answers.length), steering.below(draws.length)];
  const [before, after] = [plan.draws.slice(0, draw), draws.slice(draw)];
  const withChoice = (): Partial<Plan> => {
    const choice = steering.pick(choices);
    const vary = (filled: Filled): Filled => varied(filled, choice, steering);
    return { args: vary(args), input: vary(input), answers: answers.map(vary) };
  };
  const ofAnswers: (() => Partial<Plan>)[] = [
    () => ({ answers: answers.slice(0, answer) }),
    () => ({ answers: answers.slice(0, steering.pick([0, -1])) }),
    () => ({ answers: steering.rearranged(answers, () => fill(steering.pick(answers).recipe, steering)) }),
  ];
  const ofDraws: (() => Partial<Plan>)[] = [
    () => ({ draws: plan.draws.with(draw, steering.redrawn(after[0] as Draw)) }),
    () => ({ draws: [...before, ...after.map((each) => steering.redrawn(each))] }),
    // Five of a kind, or the same secret in the next round.
    () => ({ draws: [...before, ...Array(draws.length + 1).fill(fractionOf(after[0] as Draw))] }),
  ];
  const changes = [
    ...(choices.length > 0 ? [withChoice, withChoice] : []),
    ...(answers.length > 0 ? ofAnswers : []),
    ...(draws.length > 0 ? ofDraws : []),
  ];
  const goesOn = answers.length >= plan.mostAnswers && steering.pick([true, false]);
  const changed = { ...plan, entropy, ...(!goesOn && steering.pick(changes)?.()) };
  const more = answers.length > 0 ? steering.pick(MORE_ANSWERS) : plan.mostAnswers;
  return { ...changed, mostAnswers: changed.answers.length + more };
}

/** The same with fewer answers or rounds, the boldest first. Its game typed so many `lines`. */
export function shorterPlans(plan: Plan, lines: number): Plan[] {
  const answered = plan.answers.length || lines - linesIn(plan.input).length;
  const ends = plan.answers.length > 0 || answered <= 0 ? [] : [answered >> 2, answered >> 1, answered - 1];
  return [
    ...ends.map((mostAnswers) => ({ ...plan, mostAnswers })),
    ...withRunsDropped(plan.answers).map((answers) => ({ ...plan, answers, mostAnswers: answers.length })),
    ...shortened(plan.input).map((input) => ({ ...plan, input })),
    ...shortened(plan.args).map((args) => ({ ...plan, args })),
  ];
}

/** Its words, as opposed to single letters. */
export function wordsIn({ args, input, answers }: Plan): Filled[] {
  return [args, input, ...answers]
    .flatMap(choicesIn)
    .filter((choice) => isWord(choice) && (choice.text?.length ?? 0) > 1);
}

/** With blind words in place of these. */
export function plainerPlan(plan: Plan, words: readonly Filled[], steering: Steering): Plan {
  const texts = new Map(words.map((word) => [word, steering.plainWord(word.text ?? "")]));
  const plain = (filled: Filled): Filled => retyped(filled, texts);
  return { ...plan, args: plain(plan.args), input: plain(plan.input), answers: plan.answers.map(plain) };
}

/** Answers the prompts of one game: as planned, and past the plan as steered. A case's own player is left to itself. */
export class Typing {
  readonly player: Game["player"];
  /** By the number of lines before each, so that it types the same should the game be played again. */
  private readonly answers = new Map<number, Filled>();
  private readonly waiting: Filled[];

  constructor(
    private readonly each: Case,
    private readonly plan: Plan,
    players: Players,
    private readonly steering: Steering,
  ) {
    this.waiting = [...plan.answers];
    const own = players(plan.entropy);
    const mostLines = linesIn(plan.input).length + plan.mostAnswers;
    this.player =
      own &&
      ((turns, typed) => {
        if (each.player !== undefined) return typed.length < mostLines ? own(turns, typed) : [];
        const answer = this.answers.get(typed.length) ?? this.next(turns, typed);
        if (answer) this.answers.set(typed.length, answer);
        return answer ? linesIn(answer) : [];
      });
  }

  get given(): Filled[] {
    return [...this.answers.values()];
  }

  private next(turns: readonly string[], typed: readonly string[]): Filled | undefined {
    const { each, plan, steering, waiting } = this;
    if (isTooLong(typed, each) || this.answers.size >= plan.mostAnswers) return undefined;
    // A program may read twice after one prompt.
    const output = turns.findLast((turn) => turn.trim() !== "") ?? "";
    const prompt = promptIn(each, output);
    const recipe = prompt === undefined ? undefined : each.answers?.[prompt];
    if (recipe === undefined) return undefined;
    steering.see(output);
    const at = waiting.findIndex((answer) => answer.recipe === recipe);
    return at < 0 ? fill(recipe, steering) : waiting.splice(at, 1)[0];
  }
}
