// @module-tag slow
import { describe, expect, test } from "vitest";
import { graderFor } from "../../testing/chance.js";
import { GAMES_OF_CHANCE } from "../../testing/games-of-chance.js";

const [IMPOSSIBLE, ODDS, NEVER, CRASH] = [
  "an impossible game",
  "the wrong odds",
  "an outcome that never happens",
  "crashes or hangs",
];
const BACKWARDS = ["deck.shift()", "deck.pop()"];
const PICKED = [
  "shuffle(deck);",
  "",
  "deck.shift()",
  "deck.splice(Math.floor(unseen() * deck.length), 1)[0]",
];
const FLIPPED = ["below(6) + 1", "6 - Math.floor(random() * 6)"];

/** Each row is a verdict, a name, and pairs of text to replace in the solution. */
function trials(name, rows, settings = {}) {
  const game = { ...GAMES_OF_CHANCE[name], ...settings };
  let grader: ReturnType<typeof graderFor>;
  describe(`${name} ${JSON.stringify(settings)}`, () =>
    test.each(rows)("%s: %s", async (verdict, _, ...edits) => {
      grader ??= graderFor(game);
      let script = game.solution;
      for (let n = 0; n < edits.length; n += 2) {
        expect(script).toContain(edits[n]);
        script = script.replaceAll(edits[n], edits[n + 1]);
      }
      expect(await (await grader)(script)).toMatchObject({ verdict });
    }));
}

trials("blackjack", [
  ["right", "dealt from the other end", ...BACKWARDS],
  [
    "right",
    "a fraction picks each card",
    "shuffle(deck);",
    "",
    "deck.shift()",
    "deck.splice(Math.floor(random() * deck.length), 1)[0]",
  ],
  ["right", "cards picked by a generator that is not seen", ...PICKED],
  [
    "wording",
    "other labels",
    ...PICKED,
    "Your hand:",
    "You hold",
    "Hit or stand?",
    "Another card (hit/stand)?",
  ],
  ["asks", "an outcome in its own words", ...BACKWARDS, "Dealer wins.", "The house takes it."],
  [IMPOSSIBLE, "the dealer hits on 17", ...BACKWARDS, "< 17", "<= 17"],
  [IMPOSSIBLE, "a tie is lost", ...PICKED, "mine === theirs", "false"],
  [IMPOSSIBLE, "a card is dealt twice", "deck.shift()", "deck[below(52)]"],
  [ODDS, "no kings", ...BACKWARDS, '"King", ', ""],
]);

trials("fiveDice", [
  ["right", "dice the other way up", ...FLIPPED],
  ["right", "remainders", "below(6)", "(rand() % 6)"],
  ["asks", "outcomes that differ only in a number", ...FLIPPED, "Four of", "4 of", "Three of", "3 of"],
  [IMPOSSIBLE, "a rare score", ...FLIPPED, "? 25", "? 30"],
  [IMPOSSIBLE, "the wrong die is rolled again", ...FLIPPED, "dice[n - 1]", "dice[n % 5]"],
  [ODDS, "a die that rounds", "below(6) + 1", "Math.round(random() * 5) + 1"],
  [CRASH, "a crash in some games", ...FLIPPED, "const isFull", "if (most === 4) null.x;\nconst isFull"],
]);

trials("craps", [
  [
    "wording",
    "a word after a value",
    "below(6) + below(6) + 2",
    "12 - below(6) - below(6)",
    "point);\nlet",
    'point, "pips");\nlet',
    "roll())); while",
    'roll()), "pips"); while',
  ],
  [
    "right",
    "one draw for both dice",
    "below(6) + below(6) + 2",
    "((n) => (n % 6) + Math.floor(n / 6) + 2)(below(36))",
  ],
  [ODDS, "one draw for the sum", "below(6) + below(6)", "below(11)"],
  [IMPOSSIBLE, "12 does not lose", "below(6) + below(6) + 2", "12 - below(6) - below(6)", ", 12]", "]"],
]);

