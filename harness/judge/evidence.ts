import type { Place, Transcript } from "../model/program.js";
import type { SourceFile } from "../model/submission.js";
import type { Evidence, Exhibit, Outcome, Step } from "../model/verdict.js";
import type { BoardDisplay, Explanation, Fault, Referee } from "./rules.js";
import { type FailingGame, gameOf } from "./shrink.js";

const MAX_PLACES = 3;

export function evidenceOf(
  failure: FailingGame,
  display: BoardDisplay,
  sources: readonly SourceFile[],
): Evidence {
  const { transcript, fault } = failure;
  const isLastTurn = fault.turn >= transcript.input.length;
  const { ending } = transcript;
  const { summary, hint, exhibit }: Explanation = fault.explain();
  const crash =
    isLastTurn && ending.kind === "crashed" ? sourceExhibit(ending.error, ending.trace, sources) : undefined;
  const { args, input, closeInput } = gameOf(failure);
  const other = fault.comparedWith;
  return {
    ...{ args, input, kind: fault.kind, summary, hint, exhibit: exhibit ?? crash },
    steps: stepsOf(transcript, fault.turn, display),
    key: display.key,
    ending: isLastTurn ? ending : { kind: "waiting" },
    takesNoSeed: fault.takesNoSeed,
    isFixed: fault.isFixed || undefined,
    closesInput: closeInput,
    comparedWith: other && {
      args: other.game.args,
      input: other.input,
      entropy: other.game.entropy,
      steps: stepsOf(other, other.input.length, display),
    },
  };
}

/** Evidence from a game that is not played again, so any draw may have shaped it. */
export function unprovenEvidence(
  failure: FailingGame,
  display: BoardDisplay,
  sources: readonly SourceFile[],
): Evidence {
  const { game, draws = [] } = failure.transcript;
  const prescribed = game.draws?.slice(0, draws.length) ?? [];
  return {
    ...evidenceOf(failure, display, sources),
    entropy: draws.length > 0 ? (game.entropy ?? 0) : game.entropy,
    draws: prescribed.length > 0 ? prescribed : undefined,
  };
}

/** The first such game of each criterion. */
export function unexplainedGames(referee: Referee, sources: readonly SourceFile[]): Outcome["unexplained"] {
  const games = (referee.unexplained ?? [])
    .filter(({ criterion }, n, all) => all.findIndex((each) => each.criterion === criterion) === n)
    .map(({ criterion, reason: summary, transcript, turn, exhibit }) => {
      const explain = (): Explanation => ({ summary, exhibit });
      const fault = { criterion, kind: "unexplained", turn, takesNoSeed: true, explain };
      return { id: criterion, evidence: unprovenEvidence({ transcript, fault }, referee, sources) };
    });
  return games.length > 0 ? games : undefined;
}

function stepsOf(transcript: Transcript, lastTurn: number, display: BoardDisplay): Step[] {
  const { turns, input } = transcript;
  return turns.slice(0, lastTurn + 1).map((output, turn) => {
    const boards = display.boards?.(output) ?? [];
    const captions = display.captions?.(transcript, turn);
    return {
      ...(turn > 0 && { input: input[turn - 1] }),
      output,
      ...(boards.length > 0 && {
        boards,
        captions: captions?.length === boards.length ? captions : undefined,
      }),
    };
  });
}

/** Evidence for a fault that needs no game. */
export function sourceEvidence(fault: Pick<Fault, "kind" | "explain">): Evidence {
  return { args: [], input: [], kind: fault.kind, ...fault.explain(), steps: [] };
}

/** A message with the student's own lines. Recursion repeats a line, so each is shown once. */
export function sourceExhibit(
  message: string,
  places: readonly Place[],
  sources: readonly SourceFile[],
): Exhibit {
  const lines = places
    .filter(
      (place, n) => places.findIndex(({ file, line }) => file === place.file && line === place.line) === n,
    )
    .flatMap((place) => {
      const text = sources.find(({ path }) => path === place.file)?.text.split("\n")[place.line - 1];
      return text === undefined ? [] : { ...place, text: text.slice(0, 400) };
    });
  return { kind: "source", message, lines: lines.slice(0, MAX_PLACES) };
}
