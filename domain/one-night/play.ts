import type { Choice } from "../game/command.ts";
import type { Game } from "../game/state.ts";

export interface OneNightPlay {
  readonly variant: "one-night";
  /** As dealt: the seats' cards, and then the spares. Where they are after the night follows from the choices. */
  readonly cards: readonly string[];
  /** The seat that the Doppelganger copied. */
  copied: number | null;
  dawned: boolean;
  ready: boolean[];
  choices: (Choice | "pass" | null)[];
  votes: (number | null)[];
  /** When each seat's standing choice or vote was received. */
  decidedAt: number[];
}

export function newPlay(cards: readonly string[]): OneNightPlay {
  const seats = cards.slice(0, -3);
  return {
    variant: "one-night",
    cards,
    copied: null,
    dawned: false,
    ready: seats.map(() => false),
    choices: seats.map(() => null),
    votes: seats.map(() => null),
    decidedAt: seats.map(() => 0),
  };
}

export type OneNight = Game<OneNightPlay>;
