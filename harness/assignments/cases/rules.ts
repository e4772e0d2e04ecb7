import fc from "fast-check";
import {
  BUILDS,
  type Criterion,
  type Explanation,
  type Referee,
  type Rules,
  type Table,
} from "../../judge/rules.js";
import type { Game, Transcript } from "../../model/program.js";
import { comparer, type Difference } from "./compare.js";
import { arbitraryFor, type Draft, gameFor, isGenerated, seedFor } from "./generate.js";
import { isRecordable, playToTheEnd, recordingOf } from "./record.js";
import { type Case, type CaseSuite, comparingFor, type Recording, type Solution } from "./suite.js";

const MAX_SHRINKS = 100;

/** A criterion for each case, which holds when every one of its games goes as the solution's did. */
export function caseRules({ suite, seed }: { suite: CaseSuite; seed: number }, solution?: Solution): Rules {
  const { cases, recordings = {} } = suite;
  const comparers = new Map(cases.map((each) => [each.name, comparer(comparingFor(each, suite))]));
  const caseOf = ({ tag }: Game): Case => cases.find(({ name }) => name === tag) as Case;
  const criteria = cases.map((each): Criterion => {
    const rule = isGenerated(each)
      ? `The output is right for ${each.count} generated inputs`
      : "The output is right";
    return {
      id: each.name,
      rule: each.description ?? rule,
      points: 1,
      hidden: each.hidden || undefined,
      needs: [situationOf(each, cases)],
    };
  });

  async function explore(table: Table): Promise<Referee> {
    const expected = new Map(cases.map(({ name }) => [name, [...(recordings[name] ?? [])]]));
    const recordingFor = ({ tag = "", args, input, closeInput }: Game): Recording | undefined => {
      const alike =
        expected.get(tag)?.filter((recording) => recording.args.join("\n") === args.join("\n")) ?? [];
      const startsWith = (lines: readonly string[], start: readonly string[]): boolean =>
        start.every((line, n) => lines[n] === line);
      return (
        alike.find(
          (recording) => recording.input.length === input.length && startsWith(input, recording.input),
        ) ?? (closeInput ? undefined : alike.find((recording) => startsWith(recording.input, input)))
      );
    };
    const differenceIn = (transcript: Transcript): Difference | undefined => {
      const { game } = transcript;
      const isProbe = probes.has(keyOf(game));
      const recording = recordingFor(isProbe ? { ...game, input: game.input.slice(0, -1) } : game);
      return recording && comparers.get(game.tag ?? "")?.(recording, transcript);
    };
    const probes = new Set<string>();

    /** The game that settles whether a program that was left waiting, where the solution was not, is right. */
    function followUp(transcript: Transcript): Game | undefined {
      const { game, ending } = transcript;
      const recording = ending.kind === "waiting" ? recordingFor(game) : undefined;
      const differs = recording && differenceIn(transcript);
      // Where only the whole output counts, a program may read all of its input first.
      const mayReadAll =
        !comparingFor(caseOf(game), suite).turnByTurn &&
        (differs || recording?.turns.slice(1).join("") === "");
      if (recording && mayReadAll) return { ...game, closeInput: true };
      if (differs || recording?.ending !== "exited") return undefined;
      // "Press Enter to finish" takes the last line once more and ends. A loop that missed its end does not.
      const probe = { ...game, input: [...game.input, game.input.at(-1) ?? ""] };
      probes.add(keyOf(probe));
      return probe;
    }

    async function play(games: readonly Game[]): Promise<Transcript[]> {
      const played: Transcript[] = [];
      for (const first of await table.play(games)) {
        const next = followUp(first);
        if (next) table.forget([first]);
        played.push(...(next ? await table.play([next]) : [first]));
      }
      return played;
    }

    /** Lets fast-check draw the failing game again and shrink it, asking the solution about each smaller one. */
    async function shrink(
      each: Case,
      failed: readonly Transcript[],
      position: number,
      ask: Solution,
    ): Promise<void> {
      const failures = [...failed];
      let [trials, fault] = [0, undefined as unknown];
      const passes = async (draft: Draft): Promise<boolean> => {
        if (trials++ >= MAX_SHRINKS || fault) return true;
        const [answer] = await playToTheEnd(suite, each, [draft], ask);
        if (!answer || !isRecordable(answer)) return true;
        const recording = recordingOf(answer, suite);
        expected.get(each.name)?.push(recording);
        const [transcript] = await play([gameFor(each, recording, suite)]);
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
    const order = cases.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
    const gamesOf = (each: Case): Game[] =>
      (recordings[each.name] ?? []).map((recording) => gameFor(each, recording, suite));
    const firsts = await play(order.flatMap((each) => gamesOf(each).slice(0, 1)));
    for (const each of order.filter(isGenerated)) {
      const played = firsts.filter(({ game }) => game.tag === each.name);
      for (const game of gamesOf(each).slice(1)) {
        if (played.length === 0 || differenceIn(played.at(-1) as Transcript)?.kind === "runs away") break;
        played.push(...(await play([game])));
      }
      const failed = played.filter(differenceIn);
      const [first] = failed;
      if (solution && first && first.ending.kind !== "runaway")
        await shrink(each, failed, played.indexOf(first), solution);
    }

    return {
      review(transcript) {
        const each = caseOf(transcript.game);
        const difference = differenceIn(transcript);
        const isComplete =
          table.transcripts.filter(({ game }) => game.tag === each.name).length >=
          (recordings[each.name]?.length ?? 1);
        return {
          faults: difference
            ? [{ ...difference, criterion: each.name, explain: () => withFiles(difference.explain(), each) }]
            : [],
          saw: isComplete ? [situationOf(each, cases)] : [],
        };
      },
      takesNoSeed: true,
      isFixed: (game) => !isGenerated(caseOf(game)),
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

function keyOf({ tag, args, input }: Game): string {
  return JSON.stringify([tag, args, input]);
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
