import type { Invitee } from "./command.ts";
import type { DeckSource, Settings } from "./settings.ts";
import type { VariantId } from "./variant.ts";

/** A checked set-up mail. */
export interface Setup {
  readonly variant: VariantId;
  readonly title: string;
  readonly settings: Settings;
  readonly source: DeckSource;
  readonly gm: Invitee;
  readonly players: readonly Invitee[];
  readonly spectators: readonly Invitee[];
  readonly substitutes: readonly Invitee[];
  readonly openSeats: number | null;
}

/** A GM who plays needs no invitation. */
export const invitationsIn = ({ gm, players, spectators, substitutes }: Setup): number =>
  [...players, ...spectators, ...substitutes].filter(({ address }) => address !== gm.address).length;
