import { ownFacts } from "../../game/card.ts";
import type { Role } from "./role.ts";

const own = ownFacts("drunk", {
  took: ({ spare, byLot }: { spare: number; byLot: boolean }, { place }) =>
    `took ${place(spare)}${byLot ? ", drawn by lot" : ""}`,
});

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
  asks: [
    {
      verb: "take",
      plainly: {
        loosely: "grab|draw|have",
        verbs: "(swap|switch|trade|exchange) [my card|mine|cards] [with]",
        forms: ["(swap|switch|trade|exchange) <targets> (with|for) (me|mine|my card)"],
      },
      of: "spares",
      count: 1,
      label: "Take a spare",
    },
  ],
  own,
  act(night, seat) {
    const [spare] = night.chosen;
    if (spare === undefined) return;
    const hand = night.reach(seat, spare);
    if (!hand) return;
    hand.swap(seat, spare);
    const deed = own.fact("took", { spare, byLot: night.intent?.byLot === true });
    night.note({ type: "you-did", deed });
    night.chronicle(deed);
  },
};
