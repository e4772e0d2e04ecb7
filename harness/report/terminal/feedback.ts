import { type Failure, failuresOf } from "../../model/failures.js";
import {
  type CriterionResult,
  forStudent,
  pointsOf,
  questionsIn,
  type SubmissionResult,
} from "../../model/results.js";
import {
  type Blockage,
  blockagesOf,
  everyRuleHolds,
  linesOf,
  uncheckedOf,
  whyUnscored,
} from "../findings.js";
import type { ReportScope } from "../try-it.js";
import {
  BLOCKED,
  BLOCKED_EARNS,
  BY_HAND,
  COMMENTS,
  type Course,
  describeAdjustment,
  describeFullMarks,
  describeGames,
  describeLeftOut,
  describeLoss,
  describeMark,
  describePlace,
  describeScore,
  describeSuspect,
  describeUnmarked,
  describeWait,
  HELD,
  NO_DETAILS,
  NOT_GRADED,
  outOf,
  STATUS_WORDS,
  signed,
  UNCHECKED,
  UNCHECKED_MAY_FAIL,
  UNEXPLAINED,
  WAITS,
  WAITS_FOR_ANSWERS,
  WHERE_TO_LOOK,
} from "../wording.js";
import { drawFailure } from "./failure.js";
import {
  type Colors,
  clip,
  colorsFor,
  hang,
  indent,
  pad,
  paragraph,
  section,
  spaced,
  toText,
  WIDTH,
  widest,
  widthOf,
  wrap,
} from "./layout.js";
import { drawPair } from "./questions.js";

const TINTS = { pass: "green", fail: "red", blocked: "yellow", unchecked: "yellow" } as const;

/** One student's feedback. `path` is what to call the submission in a `playgrade replay` command. */
export function renderFeedback(
  submission: SubmissionResult,
  course: Course,
  options: { readonly color: boolean } & Pick<ReportScope, "path" | "shells">,
): string {
  const result = forStudent(submission);
  const colors = colorsFor(options.color);
  const scope: ReportScope = { result, course, path: options.path, shells: options.shells };
  const title = wrap(`${course.assignment}: ${result.name}`, WIDTH).map(colors.bold);
  const body = pointsOf(result) === undefined ? drawRemarks(scope, colors) : drawGraded(scope, colors);
  return toText(spaced([title, body]));
}

/** For when they are found after the rest has been printed. */
export function renderSuspects(submission: SubmissionResult, color: boolean): string {
  const lines = drawSuspects(forStudent(submission), colorsFor(color));
  return lines.length > 0 ? toText(["", ...lines]) : "";
}

function drawSuspects(result: SubmissionResult, colors: Colors): string[] {
  const lines = (result.suspects ?? []).flatMap((suspect) => {
    const code = linesOf(result.sources, suspect.file)[suspect.line - 1]?.trim();
    return [
      ...wrap(describeSuspect(suspect, result), WIDTH - 2),
      ...(code ? [`    ${clip(code, WIDTH - 6)}`] : []),
    ];
  });
  return section(colors.bold(WHERE_TO_LOOK), lines);
}

/** What a student is told apart from the criteria: why the work is held, adjustments and notes. */
export function drawRemarks(scope: ReportScope, colors: Colors): string[] {
  const { result } = scope;
  const reason = whyUnscored(result);
  const held = reason === undefined ? [] : spaced([wrap(HELD, WIDTH - 2), wrap(reason, WIDTH - 2)]);
  const wait = describeWait(result);
  const pairs = questionsIn(result).map((question) => drawPair(question, ["expected", "yours"]));
  const lead = (points: number): string => `${(points ? signed(points) : "").padStart(4)}  `;
  const marks = (result.manual ?? []).flatMap(({ id, comment }) =>
    comment ? paragraph("- ", `${id}: ${comment}`, WIDTH - 2) : [],
  );
  const comments = result.adjustments.flatMap(({ points, comment, place }) =>
    place
      ? [
          ...paragraph(lead(points), `${describePlace(place)}: ${comment}`, WIDTH - 2),
          ...(place.text ? [`        ${clip(place.text, WIDTH - 10)}`] : []),
        ]
      : [],
  );
  const adjustments = result.adjustments.flatMap((each) =>
    each.place ? [] : paragraph(lead(each.points), describeAdjustment(each), WIDTH - 2),
  );
  const notes = result.notes.flatMap((note) => paragraph("- ", note, WIDTH - 2));
  return spaced([
    section(colors.bold(colors.yellow(NOT_GRADED)), held),
    ...(result.unexplained ?? []).map((game) =>
      section(colors.bold(`${UNEXPLAINED}: ${clip(game.id, 48)}`), drawFailure(game, scope, colors)),
    ),
    section(
      colors.bold(colors.yellow(WAITS_FOR_ANSWERS)),
      wait ? spaced([wrap(wait, WIDTH - 2), ...pairs]) : [],
    ),
    section(colors.bold(COMMENTS), [...marks, ...comments]),
    section(colors.bold("Adjustments"), adjustments),
    section(colors.bold("Notes"), notes),
  ]);
}

