import type { Ask } from "../language/command.ts";
import type { Card } from "../rules.ts";

/** The village as a role sees it. */
export interface Village {
  readonly roles: readonly Role[];
  readonly alive: readonly boolean[];
  readonly memory: readonly (readonly number[])[];
  readonly names: readonly string[];
}

/** What a role can do in the night. */
export interface Night extends Village {
  attack(target: number): void;
  shield(target: number): void;
  /** A "You learn:" line of the actor's finding. */
  learn(fact: string): void;
  /** Another line of it. */
  note(line: string): void;
  /** Replaces the actor's `memory`. */
  remember(seats: readonly number[]): void;
}

export interface Power {
  readonly ask: Ask;
  readonly firstNight: number;
  readonly lastNight?: number;
  /** It cannot pass, and if silent chooses by lot. */
  readonly compulsory?: true;
  /** For the story: "Ann looked at Bob". */
  readonly past: string;
  /** Why not this target, who is alive and someone else. */
  forbids?(village: Village, seat: number, target: number): string | null;
  /** Also called with no targets, for a pass. */
  act(night: Night, seat: number, targets: readonly number[]): void;
}

export type Team = "village" | "wolves";

export interface Role extends Card {
  readonly team: Team;
  /** In the count that ends the game. A `wolf` is in the den, and is a Werewolf to the Seer. */
  readonly counts: "wolf" | "villager" | "neither";
  /** How many a deck may hold, if not any number. */
  readonly most?: number;
  readonly power?: Power;
  /** It dies in the night after a day on which it did not write "wolf". */
  readonly mustSayWolf?: true;
  /** In place of winning with its team. */
  wins?(village: Village, seat: number, winner: Team): { won: boolean; why: string };
}
