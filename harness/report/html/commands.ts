import type { Spelling } from "../shell.js";
import { type Content, html } from "./markup.js";

/** Each line can be copied by itself, under the name of the system that it is for. */
export function commandsMarkup(spellings: readonly Spelling[]): Content {
  return spellings.map(({ label, lines }) => [
    label && html`<span class="system muted">${label}:</span>`,
    lines.map((line) => html`<code class="command">${line}</code>`),
  ]);
}
