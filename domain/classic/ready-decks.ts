import type { ReadyDeck } from "../game/contract.ts";

/** A game of n takes the first n, so the order keeps every size about even. A number stands for that many Villagers. */
const firstOf =
  (...cards: readonly (string | number)[]): ReadyDeck["cards"] =>
  (players) =>
    cards
      .flatMap((card) => (typeof card === "number" ? Array<string>(card).fill("villager") : card.split(" ")))
      .slice(0, players);

export const READY_DECKS: readonly ReadyDeck[] = [
  {
    name: "gentle",
    gist: "is mostly Villagers, and a Lycan to trouble the Seer",
    cards: firstOf(
      "werewolf seer lycan",
      3,
      "werewolf bodyguard",
      3,
      "werewolf hunter",
      3,
      "werewolf prince",
      3,
      "werewolf",
      6,
      "werewolf",
      1,
    ),
  },
  {
    name: "lively",
    gist: "brings lovers, a Hunter and more powers as it grows",
    cards: firstOf(
      "werewolf seer cupid hunter",
      1,
      "lycan mayor werewolf witch",
      1,
      "tanner prince werewolf bodyguard",
      3,
      "werewolf apprentice-seer",
      2,
      "werewolf",
      6,
      "werewolf",
      1,
    ),
  },
  {
    name: "wild",
    gist: "is full of players with plans of their own",
    cards: firstOf(
      "werewolf seer tanner hunter hoodlum cupid witch lone-wolf prince mayor minion apprentice-seer lycan bodyguard teenage-werewolf",
      6,
      "sorcerer",
      3,
      "werewolf",
      4,
    ),
  },
];
