import type { Explanation, Fault, Review } from "./rules.js";

/** Where rules write down what they find while walking through one game. */
export interface Notebook {
  /** Only the first fault of each kind is kept. */
  charge(
    criterion: string,
    kind: string,
    at: Pick<Fault, "turn" | "comparedWith">,
    explain: () => Explanation,
    excusedBy?: readonly string[],
  ): void;
  saw(situation: string): void;
  /** Judging stops here because the output cannot be read. */
  unreadable(): void;
}

export function notebook(): Notebook & { review(): Review } {
  const faults: Fault[] = [];
  const saw = new Set<string>();
  let unreadable = false;
  return {
    charge(criterion, kind, { turn, comparedWith }, explain, excusedBy) {
      if (faults.some((fault) => fault.criterion === criterion && fault.kind === kind)) return;
      faults.push({ criterion, kind, turn, explain, excusedBy, comparedWith });
    },
    saw(situation) {
      saw.add(situation);
    },
    unreadable() {
      unreadable = true;
    },
    review: () => ({ faults, saw: [...saw], unreadable }),
  };
}
