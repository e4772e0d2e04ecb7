import type { MarkingFlag, MarkingHold } from "../../model/marking.js";
import type { Identity } from "../../model/submission.js";
import type { Group } from "../class-figures.js";
import { ALL_SHELLS, spellings } from "../shell.js";
import { type Content, html, type Markup } from "./markup.js";
import { smallButton } from "./review/forms.js";

const REVIEW = html`<code>playgrade review .</code>`;

export const HOW_TO_MARK: Markup = html`To mark by hand, comment, change a score or waive a fault, run ${REVIEW} in this report's folder.`;
export const FOR_A_STRAY =
  "If it is someone's work, put it with their other files in the class and grade again.";

const IN_REVIEW: Readonly<Record<Exclude<MarkingHold, "unchecked" | "newMaximum"> | MarkingFlag, string>> = {
  unmarked: "Open each and give its marks.",
  conflict: "Open each and choose the mark that should count.",
  resubmitted: "Open each, and keep the score, undo it or set another.",
  outdated: "Open each, and keep or change its marks.",
  aboveMaximum: "Extra credit needs nothing. Otherwise open each and undo the adjustment.",
  overWaived: "Open each, and take off points if the other fault should still cost them.",
};

/** What to do about the submissions that are listed for one reason. A static report gives the commands. */
export function nextStep({ cause, members }: Group, isLive: boolean): Content {
  if (cause === "unchecked") return "Grade again with the assignment file, in place of its pack.";
  if (cause === "newMaximum")
    return isLive
      ? [
          smallButton("rescale", { how: "scale" }, "Scale them all…"),
          smallButton("rescale", { how: "keep" }, "Keep their points…"),
        ]
      : html`To scale them all or keep their points, run <code>playgrade rescale .</code> in this folder.`;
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
  const command = adjustCommand(first?.id ?? "", isUnplayed ? "=POINTS" : "-POINTS");
  return html`${advice}, in this folder${members.length > 1 && ", as for the first"}: ${command}`;
}

export function forAnAbsentee({ id }: Identity, isLive: boolean): Content {
  const lead = "They have no score, and gradebook.csv leaves them out. To give one a score,";
  return isLive
    ? `${lead} open their page.`
    : html`${lead} run in this folder: ${adjustCommand(id, "=POINTS")}`;
}

function adjustCommand(id: string, change: string): Content {
  const command = [
    "playgrade",
    "adjust",
    ".",
    ...(id.startsWith("-") ? ["--"] : []),
    id,
    change,
    "The reason",
  ];
  return spellings(() => [command], ALL_SHELLS).map(
    ({ label, lines }, n) => html`${n > 0 && " or "}<code>${lines}</code>${label && ` (${label})`}`,
  );
}
