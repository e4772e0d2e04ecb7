import type { Place } from "../../model/program.js";
import type { SourceFile } from "../../model/submission.js";
import { preformatted } from "../terminal/plain-text.js";
import { type Content, html, type Markup, render, trusted } from "./markup.js";

/** A line to mark, or to put a note under. */
export type Annotation = Place & { readonly note?: Markup };

/** Each file with numbered lines. The lines at `places` can be linked to. */
export function sourcesMarkup(sources: readonly SourceFile[], places: readonly Annotation[]): Content[] {
  return sources.map(({ path, text }, index) => {
    const own = places.filter((place) => fileIndex(place, sources) === index);
    const lines = render(preformatted(text.trimEnd()))
      .split("\n")
      .map((code, row) => {
        const here = own.filter(({ line }) => line === row + 1);
        if (!here[0]) return `<li>${code}`;
        const notes = here.map(({ note }) => note && html`<div class="note">${note}</div>`);
        return `<li${notes.every(Boolean) ? "" : ' class="here"'} id="${anchorOf(here[0], sources)}">${code}${render(notes)}`;
      });
    const open = (sources.length === 1 || own.length > 0) && html` open`;
    return html`<details${open}><summary>${path}</summary><div class="scroll"><ol class="code" data-file="${path}">${trusted(lines.join(""))}</ol></div></details>`;
  });
}

export function anchorOf(place: Place, sources: readonly SourceFile[]): string | undefined {
  const index = fileIndex(place, sources);
  return index < 0 ? undefined : `file-${index + 1}-line-${place.line}`;
}

/** A stack trace may name a file without its folders. */
function fileIndex({ file }: Place, sources: readonly SourceFile[]): number {
  const exact = sources.findIndex(({ path }) => path === file);
  return exact >= 0 ? exact : sources.findIndex(({ path }) => path.endsWith(`/${file}`));
}
