// A student's page in the review: the way through the class, and comments on lines.
const comment = document.querySelector("[data-action=comment]")?.elements;

document.addEventListener("refreshed", linkNeighbours);
linkNeighbours();

document.addEventListener("click", ({ target }) => {
  const line = target.closest(".code > li");
  if (line && getSelection().isCollapsed) {
    comment.file.value = line.parentElement.dataset.file;
    comment.line.value = [...line.parentElement.children].indexOf(line) + 1;
    showChosenLine();
    comment.comment.focus();
  }
  if (target.dataset.comment) {
    comment.comment.value = target.dataset.comment;
    comment.deduction.value = target.dataset.off;
    if (comment.line.value) target.form.requestSubmit();
    else comment.line.focus();
  }
});
comment?.line.addEventListener("input", showChosenLine);
comment?.comment.addEventListener("input", () => {
  const earlier = [...comment.comment.list.options].find(({ value }) => value === comment.comment.value);
  if (earlier) comment.deduction.value = earlier.dataset.off;
});

function showChosenLine() {
  document.querySelector(".chosen")?.classList.remove("chosen");
  const code = [...document.querySelectorAll(".code")].find(
    ({ dataset }) => dataset.file === comment.file.value,
  );
  const line = code?.children[comment.line.value - 1];
  if (!line) return;
  line.classList.add("chosen");
  line.closest("details").open = true;
  if (matchMedia("(min-width: 62rem)").matches) line.scrollIntoView({ block: "nearest", inline: "start" });
}

/** The order is that of the class table as it was last seen, or else everyone's. */
function linkNeighbours() {
  const position = document.querySelector("#position");
  const pathOf = (stem) => new URL(`${encodeURIComponent(stem)}.html`, location).pathname;
  const everyone = new Map(
    JSON.parse(position.dataset.everyone).map(([stem, isUnmarked]) => [pathOf(stem), isUnmarked]),
  );
  const { order: seen = [] } = JSON.parse(sessionStorage.getItem(new URL("..", location).pathname) ?? "{}");
  const order = seen.includes(location.pathname) ? seen : [...everyone.keys()];
  const at = order.indexOf(location.pathname);
  const unmarked = [...order.slice(at + 1), ...order.slice(0, at + 1)].filter((path) => everyone.get(path));
  const links = {
    previous: order[at - 1],
    next: order[at + 1],
    unmarked: unmarked.find((path) => path !== order[at]),
  };
  for (const [id, path] of Object.entries(links)) {
    const link = document.getElementById(id);
    if (path) link.href = path;
    else link.removeAttribute("href");
  }
  position.textContent = `${at + 1} of ${order.length}, ${unmarked.length} unmarked`;
}
