import type { Role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

export const cursed: Role = {
  id: "cursed",
  name: "Cursed",
  article: "the",
  team: "village",
  most: 1,
  gist: "becomes a Werewolf if a Werewolf votes for him",
  brief: [
    "An old bite has never healed. You are on the village's team, but whoever holds this card at the end counts as a Werewolf if a Werewolf votes for them.",
  ],
  turnedBy: ({ wolf }) => (wolf ? werewolf : null),
};
