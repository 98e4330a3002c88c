import type { Role } from "./role.ts";

export const lycan: Role = {
  id: "lycan",
  name: "Lycan",
  nicknames: ["miller"],
  article: "the",
  team: "village",
  counts: "villager",
  value: -1,
  seemsWolf: true,
  gist: "a villager whom the Seer takes for a Werewolf",
  brief: [
    "There is old wolf blood in your family. You are no Werewolf, but a Seer who looks at you is told that you are one. You are on the village's team.",
  ],
};
