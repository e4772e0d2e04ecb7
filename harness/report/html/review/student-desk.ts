import { type StandingEntry, setsScore } from "../../../model/marking.js";
import { awaitsLocating, type HandMark, pointsOf, type SubmissionResult } from "../../../model/results.js";
import { type Course, rounded, signed, WHERE_TO_LOOK } from "../../wording.js";
import { type Content, html, type Markup } from "../markup.js";
import { card, list, page } from "../page.js";
import {
  adjustmentMarkup,
  annotatedSources,
  criteriaMarkup,
  findingsMarkup,
  totalMarkup,
} from "../student-page.js";
import { suspectsMarkup } from "../suspects.js";
import { form, hidden, keysOf, STATUS, signature } from "./forms.js";

export interface StudentDesk {
  /** Whole, and with its hidden cases. */
  readonly result: SubmissionResult;
  readonly course: Course;
  /** What a change made on this page says that its marker saw. */
  readonly source: string;
  readonly entries: readonly (StandingEntry & { readonly isOutdated: boolean })[];
  /** The comments on lines that the class has had, commonest first. */
  readonly comments: readonly { readonly comment: string; readonly points: number }[];
  /** The file name stem of everyone's page, in the table's order, and whether they are still to be marked. */
  readonly everyone: readonly (readonly [stem: string, isUnmarked: boolean])[];
}

const COMMENTS_SHOWN = 8;

export function isUnmarked(result: SubmissionResult): boolean {
  return result.status === "held";
}

/** A student's page for the marker. The script replaces each `data-live` part after a change. */
export function studentDesk(desk: StudentDesk): string {
  const { result, course, everyone } = desk;
  const about = [result.id, ...(result.sections ?? [])].join(" · ");
  const body = html`<header class="top"><div><nav>
<a href="../report.html" data-key="b">Class <kbd>b</kbd></a> <a id="previous" data-key="k">Previous <kbd>k</kbd></a> <a id="next" data-key="j">Next <kbd>j</kbd></a> <a id="unmarked" data-key="u">Next unmarked <kbd>u</kbd></a>
<span id="position" class="muted" data-live data-everyone="${JSON.stringify(everyone)}"></span></nav>
<h1>${result.name} <small class="muted">${about}</small></h1></div><div id="total" data-live>${totalMarkup(result)}</div></header>
<div class="desk"><div class="marks" tabindex="-1">${marks(desk)}</div>
<div class="source" tabindex="0" data-key="1" aria-label="Source"><div id="source" data-live>${card("Source", annotatedSources(result))}</div></div>
<div class="games" tabindex="0" data-key="2" aria-label="Games"><div id="criteria" data-live>${criteriaMarkup(result, course)}${card(WHERE_TO_LOOK, whereToLook(result))}</div>${findingsMarkup(result, course)}</div></div>${STATUS}`;
  return page("student review", `${result.name}: ${course.assignment}`, body);
}

function whereToLook(result: SubmissionResult): Content[] {
  if (awaitsLocating(result))
    return [form("locate", { student: result.id }, html`<button data-key="l">Find the faulty line</button>`)];
  return [
    result.suspects?.length === 0
      ? html`<p class="muted">No small edit mends it.</p>`
      : list(suspectsMarkup(result), "plain"),
  ];
}

