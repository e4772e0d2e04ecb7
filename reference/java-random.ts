const MULTIPLIER = 0x5deece66dn;

/** `new java.util.Random(seed)::nextInt`, by the algorithm that its Javadoc fixes for every JDK. */
export function javaRandom(seed: number): (bound: number) => number {
  let state = BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER);
  const next31 = (): number => {
    state = BigInt.asUintN(48, state * MULTIPLIER + 11n);
    return Number(state >> 17n);
  };
  return (bound) => {
    if ((bound & (bound - 1)) === 0) return Math.floor(next31() / (2 ** 31 / bound));
    for (;;) {
      const bits = next31();
      const value = bits % bound;
      // The last, incomplete run of values would favour small results.
      if (bits - value + bound - 1 < 2 ** 31) return value;
    }
  };
}
