import type { Role } from "../role.ts";
import { werewolf } from "./werewolf.ts";

export const loneWolf: Role = {
  ...werewolf,
  id: "lone-wolf",
  name: "Lone Wolf",
  article: "the",
  most: 1,
  gist: "a Werewolf who wins only as the last one",
  brief: [
    "You run with the pack, which takes you for one of its own: you talk in the den, and from night 2 you help pick the victim.",
    "But you win only if the wolves win and every other Werewolf is dead.",
  ],
  wins({ roles, alive }, seat, winner) {
    if (winner !== "wolves") return { won: false, why: "The wolves lost." };
    const alone = roles.every(({ counts }, other) => other === seat || counts !== "wolf" || !alive[other]);
    return {
      won: alone,
      why: alone ? "The wolves won, and no other Werewolf lived." : "The wolves won, but another Werewolf lived.",
    };
  },
};
