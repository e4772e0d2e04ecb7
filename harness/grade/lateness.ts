import { DateTime } from "luxon";
import type { Deadline } from "../assignments/assignment.js";
import type { SubmissionResult } from "../model/results.js";
import { type Identity, idsOf, type Submission, type System } from "../model/submission.js";
import { plural } from "../model/wording.js";
import { adjusted } from "./score.js";

const DAY = 24 * 60 * 60 * 1000;
/** The systems whose downloads date every submission. */
const DATED: readonly System[] = ["blackboard", "brightspace", "gradescope"];

/** Where late work is refused, the last attempt that was on time is the one that counts. */
export function attemptToGrade(submission: Submission, deadline: Deadline): Submission {
  const isOnTime = ({ identity }: Submission): boolean => (millisLate(identity, deadline) ?? 0) <= 0;
  const earlier =
    deadline.late === "refuse" && !isOnTime(submission) ? submission.earlier?.find(isOnTime) : undefined;
  if (!earlier) return submission;
  const note = "A later attempt came after the deadline, so this earlier one was graded.";
  const load: Submission["load"] = async () => {
    const contents = await earlier.load();
    return contents.kind === "files" ? { ...contents, notes: [note, ...contents.notes] } : contents;
  };
  return { identity: earlier.identity, load };
}

export function withLateness(result: SubmissionResult, deadline: Deadline): SubmissionResult {
  const { late } = deadline;
  const millis = millisLate(result, deadline);
  const charge = (from: SubmissionResult, days: number, how: string): SubmissionResult => {
    const percent = late === "refuse" ? 100 : late.percent + days * late.percentPerDay;
    const comment = late === "refuse" ? `${how}; late work is not accepted.` : `${how}: ${percent}% off.`;
    return adjusted(from, { points: (-from.maxScore * percent) / 100, comment, percent });
  };
  if (millis !== undefined) {
    const days = Math.ceil(millis / DAY);
    const due = DateTime.fromMillis(dueFor(result, deadline), { zone: deadline.zone }).toFormat(
      "yyyy-MM-dd HH:mm z",
    );
    return millis > 0
      ? charge(
          result,
          days,
          `Handed in after ${due}, ${days === 1 ? "within a day" : `by up to ${plural(days, "day")}`}`,
        )
      : result;
  }
  const flagged = (remark: string): SubmissionResult => ({
    ...result,
    attention: [...result.attention, remark],
  });
  if (DATED.includes(result.system))
    return flagged("Its date could not be read, so the deadline was not applied.");
  if (!result.markedLate) return result;

  const unknown = "The download marks it late, but gives no time";
  if (dueFor(result, deadline) !== deadline.at)
    return flagged(`${unknown}. It has an extension, so nothing was taken off.`);
  const isPerDay = late !== "refuse" && late.percentPerDay > 0;
  const taken = isPerDay
    ? "One day was taken off; adjust the score if it was later"
    : "It was taken to be past the deadline";
  return charge(flagged(`${unknown}. ${taken}.`), 1, "Marked late in the download");
}

/** What the instructor should know about a deadline that could not be applied in full. */
export function deadlineWarnings(identities: readonly Identity[], { extensions }: Deadline): string[] {
  const known = new Set(identities.flatMap(idsOf));
  const strangers = Object.keys(extensions).filter((id) => !known.has(id.toLowerCase()));
  const isUndated = !identities.some(({ submittedAt, system }) => submittedAt || system === "canvas");
  return [
    ...(isUndated
      ? ["These submissions come with no times or late marks, so the deadline was not applied."]
      : []),
    ...(strangers.length > 0 ? [`No submission belongs to these extensions: ${strangers.join(", ")}.`] : []),
  ];
}

/** A time with no zone is taken to be in the course's. */
function millisLate(identity: Identity, deadline: Deadline): number | undefined {
  if (!identity.submittedAt) return undefined;
  return (
    DateTime.fromISO(identity.submittedAt, { zone: deadline.zone }).toMillis() - dueFor(identity, deadline)
  );
}

/** A group has the latest deadline of any member. */
function dueFor(identity: Identity, { at, extensions }: Deadline): number {
  const ids = idsOf(identity);
  return Math.max(
    at,
    ...Object.entries(extensions).flatMap(([id, later]) => (ids.includes(id.toLowerCase()) ? later : [])),
  );
}
