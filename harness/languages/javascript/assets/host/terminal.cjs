// The terminal that the program sees.
const children = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const readline = require("node:readline");
const readlinePromises = require("node:readline/promises");
const { Readable, Writable } = require("node:stream");
const clock = require("./clock.cjs");
const wire = require("./wire.cjs");

const [ASK_FOR_MORE, CLOSE] = [1, 2];
const MOST_STDERR = 1 << 16;
const KEYBOARDS = [0, "/dev/stdin", "/dev/tty", "/dev/fd/0"];
const SCREENS = [1, "/dev/stdout", "/dev/tty"];
/** A listener that is always on says nothing of when a line is wanted, so a typist waits this long after any output. */
const PATIENCE_MILLIS = 5000;
const NOTHING = Buffer.alloc(0);

/** One game's input and output. */
class Terminal {
  #line = NOTHING;
  #stdin;
  #stderrRoom = MOST_STDERR;
  #lastActive = clock.now();
  #isAsked = false;
  #interfaces = new Set();
  #hasEndedInput = false;

  constructor(game, isWatched) {
    Object.assign(this, { game, isWatched });
    this.#takeInput();
    this.stdout = screen(1, (output) => this.print(output));
    this.stderr = screen(2, (output) => this.complain(output));
    this.console = Object.assign(new Console(this.stdout, this.stderr, false), { Console });
  }

