/** What an assignment's module is written with. Scat Scout and Gold Digger use the same. */
export { default as fc } from "fast-check";
export { boardOf, boardsExhibit, differingCells, withMarks } from "./judge/boards.js";
export { alignLines, type Comparison, excerpt } from "./judge/diff.js";
export { draw, drawSeeds } from "./judge/draw.js";
export { type FormatRules, formatSlips, type Passage } from "./judge/format.js";
export { type Notebook, notebook } from "./judge/notebook.js";
export type { Criterion, Explanation, Fault, Referee, Review, Rules, Table } from "./judge/rules.js";
export { BUILDS } from "./judge/rules.js";
export { type Screen, type ScreenReader, screenReader } from "./judge/screen.js";
export type { Ending, Game, Transcript } from "./model/program.js";
export type { CriterionResult, Results, SubmissionResult } from "./model/results.js";
export type { LanguageId, SourceFile } from "./model/submission.js";
export type { Board, DiffRow, Evidence, Exhibit } from "./model/verdict.js";
export { describeEnding } from "./model/wording.js";
