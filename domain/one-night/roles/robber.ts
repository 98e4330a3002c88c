import type { Role } from "../role.ts";

export const robber: Role = {
  id: "robber",
  name: "Robber",
  article: "the",
  team: "village",
  most: 1,
  copiedAtOnce: true,
  gist: "swaps cards with a player, and sees the new one",
  brief: [
    "No latch keeps you out. You may swap cards with another player, and see the card that you took.",
    "You start on the village's team, and end on the team of the card that you hold.",
  ],
  asks: [{ verb: "rob", synonyms: ["steal"], of: "players", count: 1, label: "Rob a player" }],
  act(night, seat, choice) {
    const [victim] = choice ? night.placesOf(choice) : [];
    if (victim === undefined) return night.tell("robbed nobody");
    night.swap(seat, victim);
    night.learn(`the card that you took from ${night.nameOf(victim)} is ${night.cardAt(seat)}`);
    night.tell(`robbed ${night.nameOf(victim)}, and took ${night.cardAt(seat)}`);
  },
};
