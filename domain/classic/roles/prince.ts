import { ownFacts } from "../../game/card.ts";
import { type Role, wasLynched } from "./role.ts";

const own = ownFacts("prince", {
  confirmed: (seat: number, { name }) => `${name(seat)} is the Prince, and will not survive a second lynch.`,
  safe: (_: null) => "Your first lynch will not kill you.",
});

export const prince: Role = {
  id: "prince",
  name: "Prince",
  article: "the",
  team: "village",
  counts: "villager",
  value: 3,
  gist: "survives his first lynch, which shows who he is",
  brief: [
    "You travel in plain clothes. The first time that you are lynched, you live: everyone is told that you are the Prince, and night falls. Nothing else spares you. You are on the village's team.",
  ],
  own,
  confirmation: (seat) => own.fact("confirmed", seat),
  survivesLynch: (village, seat) => !wasLynched(village, seat),
  status: (village, seat) => (wasLynched(village, seat) ? [] : [own.fact("safe", null)]),
};
