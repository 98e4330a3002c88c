import { capitalised } from "../../language/spelling.ts";
import type { Manner } from "../catalogue.ts";

export const CLASSIC_MANNER: Manner = {
  summary: [
    "Nights and days take turns. By night the Werewolves pick a victim. By day the village talks, and may lynch one player by nomination, second, defense and vote.",
    "The village wins when every Werewolf is dead. The wolves win once they are as many as the villagers. The dead win with their team.",
  ],
  phaseName: (phase, round) => `${capitalised(phase)} ${round}`,
  help: (_phase, someone) => ({
    table: [
      [`*nominate ${someone}*`, "opens a nomination"],
      [`*second ${someone}*`, "turns another's nomination into a trial"],
      ["*defense*", "marks the accused's one defense"],
      [`*vote ${someone}*`, "votes to lynch, and nominates or seconds if need be"],
      [`*spare ${someone}*`, "votes against the lynch"],
      ["*unvote*", "withdraws your vote"],
    ],
    private: [
      [
        `If ${someone} is nominated, second, then vote to lynch`,
        "is a standing order, posted for you while you are away",
      ],
      ["orders", "lists them, and “cancel orders” drops them"],
    ],
  }),
};
