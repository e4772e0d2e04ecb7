import type { Status } from "../../../reference/scat-scout/game.js";
import { screenFor } from "../../../reference/scat-scout/screen.js";
import { HIDDEN } from "../../../reference/scat-scout/yard.js";
import { type FormatRules, formatSlips, type Slip, slipMemory } from "../../judge/format.js";
import type { Strictness } from "../built-in.js";
import { SEEN } from "./criteria.js";
import type { Hearing } from "./hearing.js";
import type { Reading, Shown } from "./reading.js";

export type FormatJudge = (hearing: Hearing, shown: Shown, status: Status) => void;

/** Compares turns with the reference's, drawn with the program's own cells. */
export function formatJudge({ variation, reader, grid }: Reading, strict: Strictness): FormatJudge {
  const rules: FormatRules = {
    ignoredSpace: strict.whitespace ? "none" : "trailing",
    boardPart: "board",
    isBoardLine: reader.isBoardLine,
  };
  const slipsIn = ({ screen, view, turn }: Shown, status: Status): Slip[] => {
    const state = { view: view ?? HIDDEN.repeat(grid.cells.length), status };
    // A missing final board is charged by its own criterion.
    const isExcused = status !== "playing" && !view && !screen.isGarbled;
    const expected = screenFor(variation, state, turn === 0).filter(
      ({ part }) => part !== "board" || !isExcused,
    );
    return formatSlips(expected, screen.text, turn === 0 ? "intro" : "messages", rules);
  };
  const recall = slipMemory();

  return (hearing, shown, status) => {
    const { screen, views, turn } = shown;
    const hasOwnSymbols = views.some((view, n) => view !== screen.boards[n]);
    const slips = recall(screen.frame, `${status} ${turn === 0} ${hasOwnSymbols}`, () =>
      slipsIn(shown, status),
    );
    // A count of two digits spoils a board that is otherwise drawn rightly.
    const excusedBy = screen.isGarbled && hearing.showsBoards ? ["counts"] : undefined;
    for (const { criterion, kind, explain } of slips)
      hearing.charge(criterion, kind, shown, explain, excusedBy);
    if (turn === 0) hearing.saw(SEEN.firstScreen);
    hearing.saw(status === "playing" ? SEEN.prompt : SEEN.message);
    if (views.length > 0) hearing.saw(SEEN.board);
  };
}
