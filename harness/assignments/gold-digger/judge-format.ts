import { type Passage, screensFor } from "../../../reference/gold-digger/screen.js";
import { type FormatRules, formatSlips, slipMemory, spacedAnyhow } from "../../judge/format.js";
import type { Notebook } from "../../judge/notebook.js";
import { remembered } from "../../judge/remembered.js";
import type { Strictness } from "../built-in.js";
import { SEEN } from "./criteria.js";
import type { Shown } from "./cursor.js";
import type { Reading } from "./reading.js";
import { UNSIZED_BAR } from "./symbols.js";

/** What the reference would print at this point. */
export type Due =
  | { readonly kind: "place"; readonly length: number; readonly wasRefused: boolean }
  | { readonly kind: "direction" | "nothing" | "start" | "standing" };

export type FormatJudge = (notes: Notebook, shown: Shown, due: Due) => void;

/** Compares turns with the reference's, drawn with the program's own cells. */
export function formatJudge({ variation, reader, blank }: Reading, strict: Strictness): FormatJudge {
  const screens = screensFor(variation);
  const rules: FormatRules = {
    ignoredSpace: strict.whitespace ? "none" : "all",
    boardPart: "boards",
    isBoardLine: reader.isBoardLine,
  };
  // These lines may be absent, or in either order.
  const tallies = new RegExp(
    `${variation.wording.found.split("{count}").map(spacedAnyhow).join("\\s*\\d+")}\\n?`,
    "g",
  );
  const withoutTallies = (text: string): string =>
    variation.wording.found === "" ? text : text.replace(tallies, "");
  const plainFrame = remembered(withoutTallies);
  const recall = slipMemory();

  function passagesFor({ player, computer }: Shown, due: Due): Passage[] {
    const [first = blank, last = blank] = [player[0], player.at(-1)].map((view) =>
      view?.replaceAll(UNSIZED_BAR, String(variation.bars[0])),
    );
    const standing = [...screens.standing(last, computer.at(-1) ?? blank), ...screens.askGuesses];
    if (due.kind === "place")
      return [...(due.wasRefused ? screens.refusal : []), ...screens.askPlace(first, due.length)];
    return {
      direction: screens.askDirection,
      nothing: [],
      start: [...screens.finalBoard(first), ...standing],
      standing,
    }[due.kind];
  }

  return (notes, shown, due) => {
    const { screen, player, computer } = shown;
    if (due.kind === "nothing" && screen.text === "") return;
    const hasOwnSymbols =
      screen.boards.some((board) => !player.includes(board) && !computer.includes(board)) ||
      player[0]?.includes(UNSIZED_BAR);
    const isInOrder = computer.length === 0 || screen.boards.at(-1) === computer.at(-1);
    const situation = `${due.kind === "place" ? `${due.length} ${due.wasRefused}` : due.kind} ${hasOwnSymbols} ${isInOrder}`;
    const compare = () => formatSlips(passagesFor(shown, due), withoutTallies(screen.text), "prompts", rules);
    for (const { criterion, kind, explain } of recall(plainFrame(screen.frame), situation, compare))
      notes.charge(criterion, kind, shown, explain);
    notes.saw(SEEN.prompt);
    if (screen.boards.length > 0) for (const situation of [SEEN.title, SEEN.board]) notes.saw(situation);
  };
}
