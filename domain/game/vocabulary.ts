import type { Card } from "./card.ts";
import type { Ask, Command, Move } from "./command.ts";
import type { Opening } from "./opening.ts";
import type { Reason } from "./reason.ts";

export interface Named {
  readonly name: string;
  readonly key: string;
  /** The key of a second name, where the writer may know it: the real one behind an alias. */
  readonly alsoKey?: string;
}

/**
 * Why some words are no command. `slip`: they were surely meant as one. `unknown`: they may have been.
 * `talk`: they only begin like one, as "see you soon" does.
 */
export interface Problem {
  readonly problem: Reason;
  readonly doubt: "slip" | "unknown" | "talk";
}

/** `secret` marks a failed command that must stay off the table like a good one. A failed `setting` is read as nothing else. */
export type Parsed = Command | (Problem & { readonly secret?: true; readonly setting?: true });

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
  /** The roles that can be asked about. */
  readonly cards?: readonly Card[];
  /** Those whose posts can be asked for. */
  readonly authors?: readonly Named[];
  /** By seat. */
  readonly names: readonly Named[];
  /** Spectators and substitutes, whom only the GM has cause to name. */
  readonly guests?: readonly (Named & { readonly person: number })[];
  /** For the GM too: who holds each seat, and who was once invited and is out. */
  readonly holders?: readonly number[];
  readonly departed?: readonly (Named & { readonly person: number })[];
  /** Reads a set-up line, if the writer can give one. `otherwise` is what the line reads as without that. */
  readonly parseSetting?: (line: string, otherwise: Parsed | null, vocabulary: Vocabulary) => Parsed | null;
  readonly writer: { readonly seat: number | null; readonly isGm: boolean; readonly zone: string };
  /** The moves that are open to the writer now, for reading plain words. */
  readonly openings: readonly Opening[];
  /** For a GM who moves for a player: those of that seat. */
  openingsOf?(seat: number): readonly Opening[];
  /** The question that a plain "yes" or "no" would answer. */
  readonly asked: "join" | "quit" | null;
  readonly now: number;
}
