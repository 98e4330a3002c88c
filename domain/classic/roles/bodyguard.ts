import { ownFacts } from "../../game/card.ts";
import type { Role } from "./role.ts";

const own = ownFacts("bodyguard", {
  again: (seat: number, { name }) => `You protected ${name(seat)} the night before.`,
});

export const bodyguard: Role = {
  id: "bodyguard",
  name: "Bodyguard",
  nicknames: ["doctor", "doc"],
  article: "the",
  team: "village",
  counts: "villager",
  value: 3,
  gist: "shields a player each night, from night 2",
  brief: ({ team }) => [
    `You keep watch while others sleep. From night 2 you may protect one player from that night's attack: not yourself, and not the same player twice running. You are on ${team("village")}.`,
  ],
  own,
  powers: [
    {
      ask: {
        verb: "protect",
        plainly: {
          loosely: "save|defend|cover|watch|look after|(stand|keep) (guard|watch)",
          forms: [
            "keep <targets> (safe|alive)|my protection (goes to|is (on|for)) <targets>|give <targets> my protection|<targets> (gets|has) my protection",
          ],
        },
        synonyms: ["guard", "shield"],
        of: "players",
        count: 1,
        label: "Protect a player",
      },
      firstNight: 2,
      past: "protected",
      forbids: ({ memory }, seat, target) =>
        memory[seat]?.protect?.includes(target) ? own.fact("again", target) : null,
      act(night, _seat, targets) {
        targets.forEach(night.shield);
        night.remember("protect", targets);
      },
    },
  ],
};
