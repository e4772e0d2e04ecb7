import type { Transcript } from "../model/program.js";
import type { SourceFile } from "../model/submission.js";
import type { Evidence } from "../model/verdict.js";
import { evidenceOf } from "./evidence.js";
import type { Fault, Referee } from "./rules.js";
import { type Failure, gameOf, shrink } from "./shrink.js";
import type { GameTable } from "./table.js";

export interface Court {
  readonly table: GameTable;
  readonly referee: Referee;
  readonly sources: readonly SourceFile[];
  isCharged(fault: Fault): boolean;
}

const MAX_CANDIDATES = 3;
const TRIES_WHEN_UNREPEATABLE = 15;

/**
 * Turns the failures of one check into evidence: the shortest is shrunk, and then shown again in
 * a fresh process. Undefined when none can be shown again.
 */
export async function prove(failures: readonly Failure[], court: Court): Promise<Evidence | undefined> {
  const { table, referee } = court;
  for (const failure of failures.toSorted((a, b) => a.fault.turn - b.fault.turn).slice(0, MAX_CANDIDATES)) {
    const find = (transcript: Transcript): Failure | undefined => {
      const { faults } = referee.review(transcript);
      const [fault] = faults
        .filter((each) => each.criterion === failure.fault.criterion && court.isCharged(each))
        .sort((a, b) => a.turn - b.turn);
      return fault && { transcript, fault };
    };
    let confirmed: Failure | undefined;
    if (referee.unrepeatable) {
      for (let tries = 0; tries < TRIES_WHEN_UNREPEATABLE && !confirmed; tries++) {
        confirmed = find(await table.confirm(failure.transcript.game, tries > 0));
      }
    } else {
      const shortest = await shrink(failure, referee, async (game) => {
        const transcript = await table.attempt(game);
        await referee.consider?.(transcript);
        return find(transcript);
      });
      confirmed = find(await table.confirm(gameOf(shortest)));
      // A referee may need the rest of a game to see the fault in its first part.
      if (failure.transcript.ending.kind !== "runaway")
        confirmed ??= find(await table.confirm(failure.transcript.game));
    }
    if (!confirmed) continue;
    const evidence = evidenceOf(confirmed, referee, court.sources);
    const before = gameOf(failure).input.length;
    const { entropy = 0, draws = [] } = confirmed.transcript.game;
    const prescribed = draws.slice(0, confirmed.transcript.draws?.length);
    return {
      ...evidence,
      draws: prescribed.length > 0 ? prescribed : undefined,
      shortenedFrom: before > evidence.input.length ? before : undefined,
      entropy: prescribed.length > 0 || (await dependsOnChance(confirmed, table)) ? entropy : undefined,
    };
  }
  return undefined;
}

/** Whether typing the same lines into a plain run of the program could show something else. */
async function dependsOnChance(failure: Failure, table: GameTable): Promise<boolean> {
  const game = gameOf(failure);
  const { turns, ending } = failure.transcript;
  // The turn that hangs is left out, since it would cost the time limit again.
  const length =
    game.input.length - Number(ending.kind === "runaway" && turns.length <= game.input.length + 1);
  if (length < 0) return false;
  const closeInput = game.closeInput && length === game.input.length;
  for (const offset of [1, 2, 3]) {
    const entropy = (game.entropy ?? 0) + 7919 * offset;
    const inputBytes = closeInput ? game.inputBytes : undefined;
    const other = await table.attempt({
      ...game,
      input: game.input.slice(0, length),
      entropy,
      closeInput,
      inputBytes,
    });
    if (turns.slice(0, length + 1).some((turn, n) => turn !== other.turns[n])) return true;
  }
  return false;
}
