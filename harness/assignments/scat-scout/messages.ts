import type { Wording } from "../../../reference/scat-scout/variation.js";

export type Announcement = "won" | "lost" | "both";

const WINNING = /\b(wins?|won(?!'t)|winner|congrat\w*|well done|victor\w*)\b/i;
const LOSING = /\b(los[et]s?|loser|loose|stepped (in|on)|e+w{2,}|boom|yuck|better luck)\b/i;
const BLUNT = /\byou('ve| have)? (win|won|lose|lost)\b/i;
const NEGATION = /\b(not|never|without|no|almost|nearly)\b|n't\b/i;

/** What these lines say about the result, by the handout's messages or else by words that leave no doubt. */
export function announced(wording: Wording, lines: readonly string[]): Announcement | undefined {
  const says = (message: string, words: RegExp): boolean =>
    lines.some((line) => line.includes(message) || (words.test(line) && !NEGATION.test(line)));
  const [won, lost] = [says(wording.won, WINNING), says(wording.lost, LOSING)];
  if (!(won && lost)) return won ? "won" : lost ? "lost" : undefined;
  // One sentence can hold words of both kinds, as "You lose, the dog wins" does.
  const [praise, regret] = [wording.won, wording.lost].map((message) =>
    lines.some((line) => line.includes(message)),
  );
  if (praise || regret) return praise && regret ? "both" : praise ? "won" : "lost";
  const isOnly = (words: RegExp, other: RegExp): boolean =>
    lines.some((line) => words.test(line) && !other.test(line));
  return isOnly(WINNING, LOSING) && isOnly(LOSING, WINNING) ? "both" : undefined;
}

export interface Samples {
  /** The lines beside the board in turns after which play went on, in true wins, and in early losses. */
  readonly playing: readonly (readonly string[])[];
  readonly wins: readonly (readonly string[])[];
  readonly losses: readonly (readonly string[])[];
}

/**
 * Reads one program's endings. Lines that it also prints in play say nothing, however much they
 * praise; where its words are its own, the difference between its usual win and loss decides.
 */
export function announcer(
  wording: Wording,
  samples: Samples,
): (lines: readonly string[]) => Announcement | undefined {
  const chatter = new Set(usualLines(samples.playing, 0.2));
  const [inWins, inLosses] = [usualLines(samples.wins, 0.5), usualLines(samples.losses, 0.5)];
  const onlyInWins = inWins.filter((line) => !inLosses.includes(line) && !chatter.has(line));
  const onlyInLosses = inLosses.filter((line) => !inWins.includes(line) && !chatter.has(line));
  const isSwapped = announced(wording, onlyInWins) === "lost" && announced(wording, onlyInLosses) === "won";
  const own =
    isSwapped || samples.wins.length === 0 || samples.losses.length === 0
      ? []
      : [...onlyInWins, ...onlyInLosses];
  const isBlunt = (line: string): boolean =>
    line === wording.won || line === wording.lost || (BLUNT.test(line) && !NEGATION.test(line));
  return (all) => {
    const lines = all.filter((line) => !chatter.has(pattern(line)));
    const byWords = announced(
      wording,
      lines.filter((line) => isBlunt(line) || !own.includes(pattern(line))),
    );
    const has = (typical: readonly string[]): boolean =>
      lines.some((line) => own.includes(pattern(line)) && typical.includes(pattern(line)));
    const [won, lost] = [has(onlyInWins), has(onlyInLosses)];
    if (won && lost) return announced(wording, lines);
    return byWords ?? (won ? "won" : lost ? "lost" : undefined);
  };
}

function usualLines(turns: readonly (readonly string[])[], share: number): string[] {
  const counts = new Map<string, number>();
  for (const lines of turns)
    for (const line of new Set(lines.map(pattern))) counts.set(line, (counts.get(line) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > share * turns.length).map(([line]) => line);
}

function pattern(line: string): string {
  return line.replace(/\d+/g, "0");
}
