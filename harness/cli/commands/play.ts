import { readSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Dialogue } from "../../../reference/dialogue.js";
import type { Assignment, Definition } from "../../assignments/assignment.js";
import { BUILT_INS, isBuiltIn } from "../../assignments/defaults.js";
import { dialogueFor } from "../../assignments/dialogue.js";
import { UsageError } from "../../model/errors.js";

export default async function play(
  argument: string,
  seed: number | undefined,
  { scatOneIn }: { scatOneIn?: number },
): Promise<void> {
  const assignment = isBuiltIn(argument)
    ? undefined
    : await (await import("../open-assignment.js")).openAssignment(argument);
  let definition: Definition = assignment?.definition ?? BUILT_INS[argument as keyof typeof BUILT_INS];
  if (scatOneIn !== undefined) {
    if (definition.kind !== "scat-scout") throw new UsageError("--scat-one-in is for Scat Scout only.");
    definition = { ...definition, variation: { ...definition.variation, oneIn: scatOneIn } };
  }
  if ("variation" in definition)
    await converse(await dialogueFor(definition, seed ?? Math.floor(Math.random() * 2 ** 31)));
  else if (assignment) await playSolution(assignment, seed);
}

/** It ends quietly at the end of input. */
async function converse(dialogue: Dialogue): Promise<void> {
  process.stdout.write(dialogue.next().value);
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  for await (const line of lines) {
    const { value, done } = dialogue.next(line);
    process.stdout.write(value);
    if (done) break;
  }
  process.stdin.destroy();
}

/** For an assignment with cases, the reference game is the instructor's solution. */
async function playSolution({ definition, paths }: Assignment, seed: number | undefined): Promise<void> {
  const suite = definition.kind === "cases" ? definition.suite : undefined;
  if (!suite?.solution) throw new UsageError("This assignment has no solution to play.");
  const [{ withSolution }, { confine }] = await Promise.all([
    import("../../grade/solution.js"),
    import("../../run/confine.js"),
  ]);
  let shown = 0;
  const show = (turns: readonly string[]): void => {
    shown += writeSync(1, Buffer.from(turns.join("")).subarray(shown));
  };
  const player = (turns: readonly string[]): string[] => {
    show(turns);
    return readLineNow();
  };
  const game = {
    args: seed === undefined ? [] : [String(seed)],
    input: [],
    player,
    closeInput: true,
    files: suite.cases[0]?.files,
  };
  const [transcript] = await withSolution(
    suite.solution,
    definition.limits,
    await confine("preferred", paths),
    (solution) => solution.play([game]),
  );
  show(transcript?.turns ?? []);
}

/** A player must answer at once, so this blocks. Empty at the end of input. */
function readLineNow(): string[] {
  const [bytes, byte] = [[] as number[], Buffer.alloc(1)];
  while (readSync(0, byte) > 0) {
    if (byte[0] === 10) return [Buffer.from(bytes).toString().replace(/\r$/, "")];
    bytes.push(byte.readUInt8());
  }
  return bytes.length > 0 ? [Buffer.from(bytes).toString()] : [];
}
