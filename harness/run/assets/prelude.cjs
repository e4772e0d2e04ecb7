// Runs before a JavaScript submission: makes its chance and its clock repeatable, and skips pauses.
let state = Math.imul(Number(process.env.PLAYGRADE_ENTROPY) + 1, 0x9e3779b9);
Math.random = () => {
  state = (state + 0x9e3779b9) | 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
};
let clock = 1.7e12 + Math.floor(Math.random() * 1e11);
Date.now = () => clock++;
const wait = setTimeout;
globalThis.setTimeout = Object.assign((call, delay = 0, ...args) => wait(call, delay / 1000, ...args), wait);
