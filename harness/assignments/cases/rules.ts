import fc from "fast-check";
import {
  BUILDS,
  type Criterion,
  type Explanation,
  type Referee,
  type Rules,
  type Table,
} from "../../judge/rules.js";
import type { Transcript } from "../../model/program.js";
import { comparer } from "./compare.js";
import { arbitraryFor, type Draft, gameFor, isGenerated, seedFor } from "./generate.js";
import { recordingOf } from "./record.js";
import type { Case, CaseSuite, Recording, Solution } from "./suite.js";

const MAX_SHRINKS = 100;

/** A criterion for each case, which holds when every one of its games goes as the solution's did. */
export function caseRules({ suite, seed }: { suite: CaseSuite; seed: number }, solution?: Solution): Rules {
  const { cases, recordings = {} } = suite;
  const differs = comparer(suite.compare);
  const criteria = cases.map((each): Criterion => {
    const rule = isGenerated(each)
      ? `The output is right for ${each.count} generated inputs`
      : "The output is right";
    return {
      id: each.name,
      rule,
      points: 1,
      hidden: each.hidden || undefined,
      needs: [situationOf(each, cases)],
    };
  });

  async function explore(table: Table): Promise<Referee> {
    const expected = cases.map(({ name }) => [...(recordings[name] ?? [])]);
    const differenceIn = (transcript: Transcript) => {
      const { args, input, entropy = 0, closeInput } = transcript.game;
      const fits = (recording: Recording): boolean =>
        recording.args.join("\n") === args.join("\n") &&
        input.every((line, n) => recording.input[n] === line) &&
        (!closeInput || recording.input.length === input.length);
      const recording = expected[entropy]?.find(fits);
      return recording && differs(recording, transcript);
    };

    /** Lets fast-check draw the failing game again and shrink it, asking the solution about each smaller one. */
    async function shrink(
      each: Case,
      index: number,
      failed: readonly Transcript[],
      position: number,
      ask: Solution,
    ): Promise<void> {
      const failures = [...failed];
      let [trials, fault] = [0, undefined as unknown];
      const passes = async (draft: Draft): Promise<boolean> => {
        if (trials++ >= MAX_SHRINKS || fault) return true;
        const [answer] = await ask([gameFor(each, index, draft)]);
        if (answer?.ending.kind !== "exited") return true;
        expected[index]?.push(recordingOf(answer));
        const [transcript] = await table.play([answer.game]);
        if (transcript && differenceIn(transcript)) failures.push(transcript);
        return failures.at(-1) !== transcript;
      };
      const keepFault = (error: unknown): boolean => {
        fault = error;
        return true;
      };
      const property = fc.asyncProperty(arbitraryFor(each), (draft) => passes(draft).catch(keepFault));
      await fc.check(property, {
        seed: seedFor(each, seed),
        path: String(position),
        numRuns: 1,
        unbiased: true,
      });
      if (fault) throw fault;
      table.forget(failures.slice(0, -1));
    }

    // Public cases come first, so that a failure to start is never shown with a hidden one's arguments.
    // Every case's first game comes before any second, so that one case that hangs cannot crowd out the rest.
    const order = [...cases.entries()].sort(([, a], [, b]) => Number(a.hidden) - Number(b.hidden));
    const gamesOf = (index: number, each: Case) =>
      (expected[index] ?? []).map((draft) => gameFor(each, index, draft));
    const firsts = await table.play(order.flatMap(([index, each]) => gamesOf(index, each).slice(0, 1)));
    for (const [index, each] of order.filter(([, each]) => isGenerated(each))) {
      const played = firsts.filter(({ game }) => game.entropy === index);
      for (const game of gamesOf(index, each).slice(1)) {
        if (played.length === 0 || differenceIn(played.at(-1) as Transcript)?.kind === "runs away") break;
        played.push(...(await table.play([game])));
      }
      const failed = played.filter(differenceIn);
      const [first] = failed;
      if (solution && first && first.ending.kind !== "runaway")
        await shrink(each, index, failed, played.indexOf(first), solution);
    }

    return {
      review(transcript) {
        const each = cases[transcript.game.entropy ?? 0] as Case;
        const difference = differenceIn(transcript);
        const isComplete =
          table.transcripts.filter(({ game }) => game.entropy === transcript.game.entropy).length >=
          (recordings[each.name]?.length ?? 1);
        return {
          faults: difference
            ? [{ ...difference, criterion: each.name, explain: () => withFiles(difference.explain(), each) }]
            : [],
          saw: isComplete ? [situationOf(each, cases)] : [],
        };
      },
      takesNoSeed: true,
      // No line can be dropped: there would be no expected output for what is left.
      moves: ({ input }) => ({ moves: [input] }),
    };
  }

  return {
    criteria: [
      { ...BUILDS, points: 0, hidden: cases.every(({ hidden }) => hidden) || undefined },
      ...criteria,
    ],
    explore,
  };
}

function withFiles(explanation: Explanation, { files }: Case): Explanation {
  if (files.length === 0) return explanation;
  const names = files.map(({ path }) => path).join(", ");
  return {
    ...explanation,
    summary: `${explanation.summary} It ran with ${names} in its working folder; playgrade transcripts writes a copy.`,
  };
}

/** Coverage reaches students, so it does not name a hidden case. */
function situationOf(each: Case, cases: readonly Case[]): string {
  return each.hidden
    ? `hidden case ${cases.filter(({ hidden }) => hidden).indexOf(each) + 1}`
    : `the case ${each.name}`;
}
