import type { Ask, Choice } from "../language/command.ts";
import type { Card } from "../rules.ts";

/** What a role can do to the table at its step. A place is a seat, or a spare after the seats. */
export interface Night {
  /** Those dealt a Werewolf, and a Doppelganger who copied one. */
  readonly wolves: readonly number[];
  /** The places that a choice names. */
  placesOf(choice: Choice): number[];
  spareByLot(): number;
  /** "Bob", or "spare A". */
  nameOf(place: number): string;
  /** What is printed on the card that lies there now: "a Werewolf". */
  cardAt(place: number): string;
  swap(one: number, other: number): void;
  /** A "You learn:" line of the actor's finding. */
  learn(fact: string): void;
  /** Another line of it. */
  note(line: string): void;
  /** For the story. It follows the actor's name. */
  tell(deed: string): void;
}

export interface Role extends Card {
  readonly team: "village" | "wolves" | "tanner";
  /** How many a deck may hold. */
  readonly most: number;
  /** The role that its holder is told instead. */
  readonly posesAs?: string;
  readonly asks?: readonly Ask[];
  /** It cannot pass. */
  readonly compulsory?: true;
  /** A Doppelganger who copies it acts at her own step, not at its. */
  readonly copiedAtOnce?: true;
  act?(night: Night, seat: number, choice: Choice | null): void;
}
