import { type Game, GM, type Person, type PersonId, type Running, type Seat } from "./game.ts";
import type { Invitee } from "./language/command.ts";
import { listOf } from "./language/prose.ts";
import { keyOf } from "./language/tokens.ts";

/** For an index that the state itself supplied. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function newPerson({ name, address }: Invitee, wish: Person["wish"]): Person {
  return {
    name,
    key: keyOf(name),
    addresses: [address],
    wish,
    standing: "invited",
    hasPlayed: false,
    passedOver: false,
    unreachable: false,
    quitting: false,
    zone: null,
    digest: false,
    gathered: null,
    wroteIn: 0,
    postedIn: 0,
    hour: { since: 0, mails: 0 },
    awaitsAnswer: false,
  };
}

export const newSeat = (holder: PersonId): Seat => ({ holder, alive: true, vacancy: null, offer: null });

export const personOf = (game: Game, id: PersonId): Person => nth(game.people, id);
export const holderOf = (game: Game, seat: number): PersonId => nth(game.seats, seat).holder;
export const nameOf = (game: Game, seat: number): string => personOf(game, holderOf(game, seat)).name;
export const namesOf = (game: Game, seats: readonly number[]): string[] => seats.map((seat) => nameOf(game, seat));
export const allNames = (game: Game): string[] => game.seats.map(({ holder }) => personOf(game, holder).name);
export const isAlive = (game: Game, seat: number): boolean => nth(game.seats, seat).alive;

/** Where their mail goes. */
export const addressOf = ({ addresses }: Person): string => nth(addresses, 0);

export function knownAs({ people }: Game, address: string): PersonId | null {
  const id = people.findLastIndex(({ addresses }) => addresses.includes(address));
  return id < 0 ? null : id;
}

export const namesOrNobody = (game: Game, seats: readonly number[]): string => listOf(namesOf(game, seats)) || "nobody";

export function seatOf(game: Game, id: PersonId): number | null {
  const seat = game.seats.findIndex(({ holder, vacancy }) => holder === id && vacancy === null);
  return seat < 0 ? null : seat;
}

export function indexesWhere<T>(items: readonly T[], test: (item: T, index: number) => boolean): number[] {
  const found: number[] = [];
  items.forEach((item, index) => {
    if (test(item, index)) found.push(index);
  });
  return found;
}

export const livingSeats = (game: Game): number[] => indexesWhere(game.seats, ({ alive }) => alive);

/** Living seats that somebody holds. */
export const activeSeats = (game: Game): number[] => indexesWhere(game.seats, (seat) => seat.alive && !seat.vacancy);

export const holdersOf = (game: Game, seats: readonly number[]): PersonId[] =>
  seats.filter((seat) => !nth(game.seats, seat).vacancy).map((seat) => holderOf(game, seat));

export const isWaiting = (game: Game, id: PersonId): boolean => {
  const { wish, hasPlayed } = personOf(game, id);
  return id !== GM && wish === "play" && !hasPlayed && seatOf(game, id) === null;
};

/** Every player and spectator, and the GM. */
export const tableReaders = (game: Game): PersonId[] =>
  indexesWhere(game.people, ({ standing }, id) => standing === "joined" && !isWaiting(game, id));

export const watchingGm = (game: Game): PersonId[] => (game.gmPlays ? [] : [GM]);

/** A playing GM who is dead or has left knows too much to speak to the living. */
export function gmIsOut(game: Game): boolean {
  if (!game.gmPlays || running(game) === null) return false;
  const seat = seatOf(game, GM);
  return seat === null || !isAlive(game, seat);
}

export const isPresent = ({ standing }: Person): boolean => standing === "invited" || standing === "joined";

/** Spectators and substitutes, joined or only invited. */
export const guestsOf = (game: Game): PersonId[] =>
  indexesWhere(game.people, (person, id) => id !== GM && isPresent(person) && seatOf(game, id) === null);

export const running = ({ phase }: Game): Running | null =>
  phase.name === "night" || phase.name === "day" ? phase : null;

export const roundOf = ({ phase }: Game): number => (phase.name === "lobby" ? 0 : phase.round);

export const isPaused = (game: Game): boolean => (running(game)?.pausedAt ?? null) !== null;
