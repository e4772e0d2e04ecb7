#!/usr/bin/env node
// CommonJS, and each command is required only when it runs: --help and play then start in half the time.
if (!process.features.require_module) {
  console.error(
    `playgrade needs Node.js 22.12 or later, or 20.19, and this is ${process.versions.node}. Get the latest from https://nodejs.org.`,
  );
  process.exit(2);
}

import commander = require("commander");

const { Command, InvalidArgumentError } = commander;

const ASSIGNMENT = "a built-in game, or the path of an assignment file or self-check pack";
const JOBS = [
  "-j, --jobs <n>",
  "submissions to grade at once (default: about one for each core)",
  between(1, 256),
] as const;
const NO_SANDBOX = [
  "--no-sandbox",
  "run submissions with all your rights; only for code that you trust",
] as const;

const LOCATE = ["--locate", "after the score, look for the faulty line by trying small edits"] as const;
const AS = ["--as <name>", "who is marking (default: your user name)"] as const;
const PORT = [
  "--port <n>",
  "the port on this machine (default: any that is free)",
  between(0, 65535),
] as const;
const QUEUE = [
  "--queue <url>",
  "hand the work to workers through this Redis, such as redis://localhost",
] as const;
const GRADED = ["<dir>", "the folder that grade wrote"] as const;

