import { indexesWhere } from "../../game/arrays.ts";
import { ownFacts } from "../../game/card.ts";
import type { Fact } from "../../game/fact.ts";
import type { Role, Village } from "./role.ts";

const own = ownFacts("mason", {
  lodge: (others: readonly number[], { names }) =>
    others.length > 0
      ? `Your fellow ${others.length > 1 ? "Masons" : "Mason"}: ${names(others)}.`
      : "You are the only Mason.",
});

const lodge = ({ roles }: Village, seat: number): Fact[] => [
  own.fact(
    "lodge",
    indexesWhere(roles, (role, other) => role === mason && other !== seat),
  ),
];

export const mason: Role = {
  id: "mason",
  name: "Mason",
  nicknames: ["freemason"],
  article: "a",
  team: "village",
  counts: "villager",
  value: 2,
  gist: "knows the other Masons",
  brief: [
    "You belong to the lodge, whose members know each other. You have no list of your own, so you meet only at the table. You are on the village's team.",
  ],
  own,
  briefing: lodge,
  status: lodge,
};
