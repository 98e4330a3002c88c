import type { Game, PersonId } from "../game.ts";
import { allNames, holdersOf, livingSeats, namesOf, nth, watchingGm } from "../people.ts";
import { cardOf } from "../rules.ts";
import { ROLES } from "./order.ts";
import type { ClassicPlay } from "./play.ts";
import type { Role, Village } from "./role.ts";

export type Classic = Game<ClassicPlay>;

export const roleAt = ({ play }: Classic, seat: number): Role => cardOf(ROLES, nth(play.roles, seat));

export const villageOf = (game: Classic): Village => ({
  roles: game.play.roles.map((id) => cardOf(ROLES, id)),
  alive: game.seats.map(({ alive }) => alive),
  memory: game.play.memory,
  names: allNames(game),
});

export const packOf = (game: Classic): number[] =>
  livingSeats(game).filter((seat) => roleAt(game, seat).counts === "wolf");

export const packmateNames = (game: Classic, seat: number): string[] =>
  namesOf(
    game,
    packOf(game).filter((wolf) => wolf !== seat),
  );

export const denReaders = (game: Classic): PersonId[] => [...holdersOf(game, packOf(game)), ...watchingGm(game)];
