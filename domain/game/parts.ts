import { indexesWhere } from "./arrays.ts";
import { GM, isPresent, type PersonId } from "./person.ts";
import { running } from "./phase.ts";
import { isAlive, personOf, seatOf } from "./seats.ts";
import type { Game } from "./state.ts";

export function knownAs({ people }: Game, address: string): PersonId | null {
  const id = people.findLastIndex(({ addresses }) => addresses.includes(address));
  return id < 0 ? null : id;
}

export const isWaiting = (game: Game, id: PersonId): boolean => {
  const { wish, hasPlayed } = personOf(game, id);
  return id !== GM && wish === "play" && !hasPlayed && seatOf(game, id) === null;
};

/** Every player, spectator and GM, and after the result those who waited for a seat too. */
export const tableReaders = (game: Game): PersonId[] =>
  indexesWhere(
    game.people,
    ({ standing }, id) => standing === "joined" && (game.phase.name === "over" || !isWaiting(game, id)),
  );

/** The GM who set the game up, or a co-GM who has joined. */
export function isGm(game: Game, id: PersonId): boolean {
  const { wish, standing } = personOf(game, id);
  return id === GM || (wish === "run" && standing === "joined");
}

export const gms = (game: Game): PersonId[] => indexesWhere(game.people, (_, id) => isGm(game, id));

/** Only the first GM can play, and then sees no more than a player. */
export const isPlayingGm = (game: Game, id: PersonId): boolean => id === GM && game.gmPlays;

/** The GMs who may see everything. */
export const watchingGm = (game: Game): PersonId[] => gms(game).filter((id) => !isPlayingGm(game, id));

/** A playing GM who is dead or has left knows too much to speak to the living. */
export function gmIsOut(game: Game, id: PersonId): boolean {
  if (!isPlayingGm(game, id) || running(game) === null) return false;
  const seat = seatOf(game, GM);
  return seat === null || !isAlive(game, seat);
}

/** Spectators and substitutes, joined or only invited. */
export const guestsOf = (game: Game): PersonId[] =>
  indexesWhere(
    game.people,
    (person, id) => id !== GM && isPresent(person) && person.formerly === null && seatOf(game, id) === null,
  );