function marks(desk: StudentDesk): Markup {
  const { result, source, entries } = desk;
  const own = { student: result.id, source };
  const isPlayed = result.criteria.length > 0;
  const adjust = html`<span id="scores" data-live>${hidden("replaces", keysOf(entries.filter(setsScore)))}</span>
<label>${pointsOf(result) === undefined ? "=80 sets it" : "+5, -5 or =80"}<input type="text" name="change" required data-key="a"></label>
<label class="wide">Reason<input type="text" name="comment" required></label><button>Save</button>`;
  return html`<div id="warnings" data-live>${card("Needs a look", warnings(desk, own), "warning")}</div>
${
  isPlayed &&
  card(
    "Marks",
    (result.manual ?? []).map((mark, n) => markForm(mark, n, desk, own)),
  )
}
${result.sources.length > 0 && card("Comment on a line", [form("comment", own, commentFields(desk))])}
${card(isPlayed ? "Adjust the score" : "Grade by hand", [form("adjust", own, adjust)])}
<div id="changes" data-live>${card("Changes", [list(changes(desk), "plain")])}</div>
<p class="muted">Keys: <kbd>m</kbd> mark, <kbd>c</kbd> comment, <kbd>a</kbd> adjust, <kbd>l</kbd> find the line, <kbd>1</kbd> source, <kbd>2</kbd> games. <kbd>Enter</kbd> saves, and <kbd>Esc</kbd> leaves a field.</p>`;
}

function warnings({ result, entries }: StudentDesk, own: Record<string, string>): Content[] {
  const held = result.status === "held" && result.hold !== "unmarked" ? [result.reason] : [];
  return [
    ...[...held, ...result.attention].map((text) => html`<p>${text}</p>`),
    entries.some(({ isOutdated }) => isOutdated) && form("keep", own, html`<button>Keep the marks</button>`),
  ];
}

/** Its fields are outside the live part, so that saving never disturbs typing. */
function markForm(mark: HandMark, n: number, { entries }: StudentDesk, own: Record<string, string>): Markup {
  const { id, score, maxScore, comment } = mark;
  const given = entries.filter(({ criterion }) => criterion === id);
  const lines = given.map((entry) => html`<strong>${entry.score}</strong> ${signature(entry)}`);
  return form(
    "mark",
    { ...own, criterion: id },
    html`<label>${id}, of ${rounded(maxScore)}<input type="text" inputmode="decimal" name="score" value="${score ?? ""}"${n === 0 && html` data-key="m"`}></label>
<label class="wide">Comment<input type="text" name="comment" value="${comment?.replaceAll("\n", " ")}"></label><button hidden></button>
<div id="mark-${n}" class="given" data-live>${hidden("replaces", keysOf(given))}${list(lines, "plain")}</div>`,
  );
}

function commentFields({ result: { sources }, comments }: StudentDesk): Markup {
  const files = sources.map(({ path }) => html`<option value="${path}">${path}</option>`);
  const options = comments.map(
    ({ comment, points }) =>
      html`<option value="${comment}" data-off="${-points || ""}">${points !== 0 && signed(points)}</option>`,
  );
  const buttons = comments
    .slice(0, COMMENTS_SHOWN)
    .map(
      ({ comment, points }) =>
        html`<button type="button" class="small" data-comment="${comment}" data-off="${-points || ""}">${points !== 0 && `${signed(points)} `}${comment}</button>`,
    );
  return html`<label class="wide"${sources.length === 1 && html` hidden`}>File<select name="file">${files}</select></label>
<label>Line, or click one<input type="text" inputmode="numeric" name="line" required data-key="c"></label>
<label class="wide">Comment<input type="text" name="comment" list="earlier" required></label>
<label>Points off<input type="text" inputmode="decimal" name="deduction"></label><button>Add</button>
<div id="reuse" class="given" data-live><datalist id="earlier">${options}</datalist>${buttons}</div>`;
}

function changes({ entries, result }: StudentDesk): Content[] {
  const own = entries
    .filter(({ criterion }) => criterion === undefined)
    .map((entry) => {
      const { score, points, file, line, comment, isOutdated } = entry;
      const amount = score === undefined ? points && signed(points) : `=${score}`;
      return html`${!!amount && html`<strong>${amount}</strong> `}${file && `${file}, line ${line}: `}${comment}${isOutdated && html` <span class="badge blocked">older source</span>`}<br>${signature(entry)}`;
    });
  return [
    ...result.adjustments.filter(({ byHand, waives }) => !byHand || waives).map(adjustmentMarkup),
    ...own,
  ];
}
