import type { Role } from "../role.ts";

export const werewolf: Role = {
  id: "werewolf",
  name: "Werewolf",
  article: "a",
  team: "wolves",
  counts: "wolf",
  gist: "picks a victim with the pack, from night 2",
  brief: [
    "By day you are a neighbour. From night 2 your pack picks one victim, and each night it can talk in the den.",
    "The wolves win once they are as many as the villagers.",
  ],
  power: {
    ask: { verb: "kill", synonyms: ["attack"], of: "players", count: 1, label: "Choose the victim" },
    firstNight: 2,
    past: "chose",
    forbids: ({ roles, names }, _seat, target) =>
      roles[target]?.counts === "wolf" ? `${names[target]} is one of the pack.` : null,
    act: (night, _seat, targets) => targets.forEach(night.attack),
  },
};
