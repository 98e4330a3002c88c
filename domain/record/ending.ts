import { hasPlay } from "../clock/phases.ts";
import type { Game, PersonId } from "../game.ts";
import { nameOf, seatOf } from "../people.ts";
import { cardOf } from "../rules.ts";
import { VARIANTS } from "../variants.ts";
import type { Deed } from "./deed.ts";
import type { Fate, Story } from "./story.ts";

/** What everyone may know once a game is over. Roles go by their names. */
export interface Ending extends Story {
  readonly cancelled: boolean;
  readonly fates: readonly (Fate & { readonly name: string; readonly firstHolder: string | null })[];
  readonly seed: string | null;
  seatOf(reader: PersonId): number | null;
}

export function endingOf(game: Game, deeds: readonly Deed[]): Ending {
  if (game.phase.name !== "over") throw new RangeError("The game is not over");
  const rules = VARIANTS[game.variant];
  const { cancelled } = game.phase;
  const story = hasPlay(game) ? rules.story(game, deeds) : { headline: "", chapters: [] };
  const fates = (hasPlay(game) ? rules.fates(game) : []).map((fate, seat) => {
    const [name, first = name] = [nameOf(game, seat), game.deal?.names[seat]];
    const [dealt, role] = [cardOf(rules.cards, fate.dealt).name, cardOf(rules.cards, fate.role).name];
    return { ...fate, name, firstHolder: first === name ? null : first, dealt, role };
  });
  return {
    ...story,
    headline: cancelled ? "The GM has cancelled the game" : story.headline,
    cancelled,
    fates,
    seed: game.deal && game.seed,
    seatOf: (reader) => seatOf(game, reader),
  };
}
