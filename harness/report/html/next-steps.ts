import type { MarkingFlag, MarkingHold } from "../../model/marking.js";
import type { Group } from "../class-figures.js";
import { shellWords } from "../try-it.js";
import { type Content, html, type Markup } from "./markup.js";

const REVIEW = html`<code>playgrade review .</code>`;

export const HOW_TO_MARK: Markup = html`To mark by hand, comment, change a score or waive a fault, run ${REVIEW} in this report's folder.`;
export const FOR_A_STRAY =
  "If it is someone's work, put it with their other files in the class and grade again.";

const IN_REVIEW: Readonly<Record<Exclude<MarkingHold, "unchecked"> | MarkingFlag, string>> = {
  unmarked: "Open each and give its marks.",
  conflict: "Open each and undo the mark that should not count.",
  outdated: "Open each, and keep or change its marks.",
  aboveMaximum: "Extra credit needs nothing. Otherwise open each and undo the adjustment.",
  overWaived: "Open each, and take off points if the other fault should still cost them.",
};

/** What to do about the submissions that are listed for one reason. A static report gives the commands. */
export function nextStep({ cause, members }: Group, isLive: boolean): Content {
  if (cause === "unchecked") return "Grade again with the assignment file, in place of its pack.";
  const step = cause && cause !== "questions" && IN_REVIEW[cause];
  if (step) return isLive ? step : html`In this folder run ${REVIEW}. ${step}`;
  const [first] = members;
  if (cause === "questions")
    return isLive
      ? html`<a href="questions" data-key="q">Answer the questions <kbd>q</kbd></a>`
      : html`To answer, run ${REVIEW} or <code>playgrade questions .</code> in this folder.`;
  const isUnplayed = first?.status === "held" && first.scoreSoFar === undefined;
  const advice = isUnplayed
    ? "Put the cause right and grade again, or read the work and set its score"
    : "Read the work. Its score stands unless you change it";
  if (isLive) return `${advice} on its page.`;
  const id = first?.id ?? "";
  const words = ["playgrade", "adjust", ".", ...(id.startsWith("-") ? ["--"] : []), id];
  const command = `${shellWords(words)} ${isUnplayed ? "'=POINTS'" : "-POINTS"} 'The reason'`;
  return html`${advice}, in this folder${members.length > 1 && ", as for the first"}: <code>${command}</code>`;
}
