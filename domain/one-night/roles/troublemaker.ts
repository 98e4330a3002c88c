import type { Role } from "../role.ts";

export const troublemaker: Role = {
  id: "troublemaker",
  name: "Troublemaker",
  article: "the",
  team: "village",
  most: 1,
  copiedAtOnce: true,
  gist: "swaps two other players' cards, unseen",
  brief: [
    "A quiet night bores you. You may swap the cards of two other players, unseen. You are on the village's team.",
  ],
  asks: [{ verb: "swap", synonyms: ["switch"], of: "players", count: 2, label: "Swap two players" }],
  act(night, _seat, choice) {
    const [one, other] = choice ? night.placesOf(choice) : [];
    if (one === undefined || other === undefined) return night.tell("made no trouble");
    night.swap(one, other);
    const deed = `swapped the cards of ${night.nameOf(one)} and ${night.nameOf(other)}`;
    night.note(`You ${deed}.`);
    night.tell(deed);
  },
};
