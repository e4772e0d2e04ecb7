import { createHmac, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { UsageError } from "../../model/errors.js";
import { refusal } from "./refusal.js";

/** Different wrong codes in a minute. A lecture hall's typos stay below the first. */
const MOST_GUESSES = { fromOneAddress: 30, inAll: 300 };
const MINUTE = 60_000;
/** None can be taken for another on a slide. Twelve of them are 59 bits. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

/**
 * Lets in whoever has the class code. A browser trades the code for a pass, which tells its student from
 * the others, and which works on while somebody at the same address is guessing.
 */
export class Door {
  readonly code: string;
  private readonly isGuessable: boolean;
  private readonly key = randomBytes(32);
  private guesses: { readonly address: string; readonly guess: string; readonly at: number }[] = [];

  constructor(chosen?: string) {
    if (chosen !== undefined && !/^[!-~]{1,100}$/.test(chosen))
      throw new UsageError(
        "--code must be one word of English letters, digits or signs, such as maple-otter-42.",
      );
    this.code = chosen ?? madeUpCode();
    this.isGuessable = chosen !== undefined;
  }

  issuePass(): string {
    const holder = randomBytes(12).toString("hex");
    return `${holder}.${this.sign(holder)}`;
  }

  /** Takes an `Authorization` header, and gives the pass in it, if it has one. Throws a refusal. */
  admit(authorization: string | undefined, address: string): string | undefined {
    const [, scheme = "", word = ""] = /^(Bearer|Pass) +(.+)$/i.exec(authorization ?? "") ?? [];
    if (!scheme) throw refusal(401, "Give the class code, in the header Authorization: Bearer CODE.");
    if (scheme.toLowerCase() === "bearer") return void this.tryCode(word.toLowerCase(), address);
    const [holder = ""] = word.split(".");
    if (this.areEqual(word, `${holder}.${this.sign(holder)}`)) return word;
    throw refusal(401, "The server has been restarted. Give the class code again.");
  }

  private tryCode(guess: string, address: string): void {
    this.guesses = this.guesses.filter(({ at }) => Date.now() - at < MINUTE);
    const own = this.guesses.filter((each) => each.address === address);
    const isShut = own.length >= MOST_GUESSES.fromOneAddress || this.guesses.length >= MOST_GUESSES.inAll;
    // To let the right code in would tell a guesser that it is right. Only a made-up one is safe from that.
    if (this.areEqual(guess, this.code.toLowerCase()) && !(isShut && this.isGuessable)) return;
    if (isShut) throw refusal(429, "Too many wrong codes have been tried. Wait a minute, and try again.");
    if (!own.some((each) => each.guess === guess)) this.guesses.push({ address, guess, at: Date.now() });
    throw refusal(401, "That is not the class code. Check it, or ask your instructor.");
  }

  private sign(text: string): string {
    return createHmac("sha256", this.key).update(text).digest("hex");
  }

  private areEqual(one: string, other: string): boolean {
    return timingSafeEqual(Buffer.from(this.sign(one)), Buffer.from(this.sign(other)));
  }
}

function madeUpCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  return [group(), group(), group()].join("-");
}