trials("guessing", [
  ["right", "a generator that is not seen", "below(20)", "Math.floor(unseen() * 20)"],
  ["right", "the secret from the top", "below(20) + 1", "20 - below(20)"],
  [
    "asks",
    "its own words and prompts",
    "below(20) + 1",
    "20 - below(20)",
    "Too low",
    "Go up",
    "Too high",
    "Go down",
    "Your guess?",
    "Pick one:",
    "Again?",
    "Once more?",
  ],
  [IMPOSSIBLE, "a count that is one short", "below(20) + 1", "20 - below(20)", "tries = 1", "tries = 0"],
  [NEVER, "a range that is one short", "below(20)", "below(19)"],
]);

trials("coins", [
  [ODDS, "the tosses are sorted", '"H" : "T"))', '"H" : "T")).sort()'],
  ["right", "a fraction", "rand() % 2", "random() < 0.5"],
  [
    IMPOSSIBLE,
    "the first coin is not counted",
    "rand() % 2",
    "random() < 0.5",
    "coins.filter",
    "coins.slice(1).filter",
  ],
]);

trials("duel", [
  [
    "asks",
    "messages that share words",
    "least + below(",
    "most - below(",
    '+ "."',
    '+ " damage."',
    "hits for",
    "hits you for",
    "You miss.",
    "No luck!",
  ],
]);

trials("doors", [
  ["right", "a fraction", "below(doors.length)", "doors.length - 1 - Math.floor(random() * doors.length)"],
  [
    "asks",
    "two labels in other words",
    "below(doors.length)",
    "Math.floor(unseen() * doors.length)",
    "The host opens door",
    "A goat stands at",
    "You could have had door",
    "Still shut:",
  ],
  [IMPOSSIBLE, "the car's door is opened", "door !== car && ", ""],
]);

trials("quiz", [
  ["right", "fractions", "below(900) + 100", "999 - Math.floor(random() * 900)"],
  [
    IMPOSSIBLE,
    "a wrong correction",
    "below(900) + 100",
    "999 - below(900)",
    '"No, it is", (a * b)',
    '"No, it is", (a + b)',
  ],
]);

trials("drill", [
  ["right", "other draws", "[below(10), below(10)]", "[9 - below(10), below(10)].reverse()"],
  [
    IMPOSSIBLE,
    "only a first try scores",
    "[below(10), below(10)]",
    "[9 - below(10), below(10)]",
    "if (tries < 3) score++",
    "if (tries < 3) score += !tries",
  ],
]);

trials("hangman", [
  ["right", "the list in another order", "below(50000)", "49999 - below(50000)"],
  [IMPOSSIBLE, "a life too many", "below(50000)", "49999 - below(50000)", "lives = 6", "lives = 7"],
]);

trials("mastermind", [
  ["right", "digits the other way up", ...FLIPPED],
  [IMPOSSIBLE, "the last place is overlooked", ...FLIPPED, "digit === code[n]", "n < 3 && digit === code[n]"],
]);

trials("scramble", [
  [
    IMPOSSIBLE,
    "letters are picked and put back",
    "shuffle(letters);",
    "letters.forEach((_, n) => (letters[n] = word[below(word.length)]));",
  ],
  [
    "right",
    "sorted by chance",
    "shuffle(letters)",
    "letters.map((letter) => [random(), letter]).sort().forEach(([, letter], n) => (letters[n] = letter))",
  ],
  [IMPOSSIBLE, "a letter is lost", "shuffle(letters);", "shuffle(letters); letters.pop();"],
]);

trials("race", [
  [
    "wording",
    "a count that often equals a drawn value",
    "below(4)",
    "Math.floor(unseen() * 4)",
    "Tick",
    "Step",
  ],
]);

trials(
  "board",
  [
    [
      "right",
      "marks that only their places tell apart",
      "below(free.length)",
      "Math.floor(unseen() * free.length)",
    ],
  ],
  { seed: 70 },
);

trials("stories", [["right", "a message with two forms, again and again", "below(7)", "6 - below(7)"]]);

trials("cup", [
  [
    "wording",
    "another heading over rows of names",
    "below(4)",
    "Math.floor(unseen() * 4)",
    "Semi-finals:",
    "Last Four",
  ],
]);

