const table = document.querySelector("#everyone");
const tools = document.querySelector(".tools");
const search = tools.querySelector("input");
const clear = tools.querySelector("#clear");
const bars = [...document.querySelectorAll(".histogram button")];
const headings = [...table.tHead.rows[0].cells];
const students = [...table.tBodies[0].rows].map((row) => ({ row, words: fold(row.dataset.words) }));
const collator = new Intl.Collator(undefined, { numeric: true });
let band;

search.addEventListener("input", filter);
clear.addEventListener("click", () => choose(undefined));
for (const bar of bars) {
  bar.addEventListener("click", () => choose(bar.dataset.band === band ? undefined : bar.dataset.band));
}
for (const heading of headings) heading.addEventListener("click", () => sortBy(heading));
tools.hidden = false;
filter();

function choose(chosen) {
  band = chosen;
  for (const bar of bars) bar.ariaPressed = String(bar.dataset.band === band);
  clear.hidden = band === undefined;
  clear.textContent = `Only ${band}: show all`;
  filter();
  search.focus({ preventScroll: true });
  tools.scrollIntoView();
}

function filter() {
  const wanted = fold(search.value).split(/\s+/);
  let count = 0;
  for (const { row, words } of students) {
    const shown = (!band || row.dataset.band === band) && wanted.every((word) => words.includes(word));
    if (row.hidden === shown) row.hidden = !shown;
    if (shown) count++;
  }
  tools.querySelector("output").value = `${count} of ${students.length} shown`;
}

function sortBy(heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const cells = students.map(({ row }) => row.cells[heading.cellIndex]);
  const compare = heading.matches(".number")
    ? (a, b) => a.dataset.value - b.dataset.value
    : (a, b) => collator.compare(a.textContent, b.textContent);
  // Rows move far faster once they are out of the document.
  table.tBodies[0].replaceChildren();
  table.tBodies[0].append(...cells.sort((a, b) => sign * compare(a, b)).map((cell) => cell.parentElement));
}

/** So that "garcia" finds "García". */
function fold(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
