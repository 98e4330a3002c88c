import type { Ask, Command, Move } from "./command.ts";
import type { Opening } from "./opening.ts";
import type { Reason } from "./reason.ts";

export interface Named {
  readonly name: string;
  readonly key: string;
}

/**
 * Why some words are no command. `slip`: they were surely meant as one. `unknown`: they may have been.
 * `talk`: they only begin like one, as "see you soon" does.
 */
export interface Problem {
  readonly problem: Reason;
  readonly doubt: "slip" | "unknown" | "talk";
}

/** `secret` marks a failed command that must stay off the table like a good one. */
export type Parsed = Command | (Problem & { readonly secret?: true });

/** The commands that one game brings. */
export interface Grammar {
  /** Its roles' night choices. */
  readonly asks: readonly Ask[];
  /** Its moves that are one fixed phrase. */
  readonly bareMoves: ReadonlyMap<string, Move>;
  /** Reads any other move of its own from tokens without manners. */
  parseMove(phrase: string, vocabulary: Vocabulary): Parsed | null;
  /** Cuts a line into a move and the words that go with it. */
  readonly spoken?: RegExp;
  /** Marks a failed command as one that is never given at the table. */
  readonly privateVerb?: RegExp;
}

/** All that reading a command depends on.  */
export interface Vocabulary extends Grammar {
  /** By seat. */
  readonly names: readonly Named[];
  /** Spectators and substitutes, whom only the GM has cause to name. */
  readonly guests?: readonly (Named & { readonly person: number })[];
  readonly writer: { readonly seat: number | null; readonly isGm: boolean; readonly zone: string };
  /** The moves that are open to the writer now, for reading plain words. */
  readonly openings: readonly Opening[];
  /** For a GM who moves for a player: those of that seat. */
  openingsOf?(seat: number): readonly Opening[];
  /** The question that a plain "yes" or "no" would answer. */
  readonly asked: "join" | "quit" | null;
  readonly now: number;
}
