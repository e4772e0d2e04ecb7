// Scat Scout driven by readline's events.
const readline = require("node:readline");

const INTRO = [
  "The object is to locate all of the animal droppings (scat)",
  "in the yard without stepping in any of it.",
  "You are able to step anywhere in the yard, and when you do, you",
  "can smell how much scat is around you but you can't be sure where",
  "it is.",
  "You indicate where you want to step by entering a row and column number.",
  "If you didn't step in any, that cell will be filled with a",
  "number indicating how many neighboring cells have scat in them.",
  "Also, if no neighboring cells have any scat, then all adjoining",
  "cells that are empty, and their immediate neighbors will display",
  "the count of neighboring cells that have scat.",
  "Try it!",
];

let state = process.argv.length > 2 ? Number(process.argv[2]) : Date.now();
function random() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), state | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
}

const cells = Array.from({ length: 100 }, (_, n) => ({
  row: Math.floor(n / 10),
  col: n % 10,
  scat: random() < 0.14,
  open: false,
}));
const touches = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col)) === 1;
const around = (cell) => cells.filter((other) => touches(cell, other));
const count = (cell) => around(cell).filter((other) => other.scat).length;

function expose(cell) {
  if (cell.open || cell.scat) return;
  cell.open = true;
  if (count(cell) === 0) around(cell).forEach(expose);
}

function show(all) {
  const symbol = (cell) => (!all && !cell.open ? "." : cell.scat ? "*" : count(cell));
  console.log("  0123456789");
  for (let r = 0; r < 10; r++) {
    const row = cells.slice(r * 10, r * 10 + 10);
    console.log(`${r} ${row.map(symbol).join("")} ${r}`);
  }
  console.log("  0123456789");
}

const lines = readline.createInterface({ input: process.stdin, terminal: false });
let over = false;

function ask() {
  show(false);
  process.stdout.write("Enter two integers (row and column):");
}

function finish(message) {
  over = true;
  console.log(message);
  show(true);
  lines.close();
  process.stdin.destroy();
}

lines.on("line", (line) => {
  if (over) return;
  const [row, col] = line.trim().split(/\s+/).map(Number);
  const target = cells.find((cell) => cell.row === row && cell.col === col);
  if (!target) return ask();
  if (target.scat) return finish("Eeewww! You stepped in it!");
  expose(target);
  if (cells.every((cell) => cell.scat || cell.open)) return finish("Well done!");
  ask();
});

console.log(INTRO.join("\n"));
ask();
