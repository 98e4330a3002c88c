import type { Role } from "../role.ts";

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
    { verb: "see", synonyms: ["inspect", "investigate"], of: "players", count: 1, label: "See a player" },
    { verb: "see", synonyms: ["inspect", "investigate"], of: "spares", count: 2, label: "Or see two spares" },
  ],
  act(night, _seat, choice) {
    if (!choice) return night.tell("looked at nothing");
    const places = night.placesOf(choice);
    for (const place of places) night.learn(`${night.nameOf(place)} is ${night.cardAt(place)}`);
    night.tell(`saw that ${places.map((place) => `${night.nameOf(place)} was ${night.cardAt(place)}`).join(" and ")}`);
  },
};
