import type { Timer } from "../clock/timer.ts";
import type { Act, Condition } from "../language/command.ts";

export interface Nomination {
  readonly nominee: number;
  readonly by: number;
}

export interface Trial {
  readonly accused: number;
  readonly nominator: number;
  readonly seconder: number | null;
  defense: "awaited" | "made" | "waived";
  /** In `reconsider` the defense is in, and no lynch falls yet. */
  stage: "defense" | "reconsider" | "vote";
  /** The stage that the table was last told of. */
  announced: Trial["stage"] | null;
  /** Null while a required defense is awaited. */
  timer: Timer | null;
}

export interface Ballot {
  readonly target: number;
  readonly lynch: boolean;
}

export interface Order {
  readonly seat: number;
  readonly when: Condition | null;
  readonly acts: readonly Act[];
  /** Who was dead when it was given: "anyone has died" means someone else. */
  readonly deadBefore: readonly number[];
}

/** No targets is a pass. `serial` orders the choices of one mail. */
export interface NightChoice {
  readonly targets: readonly number[];
  readonly at: number;
  readonly serial: number;
}

export interface ClassicPlay {
  readonly variant: "classic";
  readonly roles: readonly string[];
  ready: boolean[];
  /** For tonight, or by day for the coming night. */
  choices: (NightChoice | null)[];
  choicesMade: number;
  /** What a role carries from night to night: the last shield, the Hoodlum's marks. */
  memory: (readonly number[])[];
  saidWolf: boolean[];
  nominations: Nomination[];
  trial: Trial | null;
  ballots: (Ballot | null)[];
  /** When each seat's standing vote was received. */
  votedAt: number[];
  /** For today, or by night for the coming day. Oldest first. */
  orders: Order[];
  overtime: boolean;
}

export const newPlay = (roles: readonly string[]): ClassicPlay => ({
  variant: "classic",
  roles,
  ready: roles.map(() => false),
  choices: roles.map(() => null),
  choicesMade: 0,
  memory: roles.map(() => []),
  saidWolf: roles.map(() => false),
  nominations: [],
  trial: null,
  ballots: roles.map(() => null),
  votedAt: roles.map(() => 0),
  orders: [],
  overtime: false,
});
