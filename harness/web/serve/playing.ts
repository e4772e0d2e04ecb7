import { z } from "zod";
import { converse } from "../../../reference/dialogue.js";
import type { Definition } from "../../assignments/assignment.js";
import type { NamedTranscript } from "../../assignments/transcripts.js";
import { GAMES } from "../../boards/games.js";
import { Workbench } from "../../grade/solution.js";
import type { Game, Transcript } from "../../model/program.js";
import type { Confinement } from "../../run/sandbox.js";
import { KeptOpen } from "./kept-open.js";
import { Lane, type Ticket } from "./lane.js";
import { refusal } from "./refusal.js";
import type { Sender } from "./sender.js";
import type { Showcase } from "./showcase.js";

/** A game so far. The server keeps none, and plays it from its start for each new line. */
export const MOVES = z.object({
  seed: z.int32(),
  input: z
    .array(
      z
        .string()
        .max(500)
        .regex(/^\P{Cc}*$/u),
    )
    .max(500),
  endsInput: z.boolean().optional(),
});

export type Moves = z.infer<typeof MOVES>;

/** `turns[n]` follows `input[n - 1]`. Of a crash it tells nothing, since a trace quotes the source. */
export interface ShownGame extends Pick<NamedTranscript, "args" | "input" | "turns"> {
  readonly state: "waiting" | "ended" | "broke" | "slow" | "example";
}

const STATES: Readonly<Record<Transcript["ending"]["kind"], ShownGame["state"]>> = {
  waiting: "waiting",
  exited: "ended",
  crashed: "broke",
  runaway: "slow",
};
const MOST_SHOWN = 200_000;
/** No line is typed after this, since others may be waiting to play. */
const MOST_MILLIS = 3000;

/** Lets students see what is wanted: by playing the solution or a built-in game, and by example. */
export class Playing {
  private readonly lane = new Lane<Ticket>(1);
  private readonly workbench: KeptOpen<Workbench> | undefined;

  constructor(
    private readonly definition: Definition,
    private readonly showcase: Showcase,
    confinement: () => Confinement,
  ) {
    const { playable: solution } = showcase;
    if (solution && definition.kind === "cases")
      this.workbench = new KeptOpen(
        async () => new Workbench({ ...definition, suite: { ...definition.suite, solution } }, confinement()),
      );
  }

  get offers(): { canPlay: boolean; takesSeed: boolean; hasExamples: boolean } {
    const takesSeed = "variation" in this.definition;
    return {
      canPlay: takesSeed || this.workbench !== undefined,
      takesSeed,
      hasExamples: this.showcase.examples.length > 0,
    };
  }

  example(seed: number): ShownGame {
    const example = pick(this.showcase.examples, seed);
    if (!example) throw refusal(404, "This assignment has no examples.");
    const { args, input, turns } = example;
    // A test has all its output in one piece.
    const silent = input.slice(turns.length - 1).map(() => "");
    return { args, input, turns: [...silent, ...turns], state: "example" };
  }

  async play(moves: Moves, sender: Sender, signal: AbortSignal): Promise<ShownGame> {
    const { seed, input, endsInput } = moves;
    const { definition, showcase, workbench } = this;
    if ("variation" in definition) {
      const { turns, ended } = converse(GAMES[definition.kind].dialogue(definition.variation, seed), input);
      const state = ended || endsInput ? "ended" : "waiting";
      return { args: [String(seed)], input: input.slice(0, turns.length - 1), turns, state };
    }
    const start = pick(
      showcase.examples.filter(({ replies }) => !replies),
      seed,
    );
    if (!workbench || !start) throw refusal(404, "This assignment has no solution that can be played.");
    const bytes = input.join().length;
    return this.lane.run({ sender, signal, bytes }, async () => {
      const played = await workbench.use((open) => playFor(open, start, moves, signal));
      const { turns, ending, input: read } = played;
      const state = ending.kind === "waiting" && read.length < input.length ? "slow" : STATES[ending.kind];
      return { args: start.args, input: read, turns: turns.map((turn) => turn.slice(0, MOST_SHOWN)), state };
    });
  }

  release(): void {
    this.workbench?.release();
  }
}

/** Types a line at a time, so that it can stop between any two. */
async function playFor(
  workbench: Workbench,
  { args, files }: NamedTranscript,
  { seed, input, endsInput }: Moves,
  signal: AbortSignal,
): Promise<Transcript> {
  let start: number | undefined;
  const player: Game["player"] = (_, { length }) => {
    start ??= performance.now();
    return signal.aborted || performance.now() - start > MOST_MILLIS ? [] : input.slice(length, length + 1);
  };
  const [played] = await workbench.playSolution([
    { args, files, input: [], player, entropy: seed, closeInput: endsInput },
  ]);
  return played as Transcript;
}

function pick<T>(items: readonly T[], seed: number): T | undefined {
  return items[Math.abs(seed) % items.length];
}