/** All that there is to say about one criterion, as plain text for another system to show. */
export function criterionText(criterion: CriterionResult, scope: ReportScope): string {
  const failures = failuresOf([criterion]).map((failure) => [
    ...(failure.id === criterion.id ? [] : [clip(`${STATUS_WORDS.fail}  ${failure.id}`, WIDTH)]),
    ...drawFailure(failure, scope, colorsFor(false)),
  ]);
  const blocked = blockagesOf([criterion]).map(({ ids, reason }) =>
    wrap(`${BLOCKED} (${ids.join(", ")}): ${reason}`, WIDTH),
  );
  const unchecked = uncheckedOf([criterion]).map(({ reason }) => wrap(`${UNCHECKED}. ${reason}`, WIDTH));
  return (
    spaced([...failures, ...blocked, ...unchecked]).join("\n") ||
    (criterion.status === "pass" ? "" : criterion.waits ? `${WAITS_FOR_ANSWERS}.` : NO_DETAILS)
  );
}

function drawGraded(scope: ReportScope, colors: Colors): string[] {
  const { result, course } = scope;
  const games = describeGames(result);
  const score = `${colors.bold(`Score: ${describeScore(result)}`)}${games && ` (${games})`}`;
  const undecided = (title: string, all: readonly Blockage[], remark: string): string[] => {
    const reasons = all.map(({ ids, reason }) => [
      ...wrap(ids.join(", "), WIDTH - 2),
      ...paragraph("  ", reason, WIDTH - 2),
    ]);
    return section(
      colors.bold(colors.yellow(title)),
      all.length > 0 ? spaced([...reasons, wrap(remark, WIDTH - 2)]) : [],
    );
  };
  const details = spaced([
    ...failuresOf(result.criteria).map((failure) => drawTitled(failure, scope, colors)),
    drawSuspects(result, colors),
    undecided(BLOCKED, blockagesOf(result.criteria), BLOCKED_EARNS),
    undecided(UNCHECKED, uncheckedOf(result.criteria), UNCHECKED_MAY_FAIL),
    drawRemarks(scope, colors),
  ]);
  const passed = everyRuleHolds(result.criteria);
  // After long details the score is given again, because a terminal has scrolled past the first.
  const last = passed ? [colors.green(describeFullMarks(course))] : details.length > 0 ? [score] : [];
  const caveats = [describeUnmarked(result), describeLeftOut(course)].flatMap((each) =>
    each ? wrap(each, WIDTH) : [],
  );
  return spaced([[score], drawCriteria(result, colors), details, [...last, ...caveats]]);
}

function drawCriteria({ criteria, manual = [] }: SubmissionResult, colors: Colors): string[] {
  const rows = [
    ...criteria.map((each) => ({
      ...{ status: each.waits ? WAITS : STATUS_WORDS[each.status], tint: colors[TINTS[each.status]] },
      ...{ id: clip(each.id, 24), points: outOf(each), rule: each.rule },
    })),
    ...manual.map((each) => ({
      status: "",
      tint: String,
      id: clip(each.id, 24),
      points: describeMark(each),
      rule: BY_HAND,
    })),
  ];
  const widthOfAll = (column: "status" | "id" | "points"): number => widest(rows.map((row) => row[column]));
  const [statusWidth, idWidth, scoreWidth] = [widthOfAll("status"), widthOfAll("id"), widthOfAll("points")];
  const margin = statusWidth + idWidth + scoreWidth + 8;
  return rows.flatMap(({ status, tint, id, points, rule }) => {
    const label = `  ${tint(status.padEnd(statusWidth))}  ${pad(id, idWidth)}  ${points.padStart(scoreWidth)}  `;
    return hang(label, wrap(rule, WIDTH - margin), margin);
  });
}

function drawTitled(failure: Failure, scope: ReportScope, colors: Colors): string[] {
  const title = `${STATUS_WORDS.fail}  ${clip(failure.id, 48)}`;
  const cost = describeLoss(failure, scope.result);
  const rule = "-".repeat(Math.max(2, WIDTH - widthOf(title) - cost.length - 2));
  const body = spaced([wrap(failure.criterion.rule, WIDTH - 2), drawFailure(failure, scope, colors)]);
  return [`${colors.bold(colors.red(title))} ${colors.dim(rule)} ${cost}`, ...indent(body)];
}
