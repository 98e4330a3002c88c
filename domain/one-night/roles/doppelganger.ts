import type { Role } from "./role.ts";

export const doppelganger: Role = {
  id: "doppelganger",
  name: "Doppelganger",
  article: "the",
  team: "village",
  most: 1,
  copies: true,
  gist: "becomes the role of the player whom she copies",
  brief: [
    "You have no face of your own. Copy another player: you see their card and become that role, team and all.",
    "You are told at once, and are then asked for that role's choice. A copy cannot be changed.",
  ],
  asks: [
    {
      verb: "copy",
      plainly: {
        verbs: "mimic|imitate|clone|doppel|impersonate",
        loosely: "be|become|double|look at|make me",
        forms: ["(be|become|make me) (whatever|what) <targets> (is|has)"],
      },
      final: true,
      of: "players",
      count: 1,
      label: "Copy a player",
    },
  ],
};
