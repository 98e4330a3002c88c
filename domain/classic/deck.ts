import { counted } from "../language/prose.ts";
import type { Lot } from "../lot.ts";
import { cardOf } from "../rules.ts";
import { ROLES } from "./order.ts";
import { winnerOf } from "./victory.ts";

export const SPECIAL_WOLVES = ["lone-wolf", "teenage-werewolf"];
const ONE_DEAL_IN = 4;

/** Records of default deals are verified against this. */
export function defaultDeck(players: number): string[] {
  const wolves = players < 7 ? 1 : Math.floor((players + 3) / 5);
  const named = [...Array<string>(wolves).fill("werewolf"), "seer", ...(players > 5 ? ["bodyguard"] : [])];
  return [...named, ...Array<string>(Math.max(0, players - named.length)).fill("villager")];
}

export function deckProblems(deck: readonly string[]): string[] {
  const roles = deck.map((id) => cardOf(ROLES, id));
  const winner = winnerOf({ roles, alive: deck.map(() => true) });
  if (winner === "village") return ["The deck has no Werewolf, so the village would have won at the deal. Add one."];
  if (winner === "wolves")
    return ["The deck has at least as many Werewolves as villagers, so the wolves would have won at the deal."];
  return ROLES.filter((role) => roles.filter((each) => each === role).length > (role.most ?? deck.length)).map(
    ({ name, most = 0 }) => `A deck takes ${counted(most, `${name} card`)} at most.`,
  );
}

/** A single Werewolf is never a special one: he would be a Lone Wolf already. */
const hasPack = (deck: readonly string[]): boolean => deck.filter((card) => card === "werewolf").length > 1;

export const odds = (deck: readonly string[]): string | null =>
  hasPack(deck)
    ? "In one deal out of four, one Werewolf is instead the Lone Wolf or the Teenage Werewolf, at even odds."
    : null;

export function draw(deck: readonly string[], lot: Lot): string[] {
  const special = hasPack(deck) ? SPECIAL_WOLVES[lot(ONE_DEAL_IN * SPECIAL_WOLVES.length)] : undefined;
  return special ? deck.with(deck.indexOf("werewolf"), special) : [...deck];
}
