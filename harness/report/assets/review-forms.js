// Sends the review's forms to its server, one at a time, and shows what comes of each.
const root = `/${location.pathname.split("/")[1]}/`;
const status = document.querySelector("#status");
/** The marks that the server refused, or never got. */
const unsaved = new Set();
let queue = Promise.resolve();
let waiting = 0;
let failures = 0;

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.dataset.action !== "mark") save(form.dataset.action, () => fieldsOf(form), form);
  else {
    const next = form.nextElementSibling?.elements?.score;
    if (next) next.select();
    else document.activeElement.blur();
    saveMark(form);
  }
});
document.addEventListener("change", ({ target: { form, type } }) => {
  if (form?.dataset.action === "mark") saveMark(form);
  if (type === "file") form.requestSubmit();
});
document.addEventListener("click", (event) => {
  const { undo } = event.target.dataset;
  if (undo) save("undo", () => new URLSearchParams({ replaces: undo }), event.target.form);
  if (event.target.id === "start") document.querySelector("#everyone tbody tr:not([hidden]) a")?.click();
  const link = event.target.closest("a[href]");
  if (link && waiting > 0) {
    event.preventDefault();
    const before = failures;
    queue.then(() => failures === before && link.click());
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (
    event.target.matches("input:not([type=range]), select") ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey
  )
    return;
  const target = [...document.querySelectorAll("[data-key]")].find(
    ({ dataset }) => dataset.key === event.key,
  );
  if (!target) return;
  event.preventDefault();
  target.focus();
  if (target.select) target.select();
  else target.click();
});
addEventListener("beforeunload", (event) => {
  const isTyped = (input) => input.value !== input.defaultValue;
  if (
    waiting > 0 ||
    unsaved.size > 0 ||
    [...document.querySelectorAll("[data-action=mark] [type=text]")].some(isTyped)
  )
    event.preventDefault();
});
// A page that the Back button brings out of the cache would show old marks.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
tell(sessionStorage.getItem("told") ?? "");
sessionStorage.removeItem("told");

/** A field's default value is the last one that was sent. Enter both changes and submits, and must save once. */
function saveMark(form) {
  const inputs = [...form.querySelectorAll("[type=text]")];
  if (inputs.every(({ value, defaultValue }) => value === defaultValue) && !unsaved.has(form)) return;
  const typed = inputs.map(({ name, value }) => [name, value]);
  for (const input of inputs) input.defaultValue = input.value;
  unsaved.delete(form);
  const fields = () => {
    const data = fieldsOf(form);
    for (const [name, value] of typed) data.set(name, value);
    return data;
  };
  save("mark", fields, form);
}

function fieldsOf(form) {
  const data = new FormData(form);
  for (const { name, value } of form.querySelectorAll("[type=hidden]"))
    data.set(name, decodeURIComponent(value));
  return data;
}

/** `fields` is called when this change's turn comes, so that it builds on those before it. */
function save(action, fields, form) {
  if (action !== "mark" && form?.ariaBusy) return;
  if (form) form.ariaBusy = "true";
  waiting++;
  queue = queue.then(async () => {
    let then;
    try {
      tell(action === "locate" ? "Trying small edits…" : "Saving…");
      const response = await fetch(root + action, { method: "POST", body: fields() });
      const message = await response.text();
      if (!response.ok) throw new RangeError(message);
      if (form && !["mark", "undo"].includes(action)) finish(form);
      then = await refresh(action, message);
    } catch (error) {
      failures++;
      if (action === "mark") unsaved.add(form);
      tell(
        error instanceof RangeError ? error.message : "Not saved. Is playgrade review still running?",
        true,
      );
    } finally {
      waiting--;
      if (form) form.ariaBusy = null;
      then?.();
    }
  });
}

function finish(form) {
  form.reset();
  if (form.contains(document.activeElement)) document.activeElement.blur();
}

/** Replaces the live parts of the page. A page that has none is to be left, by the function that this gives. */
async function refresh(action, message) {
  const parts = [...document.querySelectorAll("[data-live]")];
  if (parts.length === 0) {
    sessionStorage.setItem("told", message);
    return () => (action === "waive" ? location.assign(`${root}report.html`) : location.reload());
  }
  const fresh = new DOMParser().parseFromString(await (await fetch(location)).text(), "text/html");
  for (const part of parts) {
    const opened = [...part.querySelectorAll("details")].map(({ open }) => open);
    const next = fresh.getElementById(part.id);
    for (const [n, details] of [...(next?.querySelectorAll("details") ?? [])].entries())
      details.open ||= opened[n];
    if (next && !next.isEqualNode(part)) part.replaceWith(next);
  }
  // A mark that is not being typed shows what stands now, as after an undo.
  const inputs = (page) => [...page.querySelectorAll("[data-action=mark] [type=text]")];
  for (const [n, input] of inputs(document).entries()) {
    const saved = inputs(fresh)[n]?.defaultValue ?? "";
    const isSettled = waiting === 1 && input.value === input.defaultValue && !unsaved.has(input.form);
    if (isSettled && input.value !== saved) input.value = input.defaultValue = saved;
  }
  document.dispatchEvent(new Event("refreshed"));
  tell(message);
  return undefined;
}

function tell(message, isFailure = false) {
  status.textContent = message;
  status.classList.toggle("fail", isFailure);
}
