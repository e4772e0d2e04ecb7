import type { Fact } from "./facts.js";

/**
 * How many decimals one program prints in each place. One that prints both 2.9867 and 3.0 means 3.0000 by
 * the second, so that is no rounding of the first, and a game that has it does not explain one that has the other.
 */
export class Decimals {
  private readonly most = new Map<string, number>();

  learn(facts: readonly Fact[]): void {
    for (const fact of facts)
      this.most.set(fact.place, Math.max(this.most.get(fact.place) ?? 0, decimalsIn(fact)));
  }

  /** The fact with the zeros that were left off its end. */
  inFull(fact: Fact): Fact {
    const [own, [token]] = [decimalsIn(fact), fact.tokens];
    const missing = (this.most.get(fact.place) ?? 0) - own;
    return token && own > 0 && missing > 0
      ? { ...fact, tokens: [{ ...token, text: token.text + "0".repeat(missing) }] }
      : fact;
  }
}

function decimalsIn({ tokens: [token, more] }: Fact): number {
  return token?.kind === "number" && !more ? (/\.(\d+)$/.exec(token.text)?.[1]?.length ?? 0) : 0;
}
