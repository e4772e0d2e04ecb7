import type { Cell } from "../../../reference/grid.js";
import { walk } from "../../../reference/scat-scout/game.js";
import { HIDDEN, SCAT, scatIn } from "../../../reference/scat-scout/yard.js";
import { boardOf, differingCells } from "../../judge/boards.js";
import { notebook } from "../../judge/notebook.js";
import { remembered } from "../../judge/remembered.js";
import type { Fault, Referee, Review } from "../../judge/rules.js";
import type { Game, Transcript } from "../../model/program.js";
import type { Strictness } from "../built-in.js";
import { SEEN } from "./criteria.js";
import { cellFor } from "./dialect.js";
import type { Hearing } from "./hearing.js";
import { MISSED_WIN } from "./judge-ending.js";
import { formatJudge } from "./judge-format.js";
import { judgeGame } from "./judge-game.js";
import { seedJudge } from "./judge-seed.js";
import type { Knowledge } from "./knowledge.js";
import { announcer, type Samples } from "./messages.js";

/** All that a program earns credit for when it prints the same whatever is typed. */
const SEEN_WITHOUT_PLAY: readonly string[] = [SEEN.firstScreen, SEEN.board, SEEN.prompt, SEEN.message];
const MAX_SAMPLES = 150;

export function refereeFor(knowledge: Knowledge, played: readonly Transcript[], strict: Strictness): Referee {
  const { reading } = knowledge;
  const { grid, variation, dialect, linesPerMove } = reading;
  const judgeFormat = formatJudge(reading, strict);
  const judgeSeed = seedJudge(knowledge, played, strict);
  const announce = announcer(variation.wording, endingsIn(knowledge, played));
  const announced = remembered((prose: string) => announce(prose.split("\n")) ?? "");
  const showsBoards = played.some((transcript) =>
    reading.read(transcript).steps.some(({ view, ending }) => view && !ending),
  );
  const startsAtAll = played.some(({ input }) => input.length > 0);
  const viewsInPlay = remembered((marks: string) =>
    played
      .filter((transcript) => knowledge.yardOf(transcript)?.yard.marks === marks)
      .flatMap((transcript) => reading.read(transcript).steps.findLast(({ ending }) => !ending)?.view ?? []),
  );

  function review(transcript: Transcript): Review {
    const known = knowledge.yardOf(transcript);
    const yard = known?.yard;
    const notes = notebook();
    const hearing: Hearing = {
      ...notes,
      ...{ grid, knowledge, yard, showsBoards, startsAtAll },
      digitInPlay: (cell) => viewsInPlay(yard?.marks ?? "").find((view) => view[cell] !== HIDDEN)?.[cell],
      announced: ({ screen }) => announced(screen.prose.flat().join("\n")) || undefined,
    };
    judgeGame(hearing, transcript, reading.read(transcript), judgeFormat);
    const [own, seed] = [notes.review(), judgeSeed(transcript)];
    // Where only its own final board tells the yard, the game must be played to its end to show the fault.
    const needsEnd = ({ criterion }: Fault): boolean =>
      known?.isOwn === true && ["counts", "win", "loss"].includes(criterion);
    const faults = own.faults.map((fault) =>
      needsEnd(fault) ? { ...fault, turn: transcript.input.length } : fault,
    );
    const saw = [...own.saw, ...seed.saw].filter(
      (each) => !knowledge.isCanned || SEEN_WITHOUT_PLAY.includes(each),
    );
    return { faults: [...faults, ...seed.faults], saw, unreadable: own.unreadable };
  }

  const movesIn = (input: readonly string[]): string[][] =>
    Array.from({ length: Math.ceil(input.length / linesPerMove) }, (_, n) =>
      input.slice(n * linesPerMove, (n + 1) * linesPerMove),
    );

  /** A step on a cell with a wrong digit, the last move alone, or a step in scat that ends the game at once. */
  function shortcuts(transcript: Transcript, fault: Fault): Game[] {
    const deal = knowledge.dealFor(transcript.game);
    const last = reading.read(transcript).steps.findLast(({ turn }) => turn <= fault.turn)?.cell;
    const cells: Cell[] = [
      ...(deal && fault.criterion === "counts"
        ? differingCells(deal.yard.marks, deal.shown.marks).slice(0, 2)
        : []),
      ...(last === undefined ? [] : [last]),
      ...(deal ? scatIn(deal.yard).slice(0, 1) : []),
    ];
    const opening = deal && knowledge.dependsOnOpening ? [deal.opening] : [];
    return fault.turn > 1 ? cells.map((cell) => reading.game(transcript.game, [...opening, cell])) : [];
  }

  return {
    review,
    shortcuts,
    moves: ({ input }, { turn }) => ({
      moves: movesIn(input.slice(0, turn)),
      kept: Number(dialect.dropsFirst === true) + Number(knowledge.dependsOnOpening),
    }),
    couldShow(game, { kind }) {
      const deal = knowledge.dealFor(game);
      if (kind !== MISSED_WIN || !deal) return true;
      return (
        walk(
          deal.shown,
          movesIn(game.input).flatMap((lines) => cellFor(grid, dialect, lines) ?? []),
        ).status === "won"
      );
    },
    boards: (output) => reading.reader.read(output).boards.map((marks) => boardOf(grid.columns, marks)),
    unrepeatable: !knowledge.isRepeatable,
    attention: knowledge.isCanned ? ["It prints the same whatever moves are typed."] : [],
  };
}

/** What the program says in play, and at the ends of games whose result is beyond doubt. */
function endingsIn(knowledge: Knowledge, played: readonly Transcript[]): Samples {
  const samples = { playing: [] as string[][], wins: [] as string[][], losses: [] as string[][] };
  for (const transcript of played) {
    const { steps } = knowledge.reading.read(transcript);
    const marks = knowledge.yardOf(transcript)?.yard.marks;
    const [first] = steps;
    const last = steps.at(-1);
    if (!first || last?.cell === undefined || !marks) continue;
    const lines = (step: typeof last): string[] => step.screen.prose.flat();
    const before = steps.at(-2)?.view ?? HIDDEN.repeat(marks.length);
    const hidden = differingCells(before, marks).filter(
      (cell) => before[cell] === HIDDEN && marks[cell] !== SCAT,
    );
    const add = (list: string[][], step: typeof last): void =>
      void (list.length < MAX_SAMPLES && list.push(lines(step)));
    if (!first.ending && marks[first.cell ?? -1] !== SCAT && first.view?.includes(HIDDEN))
      add(samples.playing, first);
    if (!last.ending) continue;
    if (marks[last.cell] === SCAT && hidden.length > 1) add(samples.losses, last);
    if (hidden.length === 1 && hidden[0] === last.cell) add(samples.wins, last);
  }
  return samples;
}