trials("shootOut", [
  ["right", "a fraction", "below(2)", "random() < 0.5 ? 1 : 0"],
  [ODDS, "the second team always wins", "below(2)", "1"],
]);

trials("lottery", [
  [
    "right",
    "the top of a shuffled drum",
    "while (balls.size < 4) balls.add(below(12) + 1);",
    "const drum = Array.from({ length: 12 }, (_, n) => n + 1); shuffle(drum); drum.slice(0, 4).forEach((ball) => balls.add(ball));",
  ],
  [
    IMPOSSIBLE,
    "the last number never matches",
    "below(12) + 1",
    "12 - below(12)",
    "ticket.filter",
    "ticket.slice(0, 3).filter",
  ],
]);

trials("gifts", [
  [
    "asks",
    "other words between typed names",
    "shuffle(takers)",
    "shuffle(takers.reverse())",
    "gives to",
    "buys a present for",
  ],
  [
    "right",
    "sorted by chance",
    "shuffle(takers)",
    "takers.map((name) => [random(), name]).sort().forEach(([, name], n) => (takers[n] = name))",
  ],
  [IMPOSSIBLE, "the last may keep their own", "names.some(", "names.slice(0, -1).some("],
]);

trials("password", [
  [
    "wording",
    "another label",
    "below(pool.length)",
    "Math.floor(unseen() * pool.length)",
    "Here is your password:",
    "Your password is",
  ],
  [ODDS, "not shuffled", "shuffle(all);", ""],
  [ODDS, "another symbol", "&*+", "&*@"],
]);

trials("simulation", [
  ["right", "dice the other way up", ...FLIPPED],
  ["wording", "another label", ...FLIPPED, '"Sum "', '"Total "'],
  [ODDS, "one roll short", ...FLIPPED, "let n = 0", "let n = 1"],
  [ODDS, "one die doubled", "roll() + roll()", "2 * roll()"],
]);

trials(
  "fiveDice",
  [
    ["right", "a die that rounds", "below(6) + 1", "Math.round(random() * 5) + 1"],
    [IMPOSSIBLE, "a rare score", ...FLIPPED, "? 25", "? 30"],
  ],
  { compare: { odds: false } },
);

trials("simulation", [["held", "values that only the odds could judge", ...FLIPPED]], {
  compare: { odds: false },
});

trials(
  "simulation",
  [
    ["right", "dice the other way up", ...FLIPPED],
    ["held", "one die doubled", "roll() + roll()", "2 * roll()"],
  ],
  { compare: { tolerance: 0.01 } },
);

for (const compare of [{}, { tolerance: 0.01 }])
  trials(
    "simulation",
    [["right", "an estimate of 3.2 is no rounding of 3.1867", "(random() **", "((1 - random()) **"]],
    {
      each: { input: [{ oneOf: ["300", "700"] }] },
      compare,
      solution: `const darts = Number(input("Darts? "));
let hits = 0;
for (let n = 0; n < darts; n++) hits += (random() ** 2 + random() ** 2 <= 1);
print("Estimate:", (4 * hits / darts).toFixed(6).replace(/0{1,5}$/, ""));`,
    },
  );

trials("histogram", [
  ["right", "bars of any length, and a verdict that no one draw decides", ...FLIPPED],
  [ODDS, "short bars", ...FLIPPED, "/ 10", "/ 20"],
  [ODDS, "the verdicts are swapped", ...FLIPPED, "> 25", "<= 25"],
  [ODDS, "the rarest is named", ...FLIPPED, "indexOf(most)", "indexOf(least)"],
]);

trials("slots", [
  [
    "asks",
    "other words for a prize that equals the bet",
    ...["below(5)", "Math.floor(unseen() * 5)", "Two of a kind. You win", "A pair pays"],
    ...["You lose", "No match, down", "Credits:", "Balance:", '"["', '"<"'],
  ],
]);

trials("abilities", [
  ["right", "sorted dice", ...FLIPPED],
  [
    IMPOSSIBLE,
    "four sorted dice are now and then added wrongly",
    ...FLIPPED,
    "+ dice[2]",
    "+ dice[dice[0] > 4 ? 2 : 3]",
  ],
]);

