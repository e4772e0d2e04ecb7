import type { SubmissionResult, Suspect } from "../../model/results.js";
import { describeSuspect } from "../wording.js";
import { html, type Markup } from "./markup.js";
import { anchorOf } from "./sources.js";

/** Each with a link to its line, on `page` if that is another. Only the instructor's results have the edits. */
export function suspectsMarkup(result: SubmissionResult, page = ""): Markup[] {
  const item = (suspect: Suspect): Markup => {
    const change = suspect.change
      ?.split("`")
      .map((text, n) => (n % 2 === 1 ? html`<code>${text}</code>` : text));
    const unseen = suspect.hidden && " Only a hidden case shows it, so the student is not told.";
    return html`<a href="${page}#${anchorOf(suspect, result.sources)}">${describeSuspect(suspect, result)}</a>${change && html`<br><span class="muted">It does better if ${change}.${unseen}</span>`}`;
  };
  return (result.suspects ?? []).map(item);
}
