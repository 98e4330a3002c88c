import { indexesWhere, nth } from "./arrays.ts";
import type { Person, PersonId } from "./person.ts";
import type { Game, Seat } from "./state.ts";

export const newSeat = (holder: PersonId): Seat => ({ holder, alive: true, vacancy: null, invitation: null });

export const personOf = (game: Game, id: PersonId): Person => nth(game.people, id);
export const holderOf = (game: Game, seat: number): PersonId => nth(game.seats, seat).holder;
export const nameOf = (game: Game, seat: number): string => personOf(game, holderOf(game, seat)).name;
export const namesOf = (game: Game, seats: readonly number[]): string[] => seats.map((seat) => nameOf(game, seat));
export const allNames = (game: Game): string[] => game.seats.map(({ holder }) => personOf(game, holder).name);
export const isAlive = (game: Game, seat: number): boolean => nth(game.seats, seat).alive;

export function seatOf(game: Game, id: PersonId): number | null {
  const seat = game.seats.findIndex(({ holder, vacancy }) => holder === id && vacancy === null);
  return seat < 0 ? null : seat;
}

export const livingSeats = (game: Game): number[] => indexesWhere(game.seats, ({ alive }) => alive);

/** Living seats that somebody holds. */
export const activeSeats = (game: Game): number[] => indexesWhere(game.seats, (seat) => seat.alive && !seat.vacancy);

export const holdersOf = (game: Game, seats: readonly number[]): PersonId[] =>
  seats.filter((seat) => !nth(game.seats, seat).vacancy).map((seat) => holderOf(game, seat));
