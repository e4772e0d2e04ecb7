// @ts-check
import {
  BUILDS,
  boardOf,
  boardsExhibit,
  describeEnding,
  draw,
  fc,
  notebook,
  screenReader,
  withMarks,
} from "playgrade";

// A board is a string of nine marks, row after row, and a cell is an index into it.
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));
const ENDINGS = [
  { criterion: "win", name: "a win for X", message: "You win!", holds: hasLine("X") },
  { criterion: "win", name: "a win for O", message: "You lose!", holds: hasLine("O") },
  { criterion: "draw", name: "a draw", message: "It's a draw.", holds: isFull },
];
const reader = screenReader({ rows: 3, columns: 3 });

/** @type {import("playgrade").Rules} */
export default {
  criteria: [
    BUILDS,
    { id: "move", rule: "X takes the chosen cell, if it is free", points: 10, needs: ["a taken cell"] },
    { id: "reply", rule: "The computer answers with one O on a free cell", points: 10, needs: ["a reply"] },
    { id: "win", rule: "Three in a line win the game", points: 15, needs: ["a win for X", "a win for O"] },
    { id: "draw", rule: "A full board with no line is a draw", points: 10, needs: ["a draw"] },
  ],
  async explore(session) {
    const orders = draw(fc.shuffledSubarray(CELLS, { minLength: 9 }), session.quota, session.seed);
    await session.play(orders.map(gameFor));
    return { review, boards: (text) => reader.read(text).boards.map((board) => boardOf(3, board)) };
  },
};

/**
 * Takes the first free cell in `order`. Every fourth game begins by asking for one cell twice.
 * @type {(order: number[], n: number) => import("playgrade").Game}
 */
function gameFor(order, n) {
  const moveTo = (/** @type {number} */ cell) => `${Math.floor(cell / 3)} ${cell % 3}`;
  return {
    args: [],
    input: n % 4 === 0 ? [moveTo(n % 9), moveTo(n % 9)] : [],
    entropy: n, // The computer plays differently in each game, and the same when one is replayed.
    player(turns, typed) {
      const board = reader.read(turns.at(-1) ?? "").boards.at(-1);
      const cell = order.find((each) => board?.[each] === ".");
      return cell === undefined || typed.length > 9 ? [] : [moveTo(cell)];
    },
  };
}

/**
 * Judges each turn against the program's own previous board, so that one fault does not cause others.
 * Shrinking drops moves, so any move may land on a taken cell.
 * @param {import("playgrade").Transcript} transcript
 */
function review({ input, turns, ending }) {
  const notes = notebook();
  let before = ".........";
  for (const [n, move] of input.entries()) {
    const turn = n + 1;
    const { text, boards } = reader.read(turns[turn] ?? "");
    const after = boards.at(-1);
    const next = turn < input.length ? /** @type {const} */ ({ kind: "waiting" }) : ending;
    const [row = 0, column = 0] = move.split(" ").map(Number);
    const cell = 3 * row + column;
    const isFree = before[cell] === ".";
    const moved = isFree ? withMarks(before, [cell], () => "X") : before;
    const isReplyDue = isFree && !ENDINGS.some(({ holds }) => holds(moved));

    /** @type {(criterion: string, kind: string, summary: string, excusedBy?: string[]) => void} */
    const charge = (criterion, kind, summary, excusedBy) => {
      // Without an exhibit, a crash is shown with the student's own lines.
      const exhibit = after ? boardsExhibit(3, moved, after, ["after X's move", "printed"]) : undefined;
      notes.charge(criterion, kind, { turn }, () => ({ summary, exhibit }), excusedBy);
    };

    const due = ENDINGS.find(({ holds }) => holds(after ?? moved));
    const said = ENDINGS.find(({ message }) => text.includes(message));
    if (due) {
      notes.saw(due.name);
      const summary = `This is ${due.name}: print "${due.message}" and stop. Your program ${describeEnding(next)}.`;
      if (said !== due || next.kind !== "exited") charge(due.criterion, `misses ${due.name}`, summary);
    } else if (said) {
      charge(said.criterion, "ends too soon", `Your program printed "${said.message}" too soon.`);
    } else if (next.kind !== "waiting") {
      charge("move", "stops in mid-game", `In mid-game, your program ${describeEnding(next)}.`);
    }
    if (!after) {
      if (next.kind === "waiting") notes.unreadable();
      break;
    }

    const changed = CELLS.filter((each) => after[each] !== moved[each]);
    const replies = changed.filter((each) => after[each] === "O");
    if (!isFree) notes.saw("a taken cell");
    if (isReplyDue) notes.saw("a reply");
    if (!isFree && changed.length > 0) {
      charge("move", "plays on a taken cell", `Cell ${move} is taken, so nothing should change.`);
    } else if (replies.length < changed.length) {
      charge("move", "misplaces X", `The move ${move} should put an X there, and nowhere else.`);
    } else if (replies.some((each) => moved[each] !== ".")) {
      charge("reply", "overwrites a mark", "The computer put its O on a cell that held an X.");
    } else if (replies.length !== Number(isReplyDue)) {
      const summary = `The computer should add ${isReplyDue ? "one" : "no"} O here, but added ${replies.length}.`;
      // A program that misses a win plays on, and has already paid for that.
      charge("reply", "wrong number of replies", summary, isReplyDue ? [] : ["win"]);
    }
    if (due || said) break;
    before = after;
  }
  return notes.review();
}

/** @param {string} mark */
function hasLine(mark) {
  return (/** @type {string} */ board) => LINES.some((line) => line.every((cell) => board[cell] === mark));
}

/** @param {string} board */
function isFull(board) {
  return !board.includes(".");
}