const program = new Command("playgrade")
  .description("Grades interactive console programs by playing them.")
  .version(require("#package.json").version)
  .showHelpAfterError("(Add --help to see what it takes.)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

/** Its action is the default export of commands/<name>.ts, which may return the exit code. */
function command(name: string, description: string, hidden = false): commander.Command {
  return program
    .command(name, { hidden })
    .description(description)
    .addHelpText("after", () => `\nBuilt-in games: ${require("../boards/games.js").GAME_NAMES.join(", ")}`)
    .action(async (...args) => {
      process.exitCode = (await require(`./commands/${name}.js`).default(...args)) ?? 0;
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
command("check", "grade one submission, with feedback")
  .argument("<assignment>", ASSIGNMENT)
  .argument("<path>", "a source file, a folder or a zip")
  .option("--json", "print the results as JSON")
  .option("--junit <file>", "also write the results as JUnit XML")
  .option(...LOCATE)
  .option("-w, --watch", "check again each time a file is saved");
command("replay", "show a reported failure turn by turn")
  .argument("<assignment>", `${ASSIGNMENT}; or a results.json`)
  .argument("<path>", "the submission; with a results.json, its id")
  .argument("[criterion]", "the rule that failed (default: every one)")
  .option(
    "--entropy <numbers>",
    "play the one game that these options describe, with this stand-in for chance",
  )
  .option("--draws <fractions>", "what its first random numbers come to, as fractions of their range")
  .option("--arg <word>", "one of its arguments", (word, words: string[] = []) => [...words, word])
  .option("--type <lines>", "its input, with | for each Enter between lines")
  .option("--end-input", "end the input after the last line")
  .option("--game [code]", "all of those as one code; with none, it is pasted in");
command("play", "play the reference game")
  .argument("<assignment>", ASSIGNMENT)
  .argument("[seed]", "fixes the game (default: a random one)", seed)
  .option("--scat-one-in <n>", "Scat Scout: put scat in one cell of n", between(1, 1_000_000));
command("starter", "write the starter file")
  .argument("<assignment>", ASSIGNMENT)
  .option("-o, --out <dir>", "where to write it", ".");
command("verify", "judge a record of a run, made with script")
  .argument("<assignment>", ASSIGNMENT)
  .argument("<file>", "the record");
command("doctor", "show which tools are missing, and how to install them");

program.commandsGroup("For instructors:");
command("grade", "grade a class")
  .argument("<assignment>", ASSIGNMENT)
  .argument("<class>", "an LMS download, or a folder with a folder or file for each student")
  .requiredOption("-o, --out <dir>", "where the results go")
  .option(...JOBS)
  .option("--gradebook <file>", "your LMS's gradebook export, to be filled in as <dir>/gradebook.csv")
  .option("--column <name>", "the gradebook's column for this assignment")
  .option(...LOCATE)
  .option("--drop <id...>", "remove the earlier results of these submissions")
  .option("--same-assignment", "use <dir> although the assignment has been renamed or rewritten")
  .option(...QUEUE)
  .option(...NO_SANDBOX);
command("review", "answer questions, mark, comment and waive faults in your browser")
  .argument(...GRADED)
  .option(...PORT)
  .option(...AS)
  .option(...NO_SANDBOX);
command("questions", "say whether students' own words mean what the solution's do")
  .argument(...GRADED)
  .option("--list", "only list them, with those that are answered")
  .option("--json", "list them as JSON")
  .option("--yes <id...>", "these mean the same")
  .option("--no <id...>", "these do not")
  .option("--undo <id...>", "take back the answers to these")
  .option(...AS);
command("import", "take marks from a CSV file or an assistant's copy of the folder")
  .argument(...GRADED)
  .argument("<from>", "the CSV file, the folder, or its adjustments.yaml")
  .option("--yes", "take it even where it replaces somebody else's marks")
  .option("--keep-mine", "take the rest, and keep the marks that it would replace")
  .option(...AS);
command("adjust", "change a score by hand; the change survives regrades")
  .argument(...GRADED)
  .argument("<id>", "the submission, or a student's username or e-mail address")
  .argument("<change>", "+5 or -5 to change the score, =80 to set it")
  .argument("<comment>", "the reason, which the student sees")
  .option("--absent", "the student handed nothing in, and is in no gradebook that grade was given")
  .option("--yes", "replace a score that somebody else has set")
  .option(...AS);
command("rescale", "after a maximum has changed, scale or keep all the marks that were out of the old one")
  .argument(...GRADED)
  .option("--scale", "8 of 10 becomes 16 of 20")
  .option("--keep", "8 of 10 becomes 8 of 20")
  .option(...AS);
command("restore", "put back the entries that adjustments.yaml has lost")
  .argument(...GRADED)
  .option("--discard", "go on without them, as when you deleted them yourself");
command("init", "write an assignment file to start from")
  .argument("[dir]", "where to write it", ".")
  .option("--extends <game>", "course settings for a built-in game, instead of your own cases")
  .option("--calls <language>", "an example that calls functions and a class, with rules about the source");
command("messages", "show what has been learnt about your solution's output")
  .argument("<assignment>", "an assignment file with cases or tests")
  .option("--json", "print them as JSON");
command("audit", "find the faults that your cases would miss")
  .argument("<assignment>", "an assignment file with a solution")
  .option("--json", "print the findings as JSON");
command("serve", "let students check their work in a browser")
  .argument("<assignment...>", "built-in games, or the paths of assignment files")
  .option(...PORT)
  .option("--host <address>", "the address to listen on; 0.0.0.0 for every one (default: 127.0.0.1)")
  .option("--code <word>", "the class code, which students give once (default: a new one is made up)")
  .option("--no-play", "show only examples of your solutions, and let nobody type into them")
  .option(...JOBS)
  .option(...QUEUE);
command("pack", "write a self-check pack for students")
  .argument("<assignment>", "an assignment file")
  .option("-o, --out <file>", "where to write it (default: <name>.pack.json)");
command("transcripts", "write expected transcripts and their input")
  .argument("<assignment>", ASSIGNMENT)
  .option("--seed <n>", "a seed; may be repeated", (text, seeds: number[] = []) => [...seeds, seed(text)])
  .requiredOption("-o, --out <dir>", "where to write them");
command("gradescope", "write an autograder zip for Gradescope")
  .argument("<assignment>", ASSIGNMENT)
  .option("-o, --out <file>", "where to write it", "autograder.zip");
command("worker", "grade submissions from a queue")
  .requiredOption("--queue <url>", "the Redis that grade --queue uses")
  .option(...JOBS)
  .option("--module <file>", "this machine's copy of an assignment's module")
  .option("--player <files...>", "this machine's copies of an assignment's players")
  .option(...NO_SANDBOX);
command("gradescope-run", "the autograder zip's entry point", true)
  .argument("<assignment>")
  .argument("<root>");

// A reader that stops early, as head does, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? process.exitCode : 2),
);

async function fail(error: unknown): Promise<void> {
  const { explainError } = await import("../report/terminal/error.js");
  process.stderr.write(explainError(error), () => process.exit(2));
}

// A lock that is lost is thrown from a timer.
process.on("uncaughtException", fail);
program.parseAsync().catch(fail);
