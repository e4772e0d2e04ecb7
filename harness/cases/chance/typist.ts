import type { Game, Transcript } from "../../model/program.js";
import { promptIn, type Recogniser } from "../answers.js";
import type { Case, Solution } from "../suite.js";
import { upTo } from "./goals.js";

/** Types a program's lines into the solution, for as long as the solution asks what the program asked. */
export class Typist {
  /** "y" typed for a number has sent the solution into an endless loop, so each line now waits for its prompt. */
  private isCareful = false;

  constructor(private readonly solution: Solution) {}

  /** Plays games with the input of `sought`, whose prompts `recognise` knows. */
  solutionFor(
    each: Case,
    { input, turns }: Transcript,
    recognise: Recogniser = (turn) => promptIn(each, turn),
  ): Solution {
    if (Object.keys(each.answers ?? {}).length < 2) return this.solution;
    const prompts = turns.map((turn) => recognise(turn));
    const isApart = (shown: string, n: number): boolean =>
      n < input.length && prompts[n] !== undefined && (promptIn(each, shown) ?? prompts[n]) !== prompts[n];
    const player: Game["player"] = (shown, { length }) =>
      isApart(shown.at(-1) ?? "", length) ? [] : input.slice(length, length + 1);
    return async (games) => {
      const hasty = this.isCareful ? [] : await this.solution(games);
      this.isCareful ||= hasty.at(-1)?.ending.kind === "runaway";
      if (this.isCareful) return this.solution(games.map((game) => ({ ...game, input: [], player })));
      return hasty.map((run) => {
        const turn = run.turns.slice(0, -1).findIndex(isApart);
        return turn < 0 ? run : upTo(run, turn);
      });
    };
  }
}
