const { server } = globalThis;
const drop = document.getElementById("drop");
const { passedOver, most, tooLarge } = JSON.parse(drop.dataset.rules);
const toolFolders = passedOver.map(([source, flags]) => new RegExp(source, flags));
const isToolFolder = (name) => toolFolders.some((pattern) => pattern.test(name));

for (const kind of ["files", "folder"]) {
  const input = document.getElementById(kind);
  document.getElementById(`choose-${kind}`).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const chosen = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = "";
    offer(Promise.resolve(chosen.filter(([path]) => !path.split("/").slice(1, -1).some(isToolFolder))));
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
  fileName.value = server.assignment().fileName;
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
  if (files.length > most.files || bytes > most.bytes) throw new Error(tooLarge);
  return Promise.all(files.map(async ([path, file]) => [path, new Blob([await file.arrayBuffer()])])).catch(
    () => {
      throw new Error("A file could not be read. Save it, and choose it again.");
    },
  );
}

async function dropped(items) {
  const found = items
    .filter(({ kind }) => kind === "file")
    .map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry) : [[file.name, file]];
    });
  return (await Promise.all(found)).flat();
}

async function filesIn(folder) {
  const [reader, files] = [folder.createReader(), []];
  // A folder is listed in batches.
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0 && files.length <= most.files; batch = await next()) {
    for (const entry of batch) {
      if (entry.isFile)
        files.push([
          entry.fullPath.slice(1),
          await new Promise((resolve, reject) => entry.file(resolve, reject)),
        ]);
      else if (!isToolFolder(entry.name)) files.push(...(await filesIn(entry)));
    }
  }
  return files;
}
