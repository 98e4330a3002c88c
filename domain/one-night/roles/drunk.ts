import type { Role } from "../role.ts";

export const drunk: Role = {
  id: "drunk",
  name: "Drunk",
  article: "the",
  team: "village",
  most: 1,
  compulsory: true,
  copiedAtOnce: true,
  gist: "swaps with a spare, unseen",
  brief: [
    "You will not remember who you are. You must swap your card with a spare, unseen, and you end on that card's team.",
    "If you choose none, one is drawn by lot.",
  ],
  asks: [{ verb: "take", of: "spares", count: 1, label: "Take a spare" }],
  act(night, seat, choice) {
    const [spare = night.spareByLot()] = choice ? night.placesOf(choice) : [];
    night.swap(seat, spare);
    const deed = `took ${night.nameOf(spare)}${choice ? "" : ", drawn by lot"}`;
    night.note(`You ${deed}.`);
    night.tell(deed);
  },
};
