const { server } = globalThis;
const [panel, screen, typing, typed, seed, status] = [
  "play",
  "screen",
  "typing",
  "typed",
  "seed",
  "play-status",
].map((id) => document.getElementById(id));
const STATES = {
  waiting: "",
  ended: "The solution has ended.",
  broke: "The solution stopped. It was not written for that input.",
  slow: "The solution took too long, or printed too much. Start it anew, with smaller input.",
  example: "This is one example. What is given to the program is in bold.",
};
let game;
/** Lines can be typed faster than they are answered, and each must follow the one before. */
let inTurn = Promise.resolve();

document.addEventListener("chosen", () => {
  const { canPlay, takesSeed, hasExamples } = server.assignment();
  panel.hidden = !canPlay && !hasExamples;
  document.getElementById("seeding").hidden = !takesSeed;
  document.getElementById("new-game").hidden = !canPlay;
  document.getElementById("example").hidden = !hasExamples;
  [game, panel.open, typing.hidden, seed.value, status.textContent] = [undefined, false, true, "", ""];
  screen.replaceChildren();
});
panel.addEventListener("toggle", () => {
  if (panel.open && !game) (server.assignment().canPlay ? start : showExample)();
});
document.getElementById("start").addEventListener("submit", (event) => {
  event.preventDefault();
  start();
});
document.getElementById("example").addEventListener("click", showExample);
document.getElementById("end-input").addEventListener("click", () => play([], true));
typing.addEventListener("submit", (event) => {
  event.preventDefault();
  play([typed.value.replace(/\p{Cc}/gu, " ")]);
  typed.value = "";
});

function newGame(number = Math.floor(Math.random() * 1_000_000)) {
  game = { seed: number, input: [], shown: 0 };
  screen.replaceChildren();
}

function start() {
  newGame(seed.value === "" ? undefined : Number(seed.value));
  play([]);
}

function showExample() {
  newGame();
  update((own) => server.ask(server.pathOf(`example/${own.seed}`)));
}

function play(lines, endsInput) {
  update((own) => {
    const body = JSON.stringify({ seed: own.seed, input: [...own.input, ...lines], endsInput });
    return server.ask(server.pathOf("play"), { method: "POST", body });
  });
}

function update(ask) {
  const [own, focused] = [game, document.activeElement];
  inTurn = inTurn.then(async () => {
    const timer = setTimeout(() => status.replaceChildren("The solution is running…"), 500);
    try {
      const played = await (await ask(own)).json();
      if (own === game) show(played, document.activeElement === focused);
    } catch ({ message }) {
      status.textContent = message;
    } finally {
      clearTimeout(timer);
    }
  });
}

/** Only what is new is added, so that a screen reader reads only that. */
function show({ args, input, turns, state }, mayMoveFocus) {
  if (game.shown === 0 && args.length > 0)
    screen.append(bold(`${server.assignment().takesSeed ? "Seed" : "Arguments"}: ${args.join(" ")}\n`));
  // The end of the input is no line, so what follows it belongs to the last turn.
  if (game.shown > 0) screen.append(turns[game.shown - 1]?.slice(game.last.length) ?? "");
  for (; game.shown < turns.length; game.shown++) {
    if (game.shown > 0) screen.append(bold(`${input[game.shown - 1] ?? ""}\n`));
    screen.append(turns[game.shown]);
  }
  Object.assign(game, { input, last: turns.at(-1) ?? "" });
  const hadFocus = typing.contains(document.activeElement);
  typing.hidden = state !== "waiting";
  status.textContent = STATES[state];
  screen.scrollTop = state === "example" ? 0 : screen.scrollHeight;
  if (state === "waiting" && mayMoveFocus) typed.focus();
  else if (typing.hidden && hadFocus) document.getElementById("new-game").focus();
}

function bold(text) {
  return Object.assign(document.createElement("b"), { textContent: text });
}
