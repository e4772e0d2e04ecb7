const { server } = globalThis;
const [news, status, error, result] = ["news", "status", "error", "result"].map((id) =>
  document.getElementById(id),
);
let latest;
let underWay = new AbortController();

document.addEventListener("offered", ({ detail }) => {
  latest = detail;
  result.replaceChildren();
  check(false);
});
document.addEventListener("chosen", () => {
  begin("");
  result.replaceChildren();
});
result.addEventListener("click", ({ target }) => target.id === "locate" && check(true));

/** Gives up any earlier check, which frees its place in line. */
function begin(text) {
  underWay.abort();
  underWay = new AbortController();
  [status.textContent, error.textContent] = [text, ""];
  result.ariaBusy = String(text !== "");
  return underWay.signal;
}

async function check(wantsLine) {
  const signal = begin("Sending your program…");
  news.scrollIntoView({ block: "nearest" });
  try {
    const body = new FormData();
    for (const [path, file] of await latest) body.append("files", file, path);
    body.append("locate", String(wantsLine));
    const answer = await server.ask(server.pathOf("feedback"), { method: "POST", body, signal });
    for await (const line of linesOf(answer)) {
      const message = JSON.parse(line);
      if (signal.aborted) return;
      if (message.error) throw new Error(message.error);
      if (message.html) return show(message.html);
      // A screen reader says it again whenever it is set.
      const text = describe(message.standing, wantsLine);
      if (status.textContent !== text) status.textContent = text;
    }
    throw new Error("The connection was lost before the result came. Send your program again.");
  } catch ({ message }) {
    if (signal.aborted) return;
    begin("");
    error.textContent = message;
  }
}

async function* linesOf(answer) {
  const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
  const next = () => reader.read().catch(() => ({ done: true }));
  let rest = "";
  for (let piece = await next(); !piece.done; piece = await next()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

function describe({ place = 0, seconds, isSlow } = {}, wantsLine) {
  const why =
    isSlow && !wantsLine
      ? "Your check takes longer than most, so others go first. An endless loop is a common cause. "
      : "";
  if (place === 0)
    return why + (wantsLine ? "Trying small edits, for up to half a minute…" : "Checking your program…");
  const wait = seconds < 90 ? `${Math.ceil(seconds / 5) * 5} seconds` : `${Math.round(seconds / 60)} minutes`;
  return `${why}You are number ${place} in line, and the wait is about ${wait}. Keep this page open.`;
}

/** The server has made text of everything that came from a program. */
function show(html) {
  begin("");
  result.innerHTML = html;
  result.dispatchEvent(new Event("shown", { bubbles: true }));
  const heading = document.getElementById("outcome");
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}
