import type { Role } from "../role.ts";

import { LOOKING } from "./seer.ts";

export const sorcerer: Role = {
  id: "sorcerer",
  name: "Sorcerer",
  article: "the",
  team: "wolves",
  counts: "neither",
  gist: "looks for the Seer, and wins with the wolves",
  brief: [
    "You work for the wolves, who do not know you, and you win with them. Each night you may learn whether one player is the Seer.",
    "You are no Werewolf: the Seer finds nothing in you, and the pack can attack you.",
  ],
  power: {
    ...LOOKING,
    act(night, _seat, targets) {
      for (const target of targets)
        night.learn(`${night.names[target]} is ${night.roles[target]?.id === "seer" ? "" : "not "}the Seer`);
    },
  },
};
