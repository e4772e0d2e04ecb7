import type { Game } from "../../model/program.js";
import { playersFor, type Recogniser } from "../answers.js";
import { gameFor, seedFor } from "../generate.js";
import type { Case, CaseSuite, Recording } from "../suite.js";
import { seededFractions } from "./draws.js";

/** The random numbers of neighbouring entropies may overlap, and odds need games that are independent. */
const ENTROPIES_APART = 100_003;

const DRAWS_IN_A_GAME = 800;
const [TURNS_IN_A_GAME, SMALLEST_SHARE] = [10, 0.4];

/** Makes the nth game that is played with a program's own chance, answering its own prompts. */
export type OwnGames = (n: number, recognise?: Recogniser, ends?: number) => Game;

/** They take the inputs of the case's ordinary games in turn. */
export async function ownGames(each: Case, suite: CaseSuite, seed: number): Promise<OwnGames> {
  const players = await playersFor(each, seed);
  const first = Math.abs(seedFor(each, seed)) % ENTROPIES_APART;
  const ordinary = suite.recordings?.[each.name]?.filter(({ goal, isChosen }) => !goal && !isChosen) ?? [];
  return (n, recognise, ends) => {
    const recording = ordinary[n % ordinary.length] as Recording;
    const player = players(n, recognise, ends);
    return {
      ...gameFor(each, recording, suite),
      ...{
        player,
        entropy: first + n * ENTROPIES_APART,
        draws: suite.chance?.isSeeded ? seededFractions(`${first} ${n}`) : [],
      },
      input: player ? recording.input.slice(0, recording.scripted ?? 0) : recording.input,
      writes: suite.compare.files === false ? undefined : [],
    };
  };
}

/** How many of a case's games stand for `usual` short ones. Long games have more in them, and cost more. */
export function gamesFor({ name }: Case, { recordings }: CaseSuite, usual: number): number {
  const games = recordings?.[name] ?? [];
  const turns = games.reduce((sum, { turns }) => sum + turns.length, 0) / games.length;
  return Math.ceil(usual * Math.min(shareOfGames(games), Math.max(SMALLEST_SHARE, TURNS_IN_A_GAME / turns)));
}

/** Below 1 for a simulation, of which one game may take a second and is a sample in itself. */
export function shareOfGames(games: readonly Pick<Recording, "draws">[]): number {
  return Math.min(1, DRAWS_IN_A_GAME / Math.max(...games.map(({ draws = [] }) => draws.length)));
}

/** The cases whose games depend on the solution's draws. */
export function casesWithChance({ cases, recordings }: CaseSuite): Case[] {
  return cases.filter(({ name }) => recordings?.[name]?.[0]?.draws);
}
