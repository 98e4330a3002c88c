/** The votes of one kind. A null target is “no lynch”. */
export interface Pile {
  readonly target: number | null;
  /** They are cast to save the target. */
  readonly spares?: true;
  readonly voters: readonly number[];
  /** By their weight. */
  readonly votes: number;
}
