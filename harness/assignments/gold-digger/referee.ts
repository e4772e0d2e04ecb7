import { HIT } from "../../../reference/gold-digger/board.js";
import type { Grid } from "../../../reference/grid.js";
import { boardOf, differingCells } from "../../judge/boards.js";
import { notebook } from "../../judge/notebook.js";
import { remembered } from "../../judge/remembered.js";
import type { Referee, Review } from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import type { Strictness } from "../built-in.js";
import { reviewBadInput } from "./bad-input.js";
import { fleetFitter } from "./fleet-fit.js";
import type { Habits, Hearing } from "./hearing.js";
import { judgeBattle } from "./judge-battle.js";
import { formatJudge } from "./judge-format.js";
import { peekingJudge } from "./judge-peeking.js";
import { judgePlacing } from "./judge-placing.js";
import { countGold, type Knowledge } from "./knowledge.js";
import { computerGuesses } from "./rounds.js";

/** With this many turns seen, what never happened is no accident. */
const MANY_TURNS = 40;
const fitterFor = remembered(fleetFitter);

export function refereeFor(
  knowledge: Knowledge,
  grid: Grid,
  played: readonly Transcript[],
  strict: Strictness,
): Referee {
  const { reading } = knowledge;
  const { variation } = reading;
  const fits = remembered(fitterFor(variation));
  const habits = habitsIn(knowledge, played, fits);
  const judgeFormat = formatJudge(reading, strict);
  const judgePeeking = peekingJudge(knowledge, habits, played);

  const isStalled = (transcript: Transcript): boolean => {
    const rounds = knowledge.battleOf(transcript)?.rounds ?? [];
    return (
      rounds.length >= 2 * MANY_TURNS &&
      differingCells(rounds[MANY_TURNS / 4]?.playerAfter ?? "", rounds.at(-1)?.playerAfter ?? "").length === 0
    );
  };

  function review(transcript: Transcript): Review {
    const notes = notebook();
    const hearing: Hearing = { ...notes, variation, grid, knowledge, habits, transcript, fits };
    const play = reading.read(transcript);
    const battle = knowledge.battleOf(transcript);
    judgePlacing(hearing, play, judgeFormat);
    if (battle) judgeBattle(hearing, battle, judgeFormat);
    if (reading.typing.layout === "a number on each line" && play.attempts[0]) {
      const summary =
        "Your program needs the row and the column on separate lines. The handout has them on one, such as 1 1.";
      notes.charge("format.prompts", "needs each number on its own line", play.attempts[0], () => ({
        summary,
      }));
    }
    const [own, peeking] = [notes.review(), judgePeeking(transcript)];
    return {
      faults: [...own.faults, ...peeking.faults],
      saw: [...own.saw, ...peeking.saw],
      unreadable: own.unreadable,
    };
  }

  return {
    review: (transcript) => (strict.badInput && reviewBadInput(transcript)) || review(transcript),
    // A move is a try at placing a bar or, once those are all kept, a whole salvo.
    moves(transcript, fault) {
      const { attempts, battle } = reading.read(transcript);
      const rounds = knowledge.battleOf(transcript)?.rounds ?? [];
      const ends = [...new Set([...attempts, ...rounds, fault].map(({ turn }) => turn))].filter(
        (turn) => turn <= fault.turn,
      );
      const moves = ends.map((end, n) => transcript.input.slice(ends[n - 1] ?? 0, end));
      return { moves, kept: battle && fault.turn > battle.turn ? attempts.length : 0 };
    },
    boards: (output) => reading.reader.read(output).boards.map((marks) => boardOf(grid.columns, marks)),
    unrepeatable: !knowledge.isRepeatable,
    attention: played.some(isStalled)
      ? [
          "In a long game its computer stopped finding new cells. Repeats are allowed, so this was not charged.",
        ]
      : [],
  };
}

function habitsIn(
  knowledge: Knowledge,
  played: readonly Transcript[],
  fits: (view: string) => boolean,
): Habits {
  const { reading, total } = knowledge;
  const battles = played.flatMap((transcript) => knowledge.battleOf(transcript) ?? []);
  const lasts = battles.flatMap(({ rounds }) => rounds.at(-1) ?? []);
  const rounds = battles.flatMap((battle) => battle.rounds).filter(({ ending }) => !ending);
  const isProven = rounds.length >= MANY_TURNS;
  const isRedrawn = (before: string, after: string): boolean =>
    differingCells(before, after).some((cell) => before[cell] === HIT && /\d/.test(after[cell] ?? ""));
  const makesAtLeast = (count: number): boolean =>
    rounds.some((round) => computerGuesses(round).length >= count);
  return {
    showsBoards: played.some((transcript) =>
      reading.read(transcript).attempts.some(({ player }) => player.length > 0),
    ),
    startsUnseeded: played.some(({ game, input }) => game.args.length === 0 && input.length > 0),
    redrawsFoundBars:
      !isProven || rounds.some(({ playerBefore, playerAfter }) => isRedrawn(playerBefore, playerAfter)),
    guessesTooFew: isProven && !makesAtLeast(reading.variation.guesses),
    hidesHits: isProven && makesAtLeast(1) && !rounds.some(({ playerAfter }) => playerAfter.includes(HIT)),
    soundCells: new Set(lasts.flatMap(({ computerBefore }) => differingCells(reading.blank, computerBefore))),
    showsMisfit: lasts.some(({ computerAfter }) => !fits(computerAfter)),
    endsOnWholeFleet: lasts.some(({ ending, computerAfter }) => ending && countGold(computerAfter) === total),
  };
}
