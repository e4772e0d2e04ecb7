import { HIT, MISS, UNKNOWN } from "../../../reference/gold-digger/board.js";
import type { Cell } from "../../../reference/grid.js";
import { boardsExhibit, withMarks } from "../../judge/boards.js";
import type { Ending } from "../../model/program.js";
import { describeEnding, plural } from "../../model/wording.js";
import { CAUSE, SEEN } from "./criteria.js";
import type { Hearing } from "./hearing.js";
import { Siege } from "./judge-computer.js";
import type { FormatJudge } from "./judge-format.js";
import { judgeLengths, judgeSalvo, judgeSilence, judgeTiming } from "./judge-salvo.js";
import { countGold } from "./knowledge.js";
import { type Battle, computerGuesses, isGold, type Round } from "./rounds.js";

/** How far each side has got, and whether its board can be believed. */
interface Score {
  readonly guessed: ReadonlySet<Cell>;
  readonly siege: Siege;
  readonly trustsPlayer: boolean;
  readonly trustsComputer: boolean;
}

export function judgeBattle(hearing: Hearing, battle: Battle, judgeFormat: FormatJudge): void {
  const { guesses: size } = hearing.variation;
  const { start, rounds, unanswered } = battle;
  if (start.ending) return;
  const siege = new Siege(hearing, battle);
  const guessed = new Set<Cell>();
  let trustsComputer = judgeSalvo(hearing, start, guessed);
  let trustsPlayer = siege.judge(start, false);
  if (computerGuesses(start).length > 0) {
    const exhibit = boardsExhibit(hearing.grid.columns, start.playerBefore, start.playerAfter);
    hearing.charge("salvo", CAUSE.computerFirst, start, () => ({
      summary: "The computer guessed before the player had.",
      exhibit,
    }));
  }
  if (battle.isLayoutRight) judgeFormat(hearing, start, { kind: "start" });

  let count = 0;
  for (const round of rounds) {
    for (const cell of round.fresh) guessed.add(cell);
    count += round.guesses.length;
    const isTimely = judgeTiming(hearing, round, count);
    const isWholeTurn = count >= size || round.playerAfter !== round.playerBefore;
    trustsComputer = judgeSalvo(hearing, round, guessed) && trustsComputer;
    judgeLengths(hearing, round, guessed);
    trustsPlayer = siege.judge(round, isWholeTurn) && trustsPlayer;
    const score = { guessed, siege, trustsPlayer, trustsComputer };
    if (round.ending) judgeEnd(hearing, battle, round, round.ending, score);
    else if (
      isWholeTurn &&
      judgeGoingOn(hearing, battle, round, score) &&
      isTimely &&
      round.guesses.length === round.fresh.length
    ) {
      // The handout does not show a repeated guess, so what is said about one is free.
      for (const guess of round.guesses.slice(0, -1)) judgeFormat(hearing, guess, { kind: "nothing" });
      judgeFormat(hearing, round, { kind: "standing" });
    }
    if (isWholeTurn) count = 0;
  }
  const fresh = [
    ...new Set(unanswered.flatMap(({ cell }) => (cell === undefined || guessed.has(cell) ? [] : cell))),
  ];
  judgeSilence(hearing, unanswered, fresh);
  judgeFleet(hearing, [start, ...rounds]);
}

/** False when the game should have ended. */
function judgeGoingOn(hearing: Hearing, battle: Battle, round: Round, score: Score): boolean {
  const { total } = hearing.knowledge;
  const found = foundByPlayer(round, score.guessed);
  const { most: left } = score.siege.left();
  if (found === total - 1) hearing.saw("the player one cell short of winning");
  if (left.length === 1) hearing.saw("the computer one cell short of winning");
  const side = found >= total ? "player" : left.length === 0 ? "computer" : undefined;
  if (!side) return true;
  const isSure =
    side === "player"
      ? score.trustsComputer && hearing.fits(round.computerAfter)
      : score.trustsPlayer && battle.isLayoutRight;
  const view = side === "player" ? round.computerAfter : round.playerAfter;
  const explain = () => ({
    summary: `The ${side} has found all ${total} cells of gold, but your program asked for more guesses.`,
    exhibit: boardsExhibit(hearing.grid.columns, view, view, ["all found", "yours"]),
  });
  const causes = side === "player" ? ["salvo", "computer-fleet"] : ["computer-turn", "placement"];
  // A fleet with a bar too many looks legal, and all found, until the rest of it turns up.
  hearing.charge(
    "ending",
    CAUSE.goesOn[side],
    round,
    explain,
    isSure ? (side === "player" ? [CAUSE.misfit] : undefined) : causes,
  );
  return false;
}

