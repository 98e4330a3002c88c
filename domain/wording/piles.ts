import type { Pile } from "../game/pile.ts";
import type { Voice } from "../game/voice.ts";

export interface WordedPile {
  /** The same for as long as the votes are aimed at the same seat, whoever holds it. */
  readonly key: string;
  readonly label: string;
  readonly spares: boolean;
  readonly voters: string;
  readonly votes: number;
}

export const wordPile = ({ target, spares, voters, votes }: Pile, { name, names }: Voice): WordedPile => ({
  key: `${target} ${spares}`,
  label: target === null ? "No lynch" : `${spares ? "To spare" : "Against"} ${name(target)}`,
  spares: spares === true || target === null,
  voters: names(voters),
  votes,
});
