import type { Role } from "./role.ts";

export const dreamWolf: Role = {
  id: "dream-wolf",
  name: "Dream Wolf",
  article: "the",
  nicknames: ["dream werewolf"],
  team: "wolves",
  wolf: true,
  most: 1,
  gist: "is a Werewolf who sleeps on: the pack knows him, and he does not know them",
  brief: [
    "You are a Werewolf who hunts only in dreams. You learn nothing tonight, but the other Werewolves and the Minion learn of you.",
    "The wolves win if no Werewolf dies, and no Tanner.",
  ],
};
