import type { Role } from "../role.ts";

export const minion: Role = {
  id: "minion",
  name: "Minion",
  article: "the",
  team: "wolves",
  most: 1,
  gist: "knows the Werewolves, and wins with them",
  brief: [
    "You serve the wolves. At dawn you learn who they are, and they do not learn of you. You win with them, even by dying in their place.",
    "If no player ends as a Werewolf, you win if someone other than a Minion dies, and no Tanner.",
  ],
  act(night) {
    for (const wolf of night.wolves) night.learn(`${night.nameOf(wolf)} is a Werewolf`);
    if (night.wolves.length === 0) night.learn("no player is a Werewolf");
    night.tell(night.wolves.length > 0 ? "learned the Werewolves" : "found no Werewolf");
  },
};
