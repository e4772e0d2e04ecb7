import { join } from "node:path";
import { writeFiles } from "../run/scratch.js";
import { playgrade } from "../testing/cli.js";
import { medianSeconds, row, seconds } from "./timing.js";

interface Template {
  readonly language: string;
  readonly file: string;
  /** It has the first of each of the two lists in it. */
  readonly text: string;
  readonly shuffles: readonly string[];
  readonly deals: readonly string[];
}

const JAVA: Template = {
  language: "java",
  file: "Blackjack.java",
  text: `import java.util.*;
public class Blackjack {
  static String[] RANKS = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split(" "), SUITS = { "Clubs", "Diamonds", "Hearts", "Spades" };
  static List<Integer> deck = new ArrayList<>();
  static Random random = new Random();
  static int deal() { return deck.remove(0); }
  static String show(List<Integer> hand) {
    return String.join(", ", hand.stream().map(card -> RANKS[card % 13] + " of " + SUITS[card / 13]).toList());
  }
  static int total(List<Integer> hand) {
    int points = 0; boolean hasAce = false;
    for (int card : hand) { points += card % 13 == 12 ? 1 : Math.min(10, card % 13 + 2); hasAce |= card % 13 == 12; }
    return hasAce && points < 12 ? points + 10 : points;
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int card = 0; card < 52; card++) deck.add(card);
    Collections.shuffle(deck);
    List<Integer> player = new ArrayList<>(List.of(deal(), deal())), dealer = new ArrayList<>(List.of(deal(), deal()));
    System.out.println("Dealer shows: " + show(dealer.subList(0, 1)) + "\\nYour hand: " + show(player) + "\\nYour total: " + total(player));
    while (total(player) < 21) {
      System.out.print("Hit or stand? ");
      if (!in.next().equals("hit")) break;
      player.add(deal());
      System.out.println("Your hand: " + show(player) + "\\nYour total: " + total(player));
    }
    if (total(player) > 21) { System.out.println("You bust."); return; }
    while (total(dealer) < 17) dealer.add(deal());
    int mine = total(player), theirs = total(dealer);
    System.out.println("Dealer's hand: " + show(dealer) + "\\nDealer's total: " + theirs);
    System.out.println(theirs > 21 || mine > theirs ? "You win." : mine == theirs ? "It is a push." : "Dealer wins.");
  }
}`,
  shuffles: [
    "Collections.shuffle(deck);",
    "for (int n = 0; n < 51; n++) Collections.swap(deck, n, n + random.nextInt(52 - n));",
    "for (int n = 1; n < 52; n++) Collections.swap(deck, n, (int) (Math.random() * (n + 1)));",
    "for (int n = 0; n < 300; n++) Collections.swap(deck, random.nextInt(52), random.nextInt(52));",
    "for (int n = 52; n > 0; n--) deck.add(deck.remove(random.nextInt(n)));",
    "double[] keys = new double[52]; for (int n = 0; n < 52; n++) keys[n] = Math.random(); deck.sort(Comparator.comparing(card -> keys[card]));",
    "deck.clear(); while (deck.size() < 52) { int card = random.nextInt(52); if (!deck.contains(card)) deck.add(card); }",
    "for (int n = 0; n < 3; n++) Collections.shuffle(deck, random);",
  ],
  deals: ["0", "deck.size() - 1", "1", "deck.size() / 2", "random.nextInt(deck.size())"].map(
    (place) => `deck.remove(${place})`,
  ),
};

const PYTHON: Template = {
  language: "python",
  file: "blackjack.py",
  text: `import random
def show(hand): return ", ".join(f"{rank} of {suit}" for rank, suit in hand)
def total(hand):
    points = sum(1 if rank == "Ace" else int(rank) if rank.isdigit() else 10 for rank, _ in hand)
    return points + 10 if points < 12 and any(rank == "Ace" for rank, _ in hand) else points
ranks = [str(n) for n in range(2, 11)] + ["Jack", "Queen", "King", "Ace"]
deck = [(rank, suit) for suit in ["Clubs", "Diamonds", "Hearts", "Spades"] for rank in ranks]
random.shuffle(deck)
def deal(): return deck.pop(0)
player, dealer = [deal(), deal()], [deal(), deal()]
print("Dealer shows:", show(dealer[:1]))
while True:
    print("Your hand:", show(player))
    print("Your total:", total(player))
    if total(player) >= 21 or input("Hit or stand? ") != "hit": break
    player.append(deal())
if total(player) > 21:
    print("You bust.")
else:
    while total(dealer) < 17: dealer.append(deal())
    mine, theirs = total(player), total(dealer)
    print("Dealer's hand:", show(dealer))
    print("Dealer's total:", theirs)
    print("You win." if theirs > 21 or mine > theirs else "It is a push." if mine == theirs else "Dealer wins.")
`,
  shuffles: [
    "random.shuffle(deck)",
    "deck = random.sample(deck, 52)",
    "deck.sort(key=lambda card: random.random())",
    "deck = [deck.pop(random.randrange(len(deck))) for _ in range(52)]",
    "deck = [deck.pop(int(random.random() * len(deck))) for _ in range(52)]",
    "for n in range(1, 52): deck.insert(random.randint(0, n), deck.pop(n))",
    "for n in range(51): deck.insert(n, deck.pop(random.randint(n, 51)))",
    "for _ in range(3): random.shuffle(deck)",
  ],
  deals: ["0", "-1", "1", "len(deck) // 2", "random.randrange(len(deck))"].map(
    (place) => `deck.pop(${place})`,
  ),
};

/** These come round in turn. Most of a class is right. */
const SLIPS = [
  ["", ""],
  ["Your total:", "That makes"],
  ["", ""],
  ["< 17", "<= 17"],
  ["", ""],
  ["Hit or stand?", "Hit, or stand?"],
  ["mine > theirs", "mine >= theirs"],
] as const;

/** Grades 40 games of blackjack, of which no two shuffle and deal alike, and checks one. */
export async function timeBlackjack(root: string): Promise<void> {
  for (const { language, file, text, shuffles, deals } of [JAVA, PYTHON]) {
    const versions = shuffles.flatMap((shuffle) =>
      deals.map((deal) => text.replace(shuffles[0] ?? "", shuffle).replace(deals[0] ?? "", deal)),
    );
    const cwd = writeFiles(join(root, `blackjack-${language}`), [
      ...versions.map((version, n): [string, string] => {
        const [right, slip] = SLIPS[n % SLIPS.length] ?? ["", ""];
        return [`class/${n}/${file}`, version.replaceAll(right, slip)];
      }),
      [file, text],
      // No games have been chosen for a new seed yet.
      [
        "a.yaml",
        `seed: ${Date.now()}\nreference: ${file}\ncases: [{ name: plays, answers: { 'Hit or stand?': { oneOf: [hit, stand] } } }]`,
      ],
    ]);
    const check = () => playgrade(["check", "a.yaml", "class/11"], { cwd });
    row(
      `\`check\`, one blackjack in ${language} that shuffles in its own way, the first time`,
      await seconds(check),
    );
    row("The same again", await medianSeconds(3, check));
    row(
      `\`grade\`, ${versions.length} such`,
      await seconds(() => playgrade(["grade", "a.yaml", "class", "--out", "out"], { cwd })),
    );
  }
}