trials(
  "stories",
  [
    [
      "held",
      "another name for a word that is left to the odds",
      "below(7)",
      "6 - below(7)",
      '"rabbit"',
      '"bunny"',
    ],
  ],
  {
    solution: `const animals = ["owl", "otter", "elephant", "tiger", "llama", "rabbit", "badger"];
const votes = Array(7).fill(0);
for (let n = 0; n < 300; n++) votes[below(7)]++;
const most = Math.max(...votes);
print("Winner:", animals[votes.indexOf(most)], "with", most);`,
  },
);

trials(
  "scramble",
  [
    [
      "asks",
      "outcomes in other words, after a message that is put off",
      ...["below(4)", "Math.floor(unseen() * 4)", "Letters:", "Unscramble this:"],
      ...["Correct!", "Well done!", "Wrong.", "Nope."],
    ],
  ],
  {
    each: { answers: { "Word?": { oneOf: ["garden", "planet", "window", "rocket"] } } },
    solution: `for (let round = 0; round < 3; round++) {
  const word = ["garden", "planet", "window", "rocket"][below(4)], letters = [...word];
  shuffle(letters);
  print("Letters:", letters.join(""));
  let tries = 0;
  while (tries < 2 && input("Word? ") !== word) print("Wrong.", (tries++, ""));
  print(tries < 2 ? "Correct!" : "It was " + word);
}`,
  },
);

trials("pig", [
  [
    "asks",
    "a result that follows an outcome in other words",
    ...[...FLIPPED, "Pig out!", "Oops, a one. Turn over.", "Computer rolled", "CPU die:"],
  ],
]);

trials("roulette", [
  [
    "asks",
    "a number and a word the other way round",
    ...["below(36) + 1", "36 - below(36)", '"The ball lands on", number, colour', '"Spin:", colour, number'],
  ],
]);

trials(
  "simulation",
  [
    [
      "held",
      "verdicts in other words, which no values tie to the solution's",
      ...["below(2)", "Math.floor(unseen() * 2)", "Heads lead.", "Up!", "Tails lead.", "Down!"],
    ],
  ],
  {
    each: { input: ["601"] },
    solution: `const tosses = Number(input("Tosses? "));
let heads = 0;
for (let n = 0; n < tosses; n++) heads += below(2);
print("Heads:", heads);
print(2 * heads > tosses ? "Heads lead." : "Tails lead.");`,
  },
);

trials("collector", [
  ["right", "a count of draws that show nothing", "below(40)", "Math.floor(unseen() * 40)"],
  [IMPOSSIBLE, "a count that is one short", "below(40)", "39 - below(40)", "boxes = 0", "boxes = -1"],
]);

trials("stakes", [
  ["right", "the other side of the coin", '"ht"', '"th"'],
  [
    IMPOSSIBLE,
    "it asks on where the solution ends without a word",
    '"ht"',
    '"th"',
    "chips > 0",
    "chips >= 0",
  ],
]);

const PACK = { isPack: true };

trials(
  "blackjack",
  [
    ["right", "the same draws"],
    ["unchecked", "dealt from the other end", ...BACKWARDS],
    ["unchecked", "the hole card is dealt later", "dealer = [deal(), deal()]", "dealer = [deal()]"],
    ["wrong output", "the same draws, and the dealer hits on 17", "< 17", "<= 17"],
  ],
  PACK,
);

trials(
  "hangman",
  [
    ["unchecked", "the list in another order", "below(50000)", "49999 - below(50000)"],
    ["wrong output", "the same word, and a life too many", "lives = 6", "lives = 7"],
  ],
  PACK,
);

trials(
  "simulation",
  [
    ["right", "dice the other way up", ...FLIPPED],
    [
      ODDS,
      "a percentage from whole-number division",
      ...FLIPPED,
      "100 * high / rolls",
      "Math.round(100 * high / rolls)",
    ],
  ],
  {
    each: { input: ["700"] },
    solution: `const roll = () => below(6) + 1;
const rolls = Number(input("Rolls? "));
let high = 0;
for (let n = 0; n < rolls; n++) if (roll() > 3) high++;
print("High:", (100 * high / rolls).toFixed(1) + "%");`,
  },
);
