export type Cause = "attacked" | "silent" | "unfilled";

/** What happened in a Classic game, by seat. Deeds are kept in the turns, and make the record and the story. */
export type Deed =
  | {
      readonly type: "night";
      readonly round: number;
      /** In the order in which they were received. */
      readonly choices: readonly { readonly seat: number; readonly targets: readonly number[] }[];
      /** Who did not write "wolf" at the table the day before. */
      readonly wordless: readonly number[];
      readonly unfilled: readonly number[];
      readonly deaths: readonly { readonly seat: number; readonly cause: Cause }[];
    }
  | {
      readonly type: "trial";
      readonly round: number;
      readonly accused: number;
      readonly nominator: number;
      readonly seconder: number | null;
      readonly defense: "awaited" | "made" | "waived";
      readonly lynch: readonly number[];
      readonly spare: readonly number[];
      readonly outcome: "lynched" | "spared" | "unfinished";
    }
  | { readonly type: "removal"; readonly round: number; readonly phase: "night" | "day"; readonly seat: number };
