import type { Game, Person, Seat } from "./game.ts";

/** For plain data, several times quicker than `structuredClone`. */
function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map((item) => (typeof item === "object" && item ? copyOf(item) : item)) as T;
  const copy = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object" && field) copy[key] = copyOf(field);
  }
  return copy;
}

// People and seats are most of a game, and V8 copies named fields several times quicker than a spread.

const copyOfPerson = (person: Person): Person => ({
  name: person.name,
  key: person.key,
  addresses: person.addresses.slice(),
  wish: person.wish,
  standing: person.standing,
  hasPlayed: person.hasPlayed,
  passedOver: person.passedOver,
  unreachable: person.unreachable,
  quitting: person.quitting,
  zone: person.zone,
  digest: person.digest,
  gathered: person.gathered && { ...person.gathered },
  wroteIn: person.wroteIn,
  postedIn: person.postedIn,
  hour: { since: person.hour.since, mails: person.hour.mails },
  awaitsAnswer: person.awaitsAnswer,
});

const copyOfSeat = ({ holder, alive, vacancy, offer }: Seat): Seat => ({ holder, alive, vacancy, offer });

/** A game for one turn to change. What is read-only throughout is shared. */
export function copyOfGame(game: Game): Game {
  const copy = { ...game, signUp: game.signUp && copyOf(game.signUp) };
  copy.people = game.people.map(copyOfPerson);
  copy.seats = game.seats.map(copyOfSeat);
  copy.phase = copyOf(game.phase);
  copy.held = game.held.slice();
  copy.play = game.play && copyOf(game.play);
  return copy;
}
