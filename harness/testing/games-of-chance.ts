import type { Scripted } from "./chance.js";

const DIGIT = { int: [1, 6] } as const;

/** Solutions for tests of chance. Each keeps its way of drawing in one place, so that a test can put another there. */
export const GAMES_OF_CHANCE = {
  blackjack: {
    each: { answers: { "Hit or stand?": { oneOf: ["hit", "stand"] } } },
    solution: `const ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];
const deck = ["Clubs", "Diamonds", "Hearts", "Spades"].flatMap((suit) => ranks.map((rank) => [rank, suit]));
shuffle(deck);
const deal = () => deck.shift();
const show = (hand) => hand.map(([rank, suit]) => rank + " of " + suit).join(", ");
function total(hand) {
  let points = hand.reduce((sum, [rank]) => sum + (rank === "Ace" ? 1 : Number(rank) || 10), 0);
  return points < 12 && hand.some(([rank]) => rank === "Ace") ? points + 10 : points;
}
const player = [deal(), deal()], dealer = [deal(), deal()];
print("Dealer shows:", show([dealer[0]]));
print("Your hand:", show(player));
print("Your total:", total(player));
while (total(player) < 21 && input("Hit or stand? ") === "hit") {
  player.push(deal());
  print("You draw:", show(player.slice(-1)));
  print("Your total:", total(player));
}
if (total(player) > 21) print("You bust.");
else {
  while (total(dealer) < 17) dealer.push(deal());
  print("Dealer's hand:", show(dealer));
  print("Dealer's total:", total(dealer));
  const [mine, theirs] = [total(player), total(dealer)];
  print(theirs > 21 || mine > theirs ? "You win." : mine === theirs ? "It is a push." : "Dealer wins.");
}`,
  },
  fiveDice: {
    each: { answers: { "Which die?": { int: [0, 5] } } },
    solution: `const roll = () => below(6) + 1;
const dice = [roll(), roll(), roll(), roll(), roll()];
print("Dice:", ...dice);
for (let left = 2, n; left > 0 && (n = Number(input("Which die? "))) > 0; left--) {
  dice[n - 1] = roll();
  print("Dice:", ...dice);
}
const [most, next] = [1, 2, 3, 4, 5, 6].map((face) => dice.filter((die) => die === face).length).sort().reverse();
const isFull = most === 3 && next === 2;
print(isFull ? "A full house" : most > 3 ? "Four of a kind" : most === 3 ? "Three of a kind" : "Nothing much");
print("Score:", isFull ? 25 : dice.reduce((sum, die) => sum + die));`,
  },
  craps: {
    solution: `const roll = () => below(6) + below(6) + 2;
const point = roll();
print("You rolled", point);
let sum = point;
if (![2, 3, 7, 11, 12].includes(point))
  do print("You rolled", (sum = roll())); while (sum !== point && sum !== 7);
print([7, 11].includes(point) || (sum === point && ![2, 3, 12].includes(point)) ? "You win" : "You lose");`,
  },
  guessing: {
    each: { answers: { "Your guess?": { int: [1, 20] }, "Again?": { oneOf: ["y", "n", "n"] } } },
    solution: `do {
  const secret = below(20) + 1;
  let tries = 1;
  for (let guess; (guess = Number(input("Your guess? "))) !== secret; tries++) print(guess < secret ? "Too low" : "Too high");
  print("Guesses:", tries);
} while (input("Again? ") === "y");`,
  },
  coins: {
    each: { input: [{ int: [1, 14] }] },
    solution: `const coins = Array.from({ length: Number(input("How many? ")) }, () => (rand() % 2 ? "H" : "T"));
print("Tosses:", ...coins);
print("Heads:", coins.filter((coin) => coin === "H").length);`,
  },
  duel: {
    each: { answers: { "Move?": "attack" } },
    solution: `const between = (least, most) => least + below(most - least + 1);
for (let you = 12, goblin = 10; you > 0 && goblin > 0; ) {
  input("Move? ");
  const hit = between(0, 3) && between(3, 7), bite = between(2, 5);
  print(hit ? "You hit for " + hit + "." : "You miss.");
  print("The goblin hits for " + bite + ".");
  print("You:", (you -= bite), "Goblin:", (goblin -= hit));
}`,
  },
  doors: {
    each: { input: ["1"] },
    solution: `const choose = (doors) => doors[below(doors.length)];
const car = choose([1, 2, 3]), pick = Number(input("Which door? "));
const opened = choose([1, 2, 3].filter((door) => door !== car && door !== pick));
print("The host opens door", opened);
print("You could have had door", 6 - pick - opened);
print("The car is behind door", car);`,
  },
  quiz: {
    each: { answers: { "What is": { int: [0, 9] } } },
    solution: `const pick = () => below(900) + 100;
for (let n = 0; n < 3; n++) {
  const a = pick(), b = pick();
  if (Number(input("What is the last digit of " + a + " x " + b + "? ")) === (a * b) % 10) print("Right");
  else print("No, it is", (a * b) % 10);
}`,
  },
  drill: {
    each: { answers: { "=": { int: [4, 14] } } },
    solution: `const problems = Array.from({ length: 10 }, () => [below(10), below(10)]);
let score = 0;
for (const [x, y] of problems) {
  let tries = 0;
  while (tries < 3 && Number(input(x + " + " + y + " = ")) !== x + y) print("Wrong", "try " + ++tries);
  if (tries < 3) score++;
  else print(x, "+", y, "=", x + y);
}
print("Score:", score);`,
  },
  hangman: {
    each: {
      answers: { "Letter?": { word: [1, 1] } },
      files: [
        { path: "words.txt", base64: btoa(Array.from({ length: 50_000 }, (_, n) => wordAt(n)).join("\n")) },
      ],
    },
    solution: `const wordAt = ${wordAt};
const word = wordAt(below(50000));
let lives = 6, known = "";
const mask = () => [...word].map((letter) => (known.includes(letter) ? letter : "_")).join(" ");
while (lives > 0 && mask().includes("_")) {
  print("Word:", mask());
  const letter = input("Letter? ");
  known += letter;
  if (!word.includes(letter)) print("Lives left:", --lives);
}
print("The word was", word);`,
  },
  mastermind: {
    each: { answers: { "Code?": { line: [DIGIT, DIGIT, DIGIT, DIGIT] } } },
    solution: `const roll = () => below(6) + 1;
const code = [roll(), roll(), roll(), roll()];
for (let left = 6; left > 0; left--) {
  const guess = input("Code? ").split(" ").map(Number);
  print("In place:", guess.filter((digit, n) => digit === code[n]).length);
  print("In the code:", guess.filter((digit) => code.includes(digit)).length);
}
print("The code was", code.join(""));`,
  },
  scramble: {
    each: { input: ["pass"] },
    solution: `const words = ["anchor", "biscuit", "candle", "dolphin", "engine", "feather", "garden", "harbour", "island"];
const word = words[below(words.length)], letters = [...word];
shuffle(letters);
print("Letters:", letters.join(""));
if (input("Word? ") !== word) print("It was", word);`,
  },
  race: {
    solution: `for (let tick = 1, [frog, toad] = [1, 1]; frog < 8 && toad < 8; tick++)
  print("Tick " + tick + ": frog " + (frog += below(4)) + ", toad " + (toad += below(4)));`,
  },
  board: {
    solution: `const cells = Array(9).fill(" "), free = [...cells.keys()];
for (const mark of "XOXOX") {
  cells[free.splice(below(free.length), 1)[0]] = mark;
  print("Next move");
  for (const row of [0, 3, 6]) print("|", ...cells.slice(row, row + 3), "|");
}`,
  },
  stories: {
    solution: `const animals = ["owl", "otter", "elephant", "tiger", "llama", "rabbit", "badger"];
for (let n = 0; n < 5; n++) {
  const animal = animals[below(7)];
  print("At stall", 1 + below(3), /^[aeiou]/.test(animal) ? "an" : "a", animal, "sold", 2 + below(8), "cakes.");
}`,
  },
  cup: {
    solution: `const teams = ["Ajax", "Celtic", "Everton", "Galway"];
shuffle(teams);
print("Semi-finals:");
for (const n of [0, 2]) print(teams[n], below(4), "-", below(4), teams[n + 1]);`,
  },
  shootOut: {
    solution: `const teams = ["Ajax", "Celtic", "Everton", "Galway"];
shuffle(teams);
print(teams[0], "play", teams[1]);
print(teams[below(2)], "win on penalties");`,
  },
  lottery: {
    each: { input: ["1 5 8 12"] },
    solution: `const ticket = input("Your numbers? ").split(" ").map(Number), balls = new Set();
while (balls.size < 4) balls.add(below(12) + 1);
print("Winning numbers:", ...[...balls].sort((a, b) => a - b));
print("Matches:", ticket.filter((ball) => balls.has(ball)).length);`,
  },
  gifts: {
    each: { input: ["Ana Ben Cleo Dev Eve Finn"] },
    solution: `const names = input("Who? ").split(" "), takers = [...names];
while (names.some((name, n) => name === takers[n])) shuffle(takers);
names.forEach((name, n) => print(name, "gives to", takers[n]));`,
  },
  password: {
    solution: `const some = (length, pool) => Array.from({ length }, () => pool[below(pool.length)]);
const all = [...some(5, "abcdefghjkmnpqABCDEFGHJKMNPQ"), ...some(2, "0123456789"), ...some(2, "!#$%&*+")];
shuffle(all);
print("Here is your password:", all.join(""));`,
  },
  simulation: {
    each: { input: ["200"] },
    solution: `const roll = () => below(6) + 1;
const rolls = Number(input("Rolls? ")), counts = Array(13).fill(0);
for (let n = 0; n < rolls; n++) counts[roll() + roll()]++;
for (let sum = 2; sum <= 12; sum++) print("Sum " + sum + ":", counts[sum]);`,
  },
  histogram: {
    each: { input: ["600"] },
    solution: `const roll = () => below(6) + 1;
const rolls = Number(input("Rolls? ")), counts = Array(6).fill(0);
for (let n = 0; n < rolls; n++) counts[roll() - 1]++;
counts.forEach((count, n) => print(n + 1 + ":", count, "*".repeat(count / 10)));
const [least, most] = [Math.min(...counts), Math.max(...counts)];
print("Most common:", counts.indexOf(most) + 1);
print(most - least > 25 ? "The die looks odd." : "The die looks fair.");`,
  },
  slots: {
    each: { answers: { "Bet?": { int: [0, 10] } } },
    solution: `const symbols = ["Cherry", "Lemon", "Bell", "Seven", "Plum"];
for (let left = 8, credits = 80, bet; left > 0 && (bet = Number(input("Bet? "))) > 0; left--) {
  const reels = [0, 1, 2].map(() => symbols[below(5)]), kinds = new Set(reels).size;
  print("[", reels.join(" | "), "]");
  print(kinds === 1 ? "Jackpot! You win " + 10 * bet : kinds === 2 ? "Two of a kind. You win " + bet : "You lose " + bet);
  print("Credits:", (credits += [10, 1, -1][kinds - 1] * bet));
}`,
  },
  abilities: {
    solution: `const roll = () => below(6) + 1;
for (const name of ["Strength", "Dexterity", "Wisdom", "Charisma"]) {
  const dice = [roll(), roll(), roll(), roll()].sort().reverse();
  print(name + ": rolled", dice.join(" ") + ", score", dice[0] + dice[1] + dice[2]);
}`,
  },
  pig: {
    each: { answers: { "Roll or hold?": { oneOf: ["r", "r", "h"] } } },
    solution: `const roll = () => below(6) + 1;
for (let you = 0, computer = 0; you < 20 && computer < 20; ) {
  let [die, total] = [0, 0];
  do {
    print("You rolled", (die = roll()));
    if (die === 1) print("Pig out!");
    total = die === 1 ? 0 : total + die;
  } while (die > 1 && input("Roll or hold? ") === "r");
  you += total;
  for (die = total = 0; die !== 1 && total < 10; total += die) print("Computer rolled", (die = roll()));
  print("Score: you", you, "computer", (computer += die === 1 ? 0 : total));
}`,
  },
  roulette: {
    each: { answers: { "Colour?": { oneOf: ["red", "black"] } } },
    solution: `for (let spin = 0; spin < 3; spin++) {
  const bet = input("Colour? "), number = below(36) + 1, colour = number % 2 ? "red" : "black";
  print("The ball lands on", number, colour);
  print(bet === colour ? "You win." : "You lose.");
}`,
  },
  collector: {
    solution: `const toys = ["Robot", "Whistle", "Marble", "Kite"], found = new Set();
let boxes = 0;
while (found.size < 4) {
  const box = below(40), toy = toys[Math.floor(box / 10)];
  boxes++;
  if (!found.has(toy)) print(toy, "number", 1 + (box % 10));
  found.add(toy);
}
print("Boxes opened:", boxes);`,
  },
  stakes: {
    each: { answers: { "Call?": { oneOf: ["h", "t"] }, "Again?": { oneOf: ["y", "y", "y", "y", "n"] } } },
    solution: `let chips = 3;
do {
  const call = input("Call? "), coin = "ht"[below(2)];
  print("Chips:", (chips += call === coin ? 1 : -1));
} while (chips > 0 && input("Again? ") === "y");`,
  },
} satisfies Record<string, Scripted>;

/** The nth of 50,000 made-up words. */
function wordAt(n: number): string {
  const digits = [...((n + 1) * 7919).toString(26)].slice(0, 7);
  return digits.map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join("");
}
