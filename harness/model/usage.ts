/** What the instructor is told of an assignment's self-checks. It has no names and no code. */
export interface Usage {
  readonly checks: number;
  /** Those in which every rule held. */
  readonly passed: number;
  /** Those that got no score. */
  readonly held: number;
  /** The commonest first. `id` is the criterion's. */
  readonly faults: readonly { readonly id: string; readonly kind: string; readonly checks: number }[];
}
