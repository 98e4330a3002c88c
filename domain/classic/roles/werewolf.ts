import { ownFacts } from "../../game/card.ts";
import type { Ask } from "../../game/command.ts";
import type { Fact } from "../../game/fact.ts";
import { livingWolves, type Role, type Village } from "./role.ts";

const own = ownFacts("werewolf", {
  pack: (others: readonly number[], { names }) =>
    others.length > 0 ? `Your pack: ${names(others)}.` : "You hunt alone.",
  packmate: (seat: number, { name }) => `${name(seat)} is one of the pack.`,
});

const packmates = (village: Village, seat: number): number[] => livingWolves(village).filter((wolf) => wolf !== seat);

export const packStatus = (village: Village, seat: number): Fact[] =>
  packmates(village, seat).length > 0 ? [own.fact("pack", packmates(village, seat))] : [];

const KILL: Ask = {
  verb: "kill",
  plainly: {
    verbs: "eat|maul|bite|murder|devour|nk|nightkill|night kill",
    loosely: "hit|take out|get rid of|go after|eliminate|get",
    forms: [
      "[(my|our|tonight 's)] (victim|victims) [tonight] (is|are|will be|:) <targets>|<targets> (dies|die|must die|(is|are) (my|our) (victim|victims))|take <targets> out|(lets|we|i) [will] off <targets>",
    ],
  },
  synonyms: ["attack"],
  of: "players",
  count: 1,
  label: "Choose the victim",
  list: "den",
};

export const werewolf: Role = {
  id: "werewolf",
  name: "Werewolf",
  article: "a",
  nicknames: ["wolf", "mafia", "mafioso", "goon", "scum"],
  team: "wolves",
  counts: "wolf",
  value: -6,
  gist: "picks a victim with the pack, from night 2",
  brief: ({ sideWins, villagers }) => [
    "By day you are a neighbour. From night 2 your pack picks one victim, and each night it can talk in the den.",
    `The ${sideWins("wolves")} once they are as many as the ${villagers()}.`,
  ],
  own,
  briefing: (village, seat) => [own.fact("pack", packmates(village, seat))],
  status: packStatus,
  powers: [
    {
      ask: KILL,
      attacks: { ...KILL, count: 2, label: "Choose the two victims" },
      firstNight: 2,
      past: "chose",
      forbids: ({ roles }, _seat, target) => (roles[target]?.counts === "wolf" ? own.fact("packmate", target) : null),
    },
  ],
};
