#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, InvalidArgumentError } from "commander";

/** Every command is loaded only when it runs, so that --help and play start at once. */
// biome-ignore lint/suspicious/noExplicitAny: each command types its own arguments
type Loader = () => Promise<{ default: (...args: any[]) => Promise<number | undefined> | Promise<void> }>;

const ASSIGNMENT = "scat-scout, gold-digger, or the path of an assignment file or self-check pack";
const JOBS = [
  "-j, --jobs <n>",
  "submissions to grade at once (default: one for each core)",
  between(1, 256),
] as const;
const NO_SANDBOX = [
  "--no-sandbox",
  "run submissions with all your rights; only for code that you trust",
] as const;

const program = new Command("playgrade")
  .description("Grades interactive console programs by playing them.")
  .version(createRequire(import.meta.url)("#package.json").version)
  .showHelpAfterError("(Add --help to see what it takes.)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

function command(name: string, description: string, load: Loader, hidden = false): Command {
  return program
    .command(name, { hidden })
    .description(description)
    .action(async (...args) => {
      process.exitCode = (await (await load()).default(...args)) ?? 0;
    });
}

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^[-+]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const seed = between(-(2 ** 31), 2 ** 31 - 1);

program.commandsGroup("For students:");
command("check", "grade one submission, with feedback", () => import("./commands/check.js"))
  .argument("<assignment>", ASSIGNMENT)
  .argument("<path>", "a source file, a folder or a zip")
  .option("--json", "print the results as JSON")
  .option("--junit <file>", "also write the results as JUnit XML")
  .option("-w, --watch", "check again each time a file is saved");
command("replay", "show a reported failure turn by turn", () => import("./commands/replay.js"))
  .argument("<assignment>", `${ASSIGNMENT}; or a results.json`)
  .argument("<path>", "the submission; with a results.json, its id")
  .argument("[criterion]", "the rule that failed (default: every one)");
command("play", "play the reference game", () => import("./commands/play.js"))
  .argument("<assignment>", ASSIGNMENT)
  .argument("[seed]", "fixes the game (default: a random one)", seed)
  .option("--scat-one-in <n>", "Scat Scout: put scat in one cell of n", between(1, 1_000_000));
command("starter", "write the starter file", () => import("./commands/starter.js"))
  .argument("<assignment>", ASSIGNMENT)
  .option("-o, --out <dir>", "where to write it", ".");
command("verify", "judge a record of a run, made with script", () => import("./commands/verify.js"))
  .argument("<assignment>", ASSIGNMENT)
  .argument("<file>", "the record");
command(
  "doctor",
  "show which tools are missing, and how to install them",
  () => import("./commands/doctor.js"),
);

program.commandsGroup("For instructors:");
command("grade", "grade a class", () => import("./commands/grade.js"))
  .argument("<assignment>", ASSIGNMENT)
  .argument("<class>", "an LMS download, or a folder with a folder or file for each student")
  .requiredOption("-o, --out <dir>", "where the results go")
  .option(...JOBS)
  .option("--gradebook <file>", "your LMS's gradebook export, to be filled in as <dir>/gradebook.csv")
  .option("--column <name>", "the gradebook's column for this assignment")
  .option("--queue <url>", "hand the work to workers through this Redis, such as redis://localhost")
  .option(...NO_SANDBOX);
command(
  "adjust",
  "change a score by hand; the change survives regrades",
  () => import("./commands/adjust.js"),
)
  .argument("<dir>", "the folder that grade wrote")
  .argument("<id>", "the submission, or a student's username or e-mail address")
  .argument("<change>", "+5 or -5 to change the score, =80 to set it")
  .argument("<comment>", "the reason, which the student sees");
command("init", "write an assignment file to start from", () => import("./commands/init.js"))
  .argument("[dir]", "where to write it", ".")
  .option("--extends <game>", "course settings for scat-scout or gold-digger, instead of your own cases");
command("pack", "write a self-check pack for students", () => import("./commands/pack.js"))
  .argument("<assignment>", "an assignment file")
  .option("-o, --out <file>", "where to write it (default: <name>.pack.json)");
command(
  "transcripts",
  "write expected transcripts and their input",
  () => import("./commands/transcripts.js"),
)
  .argument("<assignment>", ASSIGNMENT)
  .option("--seed <n>", "a seed; may be repeated", (text, seeds: number[] = []) => [...seeds, seed(text)])
  .requiredOption("-o, --out <dir>", "where to write them");
command("gradescope", "write an autograder zip for Gradescope", () => import("./commands/gradescope.js"))
  .argument("<assignment>", ASSIGNMENT)
  .option("-o, --out <file>", "where to write it", "autograder.zip");
command("worker", "grade submissions from a queue", () => import("./commands/worker.js"))
  .requiredOption("--queue <url>", "the Redis that grade --queue uses")
  .option(...JOBS)
  .option("--module <file>", "this machine's copy of an assignment's module")
  .option(...NO_SANDBOX);
command(
  "gradescope-run",
  "the autograder zip's entry point",
  () => import("./commands/gradescope-run.js"),
  true,
)
  .argument("<assignment>")
  .argument("<root>");

// A reader that stops early, as head does, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? process.exitCode : 2),
);

await program.parseAsync().catch(async (error: unknown) => {
  const { explainFailure } = await import("./failure.js");
  process.stderr.write(explainFailure(error), () => process.exit(2));
});
