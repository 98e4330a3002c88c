import { indexesWhere, nth } from "../game/arrays.ts";
import { cardOf } from "../game/card.ts";
import type { Classic } from "./play.ts";
import { ROLES } from "./roles/list.ts";
import { livingWolves, type Role, type Village } from "./roles/role.ts";
import type { Unmasked } from "./variant.ts";

export const roleAt = ({ play }: Classic, seat: number): Role => cardOf(ROLES, nth(play.roles, seat));

export const villageOf = (game: Classic): Village => ({
  roles: game.play.roles.map((id) => cardOf(ROLES, id)),
  alive: game.seats.map(({ alive }) => alive),
  memory: game.play.memory,
});

export const packOf = (game: Classic): number[] => livingWolves(villageOf(game));

export const unmasked = ({ play }: Classic, seat: number): Unmasked => ({ seat, role: nth(play.roles, seat) });

export const deadSeats = (game: Classic): number[] => indexesWhere(game.seats, ({ alive }) => !alive);
