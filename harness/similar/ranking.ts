/** Two documents, by their place in the list. */
export interface Ranked {
  readonly a: number;
  readonly b: number;
  readonly score: number;
}

/** What a score's divisor starts from, so that two programs with next to nothing of their own do not rank high. */
const LEAST_WEIGHT = 0.5;
const LEAST_SCORE = 0.1;
const MOST_PAIRS = 50;
/** An entry of the index is `fingerprint * PLACES + document`, which a number holds exactly. */
const PLACES = 2 ** 20;

/**
 * The pairs of documents, each a list of fingerprints, that share the most for their size.
 * A fingerprint counts for less the more documents have it, and for nothing past `mostHolders`.
 */
export function closestPairs(
  documents: readonly Uint32Array[],
  mostHolders: number,
  mayPair: (a: number, b: number) => boolean,
): Ranked[] {
  const entries = indexOf(documents);
  const documentAt = Uint32Array.from(entries, (entry) => entry % PLACES);
  const totals = documents.map(() => 0);
  /** For each document, where the later holders of each of its fingerprints are in the index. */
  const others = documents.map((): { from: number; to: number; weight: number }[] => []);
  for (let start = 0, end = 0; start < entries.length; start = end) {
    const limit = (Math.floor((entries[start] as number) / PLACES) + 1) * PLACES;
    while ((entries[end] ?? limit) < limit) end++;
    if (end - start > mostHolders) continue;
    const weight = 1 / Math.sqrt(Math.max(1, end - start - 1));
    for (let n = start; n < end; n++) {
      const document = documentAt[n] as number;
      (totals[document] as number) += weight;
      if (n + 1 < end) others[document]?.push({ from: n + 1, to: end, weight });
    }
  }
  let best: Ranked[] = [];
  for (const [a, total] of totals.entries()) {
    const shared = new Float64Array(documents.length);
    for (const { from, to, weight } of others[a] ?? [])
      for (let n = from; n < to; n++) (shared[documentAt[n] as number] as number) += weight;
    const least = best[MOST_PAIRS - 1]?.score ?? LEAST_SCORE;
    for (let b = a + 1; b < shared.length; b++) {
      const score = (shared[b] as number) / (LEAST_WEIGHT + Math.sqrt(total * (totals[b] as number)));
      if (score > least && mayPair(a, b)) best.push({ a, b, score });
    }
    best = best.sort((x, y) => y.score - x.score).slice(0, MOST_PAIRS);
  }
  return best;
}

/** Each entry once, in order. */
function indexOf(documents: readonly Uint32Array[]): Float64Array {
  const all = new Float64Array(documents.reduce((sum, { length }) => sum + length, 0));
  let size = 0;
  for (const [document, hashes] of documents.entries())
    for (const hash of hashes) all[size++] = hash * PLACES + document;
  return all.sort().filter((entry, n) => entry !== all[n - 1]);
}
