import type { Role } from "./role.ts";

export const villager: Role = {
  id: "villager",
  name: "Villager",
  nicknames: ["townie", "townsperson", "townspeople", "vanilla", "vanilla townie", "vt"],
  article: "a",
  team: "village",
  counts: "villager",
  value: 1,
  gist: "has only wits and a vote",
  brief: ({ role, sideWins }) => [
    `You sleep soundly, and have only your wits and your vote. The ${sideWins("village")} when every ${role("werewolf")} is dead.`,
  ],
};
