// Plays one JavaScript program many times. It knows no game. docs/hosts.md describes the protocol.
const { join, relative } = require("node:path");
const { setImmediate: nextRound, setTimeout: realTimeout } = require("node:timers");
const chance = require("./chance.cjs");
const clock = require("./clock.cjs");
const folder = require("./folder.cjs");
const { noteGlobals } = require("./leftovers.cjs");
const { Loader } = require("./modules.cjs");
const terminal = require("./terminal.cjs");
const wire = require("./wire.cjs");

/** Thrown through the program to end a game without ending the process. */
const STOP = new Error("The game has ended");
/** A program that catches this many of them costs the process. */
const MOST_STOPS = 20;
const MOST_FRAMES = 12;
/** Rounds of the event loop that a game's pending work gets to finish in, after the game. */
const MOST_ROUNDS = 20;
let game;

class Game {
  hasEnded = false;
  #stops = 0;
  #isExiting = false;

  constructor(isWatched) {
    this.number = wire.number();
    chance.start();
    clock.reset(Number(wire.text()));
    this.args = wire.texts();
    this.switches = wire.text();
    this.mostFileBytes = wire.number();
    wire.number(); // Nothing is held back here, whether or not the game is fresh.
    this.terminal = new terminal.Terminal(this, isWatched);
  }

  /** Reports the end of the game, once. */
  end(status, ...how) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    if (how.length > 0) wire.record(...how);
    if (this.mostFileBytes > 0) folder.reportWritten(this.mostFileBytes);
    wire.record("end", this.number, status & 0xff);
  }

  stop(status, ...how) {
    this.end(status, ...how);
    this.check();
  }

  check() {
    if (this.hasEnded && ++this.#stops > MOST_STOPS) wire.retire();
    if (this.hasEnded) throw STOP;
  }

  exit(status = process.exitCode ?? 0) {
    if (!this.#isExiting && !this.hasEnded) {
      this.#isExiting = true;
      process.emit("exit", status);
    }
    this.stop(Number(status));
  }

  fail(error) {
    if (this.hasEnded || process.listenerCount("uncaughtException") > 1) return;
    const message =
      error instanceof Error ? String(error).split("\n")[0] : `the uncaught value ${String(error)}`;
    this.end(1, "crashed", wire.hex(message.slice(0, 500)), ...framesOf(String(error?.stack)));
  }

  /** What happens when the program has nothing left to do. */
  advance() {
    const timer = clock.next();
    if (this.terminal.isTimeToType(timer)) this.terminal.type();
    else if (timer) clock.fire(timer);
    else this.exit();
  }
}

function framesOf(stack) {
  const frames = stack.split("\n").flatMap((text) => {
    const start = text.indexOf(folder.WORK);
    const [, path, line] = (start >= 0 && /^(.+?):(\d+)(?::\d+\)?)?$/.exec(text.slice(start))) || [];
    const within = /^\s+at (\w+) \(/.exec(text)?.[1] ?? "";
    return path ? [[wire.hex(relative(folder.WORK, path)), line, wire.hex(within)]] : [];
  });
  return frames.slice(0, MOST_FRAMES).flat();
}

function play(entry, done) {
  process.argv = [process.execPath, entry, ...game.args];
  process.exitCode = undefined;
  if (game.switches) process.env.PLAYGRADE_SWITCHES = game.switches;
  globalThis.console = game.terminal.console;
  new Loader(entry, () => game.terminal).run().catch((error) => process.emit("uncaughtException", error));
  let rounds = 0;
  const later = () => nextRound(step);
  const step = () => {
    // Node's own work for the program, such as a file being read, comes before any line or timer.
    const work = process.getActiveResourcesInfo();
    if (game.hasEnded && work.length === 0) return done();
    if (game.hasEnded && ++rounds > MOST_ROUNDS) wire.retire();
    if (work.length > 0 && !work.includes("Immediate")) return realTimeout(later, 1);
    later();
    if (work.length === 0) game.advance();
  };
  later();
}

function serve() {
  const [isWatched, skippedCommands] = [wire.number() === 1, wire.text()];
  folder.start();
  const entry = join(folder.WORK, wire.text());
  clock.install();
  chance.install();
  terminal.install(() => game?.terminal, skippedCommands);
  process.exit = (status) => game.exit(status);
  process.on("uncaughtException", (error) => game.fail(error));
  const restoreGlobals = noteGlobals();
  const playNext = () => {
    game = new Game(isWatched);
    play(entry, () => {
      try {
        if (!restoreGlobals()) wire.retire();
        folder.restore();
      } catch {
        wire.retire();
      }
      playNext();
    });
  };
  wire.record("ready");
  playNext();
}

serve();
