const { server } = globalThis;
const drop = document.getElementById("drop");
const { passedOver, markers, most, tooLarge } = JSON.parse(drop.dataset.rules);
const toolFolders = passedOver.map(([source, flags]) => new RegExp(source, flags));
const isToolFolder = (name) => toolFolders.some((pattern) => pattern.test(name));

for (const kind of ["files", "folder"]) {
  const input = document.getElementById(kind);
  document.getElementById(`choose-${kind}`).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const chosen = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = "";
    const libraries = chosen.flatMap(([path]) => {
      const names = path.split("/");
      const at = names.findIndex((name, n) => n > 1 && markers.includes(name));
      return at < 0 ? [] : `${names.slice(0, at).join("/")}/`;
    });
    const isOwn = ([path]) =>
      !path.split("/").slice(1, -1).some(isToolFolder) &&
      !libraries.some((folder) => path.startsWith(folder));
    offer(Promise.resolve(chosen.filter(isOwn)));
  });
}

// The whole page takes a drop, since a browser would otherwise leave it to show the file.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    drop.classList.toggle("over", type === "dragover");
    if (type === "drop" && drop.offsetParent) offer(dropped([...event.dataTransfer.items]));
  });
}

const fileName = document.getElementById("file-name");
document.addEventListener("chosen", () => {
  const { starter, fileName: name } = server.assignment();
  fileName.value = name;
  const link = document.getElementById("starter");
  link.hidden = !starter;
  if (starter) [link.download, link.href] = [starter.path, URL.createObjectURL(new Blob([starter.text]))];
});
document.getElementById("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  offer(Promise.resolve([[fileName.value.trim(), new Blob([document.getElementById("source").value])]]));
});

/** Takes a promise of `[path, file]` pairs. */
function offer(chosen) {
  document.dispatchEvent(new CustomEvent("offered", { detail: chosen.then(copied) }));
}

/** The copies can be sent again, to ask for the line, after the files have been edited. */
function copied(files) {
  if (files.length === 0) throw new Error("There are no files in that. Choose the ones with your program.");
  const bytes = files.reduce((sum, [, { size }]) => sum + size, 0);
  if (bytes > most.bytes) throw new Error(`${tooLarge} The largest is ${largestOf(files)}.`);
  if (files.length > most.files)
    throw new Error(`${tooLarge} There are many like ${files[files.length >> 1][0]}.`);
  return Promise.all(files.map(async ([path, file]) => [path, new Blob([await file.arrayBuffer()])])).catch(
    () => {
      throw new Error("A file could not be read. Save it, and choose it again.");
    },
  );
}

function largestOf(files) {
  return files.toSorted(([, a], [, b]) => b.size - a.size)[0][0];
}

async function dropped(items) {
  const found = items
    .filter(({ kind }) => kind === "file")
    .map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry, true) : [[file.name, file]];
    });
  return (await Promise.all(found)).flat();
}

async function filesIn(folder, isTop = false) {
  const [reader, entries, files] = [folder.createReader(), [], []];
  // A folder is listed in batches.
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  if (!isTop && entries.some(({ name }) => markers.includes(name))) return [];
  for (const entry of entries) {
    if (files.length > most.files) break;
    if (entry.isFile)
      files.push([
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) => entry.file(resolve, reject)),
      ]);
    else if (!isToolFolder(entry.name)) files.push(...(await filesIn(entry)));
  }
  return files;
}
