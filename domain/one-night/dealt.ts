import { nth } from "../game/arrays.ts";
import { cardOf } from "../game/card.ts";
import { type Ask, SPARES } from "../game/command.ts";
import type { OneNightPlay } from "./play.ts";
import { ROLES } from "./roles/list.ts";
import type { Role } from "./roles/role.ts";

type Cards = Pick<OneNightPlay, "cards" | "copied">;

/** What is printed on the card that was dealt to a place. */
export const dealtAt = ({ cards }: Cards, place: number): Role => cardOf(ROLES, nth(cards, place));

export const dealtRoles = (play: Cards): Role[] => play.cards.slice(0, -SPARES.length).map((id) => cardOf(ROLES, id));

/** The role that a seat was told at the deal. */
export const toldRole = (play: Cards, seat: number): Role => dealtAt(play, seat).posesAs ?? dealtAt(play, seat);

/** Whom the card that was dealt to a place has copied. */
export const copiedBy = (play: Cards, place: number): number | null =>
  dealtAt(play, place).copies ? play.copied : null;

/** What the card that was dealt to a place counts as, whoever holds it. */
export const countsAs = (play: Cards, place: number): Role => dealtAt(play, copiedBy(play, place) ?? place);

export function asksOf(play: Cards, seat: number): readonly Ask[] {
  const role = countsAs(play, seat);
  return role.isAsked?.(dealtRoles(play), seat) === false ? [] : (role.asks ?? []);
}
