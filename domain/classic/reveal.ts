import type { Fact } from "../game/fact.ts";
import type { Classic } from "./play.ts";
import type { Death } from "./roles/role.ts";
import type { Shown } from "./variant.ts";
import { roleAt } from "./village.ts";

/** All that the living may know of a dead seat. Whatever tells them of a death goes through here. */
export function shown(game: Classic, seat: number): Shown {
  const { id, team } = roleAt(game, seat);
  return { role: { seat, role: id }, team: { seat, team }, none: { seat } }[game.settings.reveal];
}

/** In the order of the seats, which does not tell who followed whom. */
export const shownDead = (game: Classic, deaths: readonly Death[]): Shown[] =>
  deaths.map(({ seat }) => shown(game, seat)).sort((a, b) => a.seat - b.seat);

export function epitaph(game: Classic, seat: number): Fact | null {
  const dead = shown(game, seat);
  return "role" in dead || "team" in dead ? { type: "epitaph", dead } : null;
}
