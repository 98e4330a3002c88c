import type { Role } from "../role.ts";

export const tanner: Role = {
  id: "tanner",
  name: "Tanner",
  article: "the",
  team: "tanner",
  most: 1,
  gist: "wins only by dying",
  brief: ["You are weary of it all. You are on nobody's team, and you win only if you die."],
};
