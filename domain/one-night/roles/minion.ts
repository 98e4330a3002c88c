import { ownFacts } from "../../game/card.ts";
import { type Role, wolvesAmong } from "./role.ts";

const own = ownFacts("minion", {
  none: (_: null) => "no player is a Werewolf",
  looked: (found: boolean) => (found ? "learned the Werewolves" : "found no Werewolf"),
});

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
  own,
  act(night) {
    const wolves = wolvesAmong(night.acting);
    for (const seat of wolves) night.learn({ type: "is-wolf", seat });
    if (wolves.length === 0) night.learn(own.fact("none", null));
    night.chronicle(own.fact("looked", wolves.length > 0));
  },
};
