import { ownFacts } from "../../game/card.ts";
import { SEEING } from "../../game/opening.ts";
import type { Night, Role } from "./role.ts";

const own = ownFacts("seer", {
  saw: (cards: readonly { place: number; role: string }[], voice) =>
    cards.length === 0
      ? "looked at nothing"
      : `saw that ${cards.map(({ place, role }) => `${voice.place(place)} was ${voice.title(role)}`).join(" and ")}`,
});

/** Looks at the chosen cards. */
function look(night: Night): void {
  const hand = night.reach(...night.chosen);
  if (!hand) return;
  const cards = night.chosen.map((place) => ({ place, role: hand.see(place) }));
  for (const card of cards) night.learn({ type: "card-seen", ...card });
  night.chronicle(own.fact("saw", cards));
}

export const seer: Role = {
  id: "seer",
  name: "Seer",
  article: "the",
  team: "village",
  most: 1,
  copiedAtOnce: true,
  gist: "sees one player's card, or two spares",
  brief: [
    "The dark hides little from you. You may see another player's card, or two of the spares. You are on the village's team.",
  ],
  asks: [
    {
      verb: "see",
      plainly: SEEING,
      synonyms: ["inspect", "investigate"],
      of: "players",
      count: 1,
      label: "See a player",
    },
    {
      verb: "see",
      plainly: SEEING,
      synonyms: ["inspect", "investigate"],
      of: "spares",
      count: 2,
      label: "Or see two spares",
    },
  ],
  own,
  act: look,
};
