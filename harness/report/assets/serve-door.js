// The page's address may lack its last slash, where a proxy serves it under a path.
const base = `${location.origin}${location.pathname.replace(/\/?$/, "/")}api/`;
const [door, desk, code, choice] = ["door", "desk", "code", "assignment"].map((id) =>
  document.getElementById(id),
);
const known = recalled();
let assignments = [];

/** For the page's other scripts. `ask` rejects with a sentence for the student. */
globalThis.server = {
  ask,
  assignment: () => assignments.find(({ name }) => name === choice.value),
  pathOf: (action) => `${action}/${encodeURIComponent(choice.value)}`,
};

door.addEventListener("submit", (event) => {
  event.preventDefault();
  known.code = code.value.trim();
  known.pass = undefined;
  open().then(() => choice.focus(), showDoor);
});
choice.addEventListener("change", () => {
  history.replaceState(null, "", `?assignment=${encodeURIComponent(choice.value)}`);
  document.dispatchEvent(new Event("chosen"));
});
if (known.code) open().catch(showDoor);
else showDoor();

async function open() {
  assignments = await (await ask("assignments")).json();
  const linked = new URLSearchParams(location.search).get("assignment");
  const previous = choice.value;
  choice.replaceChildren(...assignments.map(({ name }) => new Option(name, name, false, name === linked)));
  [door.hidden, desk.hidden] = [true, false];
  if (choice.value !== previous) document.dispatchEvent(new Event("chosen"));
  if (linked !== null && linked !== choice.value)
    document.getElementById("error").textContent =
      `Your link is to ${linked}, which this server does not have. Choose your assignment above.`;
}

function showDoor(error) {
  [door.hidden, desk.hidden] = [false, true];
  document.getElementById("door-error").textContent = error?.message ?? "";
  code.value ||= known.code ?? "";
  code.select();
}

async function ask(path, options = {}) {
  const withPass = () => send(path, options, `Pass ${known.pass}`);
  let answer = known.pass && (await withPass());
  // A pass lasts only until the server is restarted.
  if (!answer || answer.status === 401) {
    answer = await send("pass", { method: "POST" }, `Bearer ${known.code.replace(/[^!-~]/g, "?") || "?"}`);
    if (answer.ok) {
      known.pass = (await answer.json()).pass;
      remember();
      answer = await withPass();
    }
  }
  if (answer.ok) return answer;
  const { error } = await answer.json().catch(() => ({}));
  const failure = new Error(
    error ?? `The server did not take that (${answer.status}). Try again in a moment.`,
  );
  if (answer.status === 401) showDoor(failure);
  throw failure;
}

function send(path, options, authorization) {
  return fetch(base + path, { ...options, headers: { authorization } }).catch(() => {
    throw new Error("The server could not be reached. Check your connection, and try again.");
  });
}

// A browser may refuse to store anything, and the code is then asked for on each visit.
function recalled() {
  try {
    return JSON.parse(localStorage.getItem(base)) ?? {};
  } catch {
    return {};
  }
}

function remember() {
  try {
    localStorage.setItem(base, JSON.stringify(known));
  } catch {}
}
