import type { Outcome } from "../../domain/decide.ts";
import type { DeskAnswer } from "../../domain/game/desk.ts";
import type { Creation, Input } from "../../domain/game/input.ts";

interface Common {
  readonly id: string;
  readonly number: number;
  readonly at: number;
  /** The raw mail's key in S3, if a mail caused it. */
  readonly source: string | null;
}

/** An input, the state after it, and all that it set off. */
export interface GameTurn extends Common, Omit<Outcome, "invitations"> {
  readonly type: "game";
  /** Signs the game's reply secrets. Unlike the seed it is never revealed. */
  readonly key: string;
  readonly input: Input | Creation;
}

/** An answer of the front desk. It is stored as a game of one turn, so that it too is sent once and never lost. */
export interface DeskTurn extends Common {
  readonly type: "desk";
  readonly to: string;
  readonly answer: DeskAnswer;
}

export type StoredTurn = GameTurn | DeskTurn;