function judgeEnd(hearing: Hearing, battle: Battle, round: Round, ending: Ending, score: Score): void {
  const { knowledge, variation, habits, grid } = hearing;
  const { total } = knowledge;
  const chart = knowledge.chartFor(hearing.transcript.game);
  // The last output need not show boards, so either side may have finished unseen.
  const unseen = round.fresh.filter((cell) => round.computerAfter[cell] === UNKNOWN);
  const found = foundByPlayer(round, score.guessed) + unseen.filter((cell) => chart?.[cell] === HIT).length;
  const doubtful = unseen.filter(
    (cell) => (chart?.[cell] ?? UNKNOWN) === UNKNOWN && !(chart && countGold(chart) >= total),
  ).length;
  const { least, most } = score.siege.left();
  const unseenTurns =
    battle.rounds.length -
    1 -
    battle.rounds.findLastIndex((each) => (each === round ? computerGuesses(each) : each.player).length > 0);
  const winner = found >= total ? "player" : least === 0 ? "computer" : undefined;
  const mayBeOver =
    winner !== undefined || found + doubtful >= total || least <= unseenTurns * variation.guesses;

  if (
    ending.kind === "runaway" ||
    (ending.kind === "crashed" && (!winner || round.screen.text.trim() === ""))
  ) {
    return chargeStop(hearing, round, ending, winner !== undefined);
  }
  if (winner) hearing.saw(`a game that the ${winner} wins`);
  if (winner || (mayBeOver && !knowledge.isRepeatable)) hearing.saw(SEEN.ending);
  if (mayBeOver) return;

  const isAllThereIs = chart
    ? !chart.includes(UNKNOWN) && countGold(chart) === found
    : habits.endsOnWholeFleet && found >= total - variation.guesses && most.length > 1;
  if (isAllThereIs) {
    const explain = () => ({
      summary: `The player won with ${plural(found, "cell")} of gold found. The computer's bars should cover ${total}.`,
      hint: "The computer's bars must not overlap or leave the board, and none may be left out.",
      exhibit: boardsExhibit(grid.columns, chart ?? round.computerAfter, chart ?? round.computerAfter, [
        "all the gold",
        "yours",
      ]),
    });
    hearing.charge("computer-fleet", "its bars cover too few cells", round, explain);
    return;
  }
  const isPlayerAhead = total - found <= most.length;
  const view = isPlayerAhead ? round.computerAfter : round.playerAfter;
  const rest = isPlayerAhead
    ? grid.cells.filter((cell) => chart?.[cell] === HIT && !score.guessed.has(cell))
    : most;
  const explain = () => ({
    summary: `Your program ended the game when the player had found ${found} of the ${total} cells of gold, and the computer ${battle.bars.flat().length - most.length}.`,
    hint:
      isPlayerAhead && repeatsGold(battle)
        ? "This game guesses some gold again. A cell must count only once."
        : undefined,
    exhibit: boardsExhibit(
      grid.columns,
      withMarks(view, rest, () => HIT),
      view,
      ["a win", "at the end"],
    ),
  });
  const causes = [
    ...(score.trustsComputer ? [] : ["salvo", "computer-fleet"]),
    ...(score.trustsPlayer ? [] : ["computer-turn"]),
    ...(battle.isLayoutRight ? [] : ["placement"]),
    ...(chart && hearing.fits(chart) && countGold(chart) === total ? [] : ["computer-fleet"]),
  ];
  hearing.charge("ending", "the game ends early", round, explain, causes);
}

/** A crash or a hang is the player's half of the turn's unless the evidence points past it. */
function chargeStop(hearing: Hearing, round: Round, ending: Ending, isWon: boolean): void {
  const within = ending.kind === "crashed" ? ending.trace.map((place) => place.within).join(" ") : "";
  const isPastGuesses =
    round.guesses.length >= hearing.variation.guesses &&
    round.fresh.every((cell) => hearing.habits.soundCells.has(cell));
  const isComputers =
    /comp(uter)?_?(turn|move|guess|salvo|shot|fire)|hunt|target/i.test(within) ||
    (isPastGuesses && round.guesses.length === round.fresh.length);
  const criterion = isWon ? "ending" : isComputers ? "computer-turn" : "salvo";
  const summary = `After these guesses your program ${describeEnding(ending)}.`;
  const excusedBy =
    criterion === "computer-turn"
      ? [CAUSE.salvoStops, CAUSE.goesOn.computer, CAUSE.goesOn.player]
      : undefined;
  hearing.charge(
    criterion,
    criterion === "salvo" ? CAUSE.salvoStops : "crashes or hangs after a salvo",
    round,
    () => ({ summary }),
    excusedBy,
  );
}

function repeatsGold({ rounds }: Battle): boolean {
  return rounds.some(({ guesses, computerBefore }) =>
    guesses.some(({ cell = -1 }) => isGold(computerBefore[cell])),
  );
}

function foundByPlayer({ computerAfter }: Round, guessed: ReadonlySet<Cell>): number {
  let found = 0;
  for (const cell of guessed) if (isGold(computerAfter[cell])) found++;
  return found;
}

/** Marks only ever add up, so the last board decides; the first that fits no fleet is the one shown. */
function judgeFleet(hearing: Hearing, rounds: readonly Round[]): void {
  const { grid, variation, knowledge, habits } = hearing;
  const last = rounds.at(-1) as Round;
  if (/[^.+]/.test(last.computerAfter)) hearing.saw(SEEN.goldFound);
  const misfit = hearing.fits(last.computerAfter)
    ? undefined
    : rounds.find(({ computerAfter }) => !hearing.fits(computerAfter));
  // A computer that wins quickly may leave no one game long enough to show it.
  const chart = habits.showsMisfit || !last.ending ? undefined : knowledge.chartFor(hearing.transcript.game);
  const view = misfit?.computerAfter ?? (chart && !hearing.fits(chart) ? chart : undefined);
  if (view === undefined) return;
  const isMiscounted =
    countGold(view) > knowledge.total || (countGold(view) < knowledge.total && !view.includes(UNKNOWN));
  const count = isMiscounted
    ? ` It has ${plural(countGold(view), "cell")} of gold, where there should be ${knowledge.total}.`
    : "";
  const explain = () => ({
    summary: `No set of bars of ${variation.bars.join(", ")} fits what the computer's board shows${misfit ? "" : " in this game and others that start the same way"}.${count}`,
    hint: "The computer's bars must have those lengths, be straight, lie on the board, not overlap, and never move.",
    exhibit: {
      ...boardsExhibit(grid.columns, view.replaceAll(MISS, UNKNOWN), view, ["gold found", "yours"]),
      wrong: [],
    },
  });
  hearing.charge("computer-fleet", CAUSE.misfit, misfit ?? last, explain, [
    CAUSE.unmarkedGuess,
    CAUSE.unaskedMark,
  ]);
}
