import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { GAME_NAMES, type GameName } from "../boards/games.js";
import { toolchainFor } from "../languages/install.js";
import type { Results } from "../model/results.js";
import type { LanguageId } from "../model/submission.js";
import { createScratchRoot } from "../run/scratch.js";
import { similarPairs } from "../similar/pairs.js";
import { MAIN, playgrade, resultsIn } from "../testing/cli.js";
import { timeBlackjack } from "./blackjack.js";
import { timeCalls } from "./calls.js";
import { samplesFor, withLog, writeClass } from "./classes.js";
import { timeLoop, writeGames } from "./loop.js";
import { timeReview } from "./marking.js";
import { timeAudit, timeChance, timeWording } from "./own-assignments.js";
import { compareRealClasses } from "./real-classes.js";
import { soakServe, timeServe } from "./serving.js";
import { medianSeconds, peakMegabytes, row, rowBeside, rowBesideLoop, seconds, time } from "./timing.js";

const { values } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    large: { type: "string", default: "3000" },
    course: { type: "string" },
  },
});
const root = createScratchRoot();
const cores = availableParallelism();
/** The loop is timed on this many of a class's submissions, and scaled up. */
const LOOP_SAMPLE = 3;

const wants = (part: string): boolean => new RegExp(values.only).test(part);

interface TimedClass {
  readonly folder: string;
  readonly results: Results;
  readonly elapsed: number;
  readonly megabytes: number;
  again(): Promise<unknown>;
}

async function gradeNewClass(
  game: GameName,
  language: LanguageId,
  count: number,
  logs = false,
): Promise<TimedClass> {
  const samples = samplesFor(game, language, count);
  const name = `${game}-${language}-${count}-${logs}`;
  const folder = writeClass(join(root, name), logs ? samples.map(withLog) : samples);
  const again = () => playgrade(["grade", game, folder, "--out", `${folder}-out`]);
  const run = again();
  const [megabytes, elapsed] = [await peakMegabytes(run), (await run).durationMs / 1000];
  const results = resultsIn(`${folder}-out`);
  if (results.submissions.some(({ status }) => status === "held")) throw new Error("A submission was held.");
  return { folder, results, elapsed, megabytes, again };
}

/** The loop's time for one build and for one game, averaged over a sample of the class. */
async function loopRates(
  game: GameName,
  language: LanguageId,
  { folder, results }: TimedClass,
): Promise<{ build: number; game: number }> {
  const games = join(root, `${game}-games`);
  const count = await writeGames(game, games);
  const rates = { build: 0, game: 0 };
  for (let n = 0; n < LOOP_SAMPLE; n++) {
    const place = Math.floor((n * results.submissions.length) / LOOP_SAMPLE);
    const { id, command = "" } = results.submissions[place] ?? { id: "" };
    const one = await timeLoop(language, join(folder, id), command.split(" ")[1] ?? "", games, count);
    rates.build += one.build / LOOP_SAMPLE;
    rates.game += one.game / LOOP_SAMPLE;
  }
  return rates;
}

async function compareClass(
  game: GameName,
  language: LanguageId,
  count: number,
  logs = false,
): Promise<void> {
  const run = await gradeNewClass(game, language, count, logs);
  const rates = await loopRates(game, language, run);
  const games = run.results.submissions.reduce((sum, result) => sum + result.games, 0);
  const loop = (count * rates.build) / cores + games * rates.game;
  const work = `\`grade\`, ${game}, ${count} in ${language}${logs ? " with a log file" : ""}, ${games} games`;
  rowBesideLoop(work, run.elapsed, loop, language === "java" ? 1 : 2);
  if (language !== "java" || logs) return;

  const regrade = await medianSeconds(3, run.again);
  const share = `${((100 * regrade) / run.elapsed).toFixed(1)}% of the first run`;
  row("The same again, nothing changed", regrade, "", share);
  if (game === "scat-scout") await timeMarking(run);
  const [first = ""] = readdirSync(run.folder);
  const check = await medianSeconds(5, () => playgrade(["check", game, join(run.folder, first)]));
  const alone = rates.build + (run.results.submissions[0]?.games ?? 0) * rates.game;
  rowBesideLoop(`\`check\`, ${game}, one in java`, check, alone, 1);
}