  get stdin() {
    this.#stdin ??= Object.assign(new Readable({ read() {} }), {
      fd: 0,
      setRawMode: (isRaw) => {
        if (isRaw) wire.record("raw");
        return this.#stdin;
      },
      ref: () => this.#stdin,
      unref: () => this.#stdin,
    });
    return this.#stdin;
  }

  print(output) {
    this.game.check();
    this.#lastActive = clock.now();
    wire.send(output);
  }

  complain(output) {
    if (this.#stderrRoom > 0 && !this.game.hasEnded)
      wire.record("stderr", wire.hex(output.slice(0, this.#stderrRoom)));
    this.#stderrRoom -= output.length;
  }

  /** Gives out one line for each read, as a terminal does. It is empty at the end of the input. */
  read(size = Number.POSITIVE_INFINITY) {
    this.game.check();
    if (this.#line.length === 0) this.#line = this.isWatched ? wire.receive() : this.#nextLine();
    const given = this.#line.subarray(0, size);
    this.#line = this.#line.subarray(given.length);
    return given;
  }

  readAll() {
    const parts = [];
    for (let part = this.read(); part.length > 0; part = this.read()) parts.push(part);
    return Buffer.concat(parts);
  }

  /** Whether a line goes to the program's listeners now, ahead of the timer that is due next. */
  isTimeToType(timer) {
    const stdin = this.#stdin;
    if (!stdin || stdin.destroyed || this.#hasEndedInput) return false;
    if (!stdin.readableFlowing && stdin.listenerCount("readable") === 0) return false;
    if (this.#isAsked || !timer) return true;
    const listens =
      this.#interfaces.size === 0 || [...this.#interfaces].some((each) => each.listenerCount("line"));
    return listens && timer.due - this.#lastActive >= PATIENCE_MILLIS;
  }

  type() {
    const line = this.read();
    this.#isAsked = false;
    this.#hasEndedInput = line.length === 0;
    this.#lastActive = clock.now();
    this.stdin.push(this.#hasEndedInput ? null : line);
  }

  /** A line that is typed while readline has no question open is lost, so its questions are followed. */
  follow(lines) {
    this.#interfaces.add(lines);
    lines.once("close", () => this.#interfaces.delete(lines));
    const { question, prompt, once } = lines;
    lines.prompt = (...args) => {
      this.#isAsked = true;
      return prompt.apply(lines, args);
    };
    lines.once = (event, listener) => {
      this.#isAsked ||= event === "line";
      return once.call(lines, event, listener);
    };
    const ask = (...args) => {
      this.#isAsked = true;
      return question.apply(lines, args);
    };
    const promised = (query) => new Promise((answer) => ask(query, answer));
    lines.question = Object.assign(ask, { [Symbol.for("nodejs.util.promisify.custom")]: promised });
    return lines;
  }

  #takeInput() {
    [this.after, this.input] = [wire.number(), wire.data()];
  }

  #nextLine() {
    if (this.input.length === 0 && this.after === ASK_FOR_MORE) {
      wire.record("more");
      this.#takeInput();
    }
    if (this.input.length === 0 && this.after !== CLOSE) this.game.stop(0, "waiting");
    const line = this.input.subarray(0, this.input.indexOf(10) + 1 || undefined);
    this.input = this.input.subarray(line.length);
    if (line.length > 0) wire.send("\0playgrade>");
    return line;
  }
}

const { Console } = console;

function screen(fd, print) {
  const stream = new Writable({
    decodeStrings: false,
    write(output, _encoding, done) {
      print(output);
      done();
    },
  });
  return Object.assign(stream, {
    ...{
      fd,
      columns: 80,
      rows: 24,
      getWindowSize: () => [80, 24],
      getColorDepth: () => 1,
      hasColors: () => false,
    },
    clearLine: (...args) => readline.clearLine(stream, ...args),
    clearScreenDown: (...args) => readline.clearScreenDown(stream, ...args),
    cursorTo: (...args) => readline.cursorTo(stream, ...args),
    moveCursor: (...args) => readline.moveCursor(stream, ...args),
  });
}

/** Points Node's own ways to the terminal at `current()`, the terminal of the game in play. */
function install(current, skippedCommands) {
  // From version 22 on, a part of Node.js that is loaded before any game may ask for stderr.
  const idle = screen(2, () => {});
  for (const name of ["stdin", "stdout", "stderr"])
    Object.defineProperty(process, name, { configurable: true, get: () => current()?.[name] ?? idle });
  for (const module of [readline, readlinePromises]) {
    const { createInterface } = module;
    module.createInterface = (input, output, ...rest) => {
      const options = input?.input ? input : { input, output };
      if (options.input !== current().stdin) return createInterface(input, output, ...rest);
      return current().follow(createInterface({ ...options, terminal: false }));
    };
  }
  os.userInfo = () => ({ username: "student", uid: -1, gid: -1, homedir: os.homedir(), shell: null });
  installFiles(current);
  installCommands(current, new RegExp(skippedCommands, "i"));
}

function installFiles(current) {
  const decoded = (bytes, options) => {
    const encoding = options?.encoding ?? (typeof options === "string" ? options : undefined);
    return encoding ? bytes.toString(encoding) : bytes;
  };
  const divert = (module, name, files, standIn) => {
    const real = module[name];
    module[name] = (file, ...rest) => (files.includes(file) ? standIn(...rest) : real(file, ...rest));
  };
  divert(fs, "openSync", KEYBOARDS, () => 0);
  divert(fs, "closeSync", [0], () => {});
  divert(fs, "createReadStream", KEYBOARDS, () => current().stdin);
  divert(fs, "readFileSync", KEYBOARDS, (options) => decoded(current().readAll(), options));
  divert(fs.promises, "readFile", KEYBOARDS, async (options) => fs.readFileSync(0, options));
  divert(fs, "readFile", KEYBOARDS, (...rest) =>
    process.nextTick(rest.pop(), null, fs.readFileSync(0, ...rest)),
  );
  divert(fs, "readSync", [0], (buffer, at, length) => {
    const offset = at?.offset ?? (typeof at === "number" ? at : 0);
    return current()
      .read(at?.length ?? length ?? buffer.byteLength - offset)
      .copy(buffer, offset);
  });
  for (const name of ["writeFileSync", "appendFileSync"])
    divert(fs, name, SCREENS, (output) => current().print(output));
  divert(fs, "writeSync", [0], (...rest) => fs.writeSync(1, ...rest));
}

function installCommands(current, skipped) {
  const results = { execSync: NOTHING, execFileSync: NOTHING, spawnSync: { status: 0, stdout: NOTHING } };
  for (const name of [...Object.keys(results), "spawn", "fork", "exec", "execFile"]) {
    const real = children[name];
    const start = (...args) => {
      const command = [args[0], ...(Array.isArray(args[1]) ? args[1] : [])].join(" ");
      if (name in results && skipped.test(command)) return results[name];
      const { stdio = name === "fork" ? "inherit" : "pipe" } = args.find((each) => each?.stdio) ?? {};
      const sharesInput = ["inherit", 0, current().stdin].includes([stdio].flat()[0]);
      // The real standard input carries the host's own orders.
      if (sharesInput && !current().isWatched) {
        wire.record("bypassed");
        wire.retire();
      }
      wire.record("spawned");
      return real(...args);
    };
    children[name] = Object.setPrototypeOf(start, real);
  }
}

module.exports = { Terminal, install };
