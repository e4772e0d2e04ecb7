/** What an assignment's module is written with. The built-in games use nothing else. */
export { default as fc } from "fast-check";
export type { BoardGame, GameSettings, Script, Setup } from "./assignments/built-in.js";
export { type Aim, forEach, onFirst, type Plan, plansFor, type Route } from "./judge/aims.js";
export { boardReferee, type Judging as JudgingWith, SHOWN } from "./judge/board-referee.js";
export {
  boardOf,
  boardsExhibit,
  cellsWith,
  differingCells,
  printedBeside,
  withMarks,
  wrongIn,
} from "./judge/boards.js";
export { commonest } from "./judge/commonest.js";
export { alignLines, type Comparison, excerpt } from "./judge/diff.js";
export { draw, drawnOnce, drawOrders, drawSeeds, interleave } from "./judge/draw.js";
export {
  type Always,
  cellNames,
  faultTable,
  howItStopped,
  type Moment,
  someCells,
  wrongMark,
} from "./judge/faults.js";
export { firstBy } from "./judge/first-by.js";
export { type FormatRules, formatSlips, type Passage } from "./judge/format.js";
export { missingDeclarations } from "./judge/java-outline.js";
export { known } from "./judge/known.js";
export { KnownMarks } from "./judge/known-marks.js";
export { drawScouts, type KnownLayout, Layouts, type Scout, sweep } from "./judge/layouts.js";
export { leakFinder, mapOn, outcomeTeller, type Secrets } from "./judge/leaks.js";
export { type Notebook, notebook } from "./judge/notebook.js";
export type { Duel, Exchange } from "./judge/opponent/duel.js";
export { MOST_PAIRS, type PeekRules, peekingFinder, playTwins } from "./judge/opponent/peeking.js";
export { shortTurnFinder } from "./judge/opponent/short-turns.js";
export { type BoardSorter, boardSorter, type SortedBoards } from "./judge/opponent/two-boards.js";
export { prescribers } from "./judge/picks.js";
export { type Played, Playtest, type Reading, recorded } from "./judge/playtest.js";
export { announcer, type Examples } from "./judge/profile/announcer.js";
export { Cursor, type Shown } from "./judge/profile/cursor.js";
export { type Profile, perGame } from "./judge/profile/profile.js";
export { gameFrom, keyOf, type Start } from "./judge/profile/starts.js";
export { commonestMark, type Symbols, unchanged } from "./judge/profile/symbols.js";
export { cellFor, linesFor, type Typing } from "./judge/profile/typing.js";
export {
  type Sight,
  type Step,
  stepsTaken,
  WALK_TYPINGS,
  type Walk,
  walkingGame,
  walkOf,
} from "./judge/profile/walk.js";
export { winningSentences } from "./judge/profile/winners.js";
export { remembered } from "./judge/remembered.js";
export type { Criterion, Explanation, Fault, Referee, Review, Rules, Session } from "./judge/rules.js";
export { BUILDS, criterion } from "./judge/rules.js";
export { asksAgain, type Screen, type ScreenReader, screenReader } from "./judge/screen/screen.js";
export { seedCriterion } from "./judge/seeds.js";
export { walkRules } from "./judge/walk-rules.js";
export type { Ending, Game, Transcript } from "./model/program.js";
export type { CriterionResult, Results, SubmissionResult } from "./model/results.js";
export type { LanguageId, SourceFile } from "./model/submission.js";
export type { Board, DiffRow, Evidence, Exhibit } from "./model/verdict.js";
export { describeEnding, plural } from "./model/wording.js";
