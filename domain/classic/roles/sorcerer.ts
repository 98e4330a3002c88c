import { ownFacts } from "../../game/card.ts";
import type { Role } from "./role.ts";
import { LOOKING, seer } from "./seer.ts";

const own = ownFacts("sorcerer", {
  saw: ({ seat, found }: { seat: number; found: boolean }, { name }) =>
    `${name(seat)} is ${found ? "" : "not "}the Seer`,
});

export const sorcerer: Role = {
  id: "sorcerer",
  name: "Sorcerer",
  article: "the",
  team: "wolves",
  counts: "neither",
  value: -3,
  gist: "looks for the Seer, and wins with the wolves",
  brief: [
    "You work for the wolves, who do not know you, and you win with them. Each night you may learn whether one player is the Seer.",
    "You are no Werewolf: the Seer finds nothing in you, and the pack can attack you.",
  ],
  own,
  powers: [
    {
      ...LOOKING,
      act(night, _seat, targets) {
        for (const seat of targets) night.learn(own.fact("saw", { seat, found: night.roles[seat] === seer }));
      },
    },
  ],
};
