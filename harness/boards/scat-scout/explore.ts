import { draw } from "../../judge/draw.js";
import type { Rules } from "../../judge/rules.js";
import { known } from "../known.js";
import { drawnOnce } from "../planning.js";
import { Playtest } from "../playtest.js";
import { aimedPlans, WANDERING } from "./aims.js";
import { scoutRareYards } from "./rare-yards.js";
import { readingFor } from "./reading.js";
import { refereeFor } from "./referee.js";
import { drawScouts, sweep } from "./scouts.js";
import type { ScatSetup } from "./setup.js";
import { solvingGame } from "./solver.js";
import { learnByStepping } from "./stepping.js";
import { Yards } from "./yards.js";

/** With fewer yards than this from all its final boards, a program does not show them. */
const A_FEW_YARDS = 3;

/** Learns the program's habits, then its yards, and then plays games aimed by that knowledge. */
export function explorer(setup: ScatSetup): Rules["explore"] {
  const { variation, grid, strict } = setup;
  const drawn = drawnOnce((quota, seed) => ({
    seeded: drawScouts(grid.cells, quota, seed),
    wanderings: draw(WANDERING, quota, seed),
  }));

  return async (session) => {
    const { quota } = session;
    const { seeded, wanderings } = drawn(session);
    const test = await Playtest.begin(session, readingFor(setup, seeded));
    const { games, scouts, spare } = await sweep(test, seeded);
    const { profile } = test;
    const yards = new Yards(grid, { profile, games });

    const left = (): number => Math.max(quota / 2, quota - session.transcripts.length);
    if (profile.isRepeatable) {
      if (yards.all.length >= A_FEW_YARDS) await yards.tryOtherOpenings(test, scouts);
      else if (!profile.isCanned)
        await learnByStepping(test, yards, variation.wording, [...scouts, ...spare]);
      const budget = left();
      if (budget > 2 * grid.cells.length) await yards.scoutForEveryCell(test, spare);
      await scoutRareYards(test, yards, known(scouts[0]));
      const plans = aimedPlans(yards, wanderings).slice(0, budget);
      await test.play(plans.map(({ layout, moves }) => yards.gameOn(layout.start, moves)));
    } else {
      const solvers = Array.from({ length: left() }, (_, n) => known(scouts[n % scouts.length]));
      await test.play(solvers.map((scout, n) => solvingGame(profile, grid, scout, n % 3 === 0)));
    }
    await test.updateProfile();
    const safe = strict.badInput && test.games.find(({ steps }) => steps.length > 2)?.transcript;
    if (safe) await test.tryBadInput({ ...safe.game, input: safe.input.slice(0, 2) }, [1], true);
    return refereeFor(setup, test, yards);
  };
}