async function timeMarking({ folder, results: { submissions }, elapsed }: TimedClass): Promise<void> {
  const ranking = await seconds(async () => similarPairs(submissions, ({ sources }) => sources, []));
  const share = `${((100 * ranking) / elapsed).toFixed(1)}% of \`grade\``;
  row(`Ranking similar pairs among those ${submissions.length}`, ranking, "", share);
  let n = 0;
  const adjust = () => playgrade(["adjust", `${folder}-out`, submissions[n++]?.id ?? "", "+1", "Timed"]);
  row("`adjust` for one of them", await medianSeconds(3, adjust));
}

async function timeEdits(): Promise<void> {
  for (const sample of ["plain", "python", "javascript", "c", "cpp"]) await timeAudit(root, sample);
  await timeAudit(root, "plain", false);
  const faulty = samplesFor("scat-scout", "java", 20);
  const folder = writeClass(join(root, "locate"), faulty);
  const grade = await seconds(() =>
    playgrade(["grade", "scat-scout", folder, "--out", `${folder}-out`, "--locate"]),
  );
  const searched = resultsIn(`${folder}-out`).submissions.filter(({ suspects }) => suspects);
  row(`\`grade --locate\`, scat-scout, ${faulty.length} in java`, grade, "", `${searched.length} searched`);
  const one = join(folder, searched[0]?.id ?? "");
  const check = await medianSeconds(3, () => playgrade(["check", "scat-scout", one, "--locate"]));
  row("`check --locate`, the first of those", check);
}

async function compareStartUp(): Promise<void> {
  // A variable such as NODE_EXTRA_CA_CERTS slows both sides, which would flatter the ratio.
  const clean = { env: {}, input: "" };
  const bare = await medianSeconds(41, async () => spawnSync(process.execPath, ["-e", ""], clean));
  for (const args of [["--help"], ...GAME_NAMES.map((game) => ["play", game, "1"])]) {
    const own = await medianSeconds(41, async () => spawnSync(process.execPath, [MAIN, ...args], clean));
    rowBeside(`\`${args.join(" ")}\``, own, bare, "bare `node`");
  }
}

async function compareSizes(large: number): Promise<void> {
  const few = await gradeNewClass("scat-scout", "java", large / 10);
  const many = await gradeNewClass("scat-scout", "java", large);
  const change = 100 * (many.elapsed / (10 * few.elapsed) - 1);
  const figures = `${change > 0 ? "+" : ""}${change.toFixed(1)}% a submission; ${Math.round(many.megabytes)} MB at most`;
  const beside = `${time(few.elapsed)} (${large / 10})`;
  row(`\`grade\`, scat-scout, ${large} against ${large / 10}`, many.elapsed, beside, figures);
  await timeMarking(many);
}

const { version } = await toolchainFor("java");
console.log(`${cores} ${process.arch} cores, Node ${process.version}, JDK ${version}\n`);
console.log("| Work | playgrade | The loop | Result |\n|---|---|---|---|");
for (const game of GAME_NAMES) if (wants(game)) await compareClass(game, "java", 100);
if (wants("python")) await compareClass("scat-scout", "python", 20);
if (wants("javascript")) await compareClass("scat-scout", "javascript", 20);
if (wants("log-file")) await compareClass("scat-scout", "java", 50, true);
if (wants("c-language")) await compareClass("scat-scout", "c", 100);
if (wants("real") && values.course) await compareRealClasses(values.course, root);
if (wants("blackjack")) await timeBlackjack(root);
if (wants("own")) for (const measure of [timeWording, timeChance]) await measure(root);
if (wants("calls")) await timeCalls(root);
if (wants("review")) await timeReview(root);
if (wants("serve")) await timeServe();
if (wants("soak")) await soakServe(root);
if (wants("edits")) await timeEdits();
if (wants("start-up")) await compareStartUp();
if (wants("large")) await compareSizes(Number(values.large));
