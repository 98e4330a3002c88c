import { ownFacts } from "../../game/card.ts";
import type { Role } from "./role.ts";
import { SIGHT, seer } from "./seer.ts";

const own = ownFacts("apprentice-seer", {
  waits: (_: null) => "A Seer lives, so the sight is not yours yet.",
  perhaps: (_: null) => "It counts only if no Seer lives by then.",
  inherited: (_: null) => "No Seer lives, so the sight is yours.",
});

export const apprenticeSeer: Role = {
  id: "apprentice-seer",
  name: "Apprentice Seer",
  nicknames: ["apprentice"],
  article: "the",
  team: "village",
  counts: "villager",
  value: 4,
  gist: "sees as the Seer does, once no Seer lives",
  brief: [
    "You are still learning to read the dark. Once no Seer lives, you may learn each night whether one player is a Werewolf. You are told when that night has come. You are on the village's team.",
  ],
  own,
  powers: [
    {
      ...SIGHT,
      lacking: ({ roles, alive }) =>
        roles.some((role, seat) => role === seer && alive[seat]) ? own.fact("waits", null) : null,
      contingent: { byDay: own.fact("perhaps", null), held: own.fact("inherited", null) },
    },
  ],
};
