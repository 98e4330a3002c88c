import { type Game, GM, MOST_PEOPLE, type PersonId } from "../game.ts";
import type { Mail } from "../input.ts";
import { nameFromAddress } from "../language/address.ts";
import { MAX_NAME_LENGTH, type Named, nameProblem, tidyName } from "../language/names.ts";
import { keyOf } from "../language/tokens.ts";
import { link } from "../links.ts";
import { indexesWhere, isPresent, isWaiting, knownAs, newSeat, personOf, running, seatOf } from "../people.ts";
import { takeSeat } from "../seats/substitute.ts";
import { done, isDealt, type Reply, refuse, type Turn } from "../turn.ts";
import { enrol } from "./create.ts";
import { lobbyLines } from "./start.ts";

/** A former player's name stays taken, since it stands in the posts. */
export function takenNames(game: Game, except: PersonId | null): Named[] {
  return game.people.filter((person, id) => {
    if (id === except || (id === GM && !game.gmPlays)) return false;
    return person.hasPlayed || person.standing === "joined" || (isPresent(person) && seatOf(game, id) !== null);
  });
}

export function join(turn: Turn, id: PersonId, newName: string | null): Reply {
  const { game } = turn;
  const person = personOf(game, id);
  const offered = game.seats.findIndex(({ offer }) => offer?.to === id);
  if (game.phase.name === "over") return refuse("This game is over.");
  if (id === GM && !game.gmPlays)
    return refuse("You are the GM. To play too, invite your own address before the start.");
  if (person.hasPlayed)
    return newName ? refuse("Names cannot change after the deal.") : done("You are in the game already.");

  const name = newName ?? person.name;
  const problem = nameProblem(name, takenNames(game, id));
  if (problem) return { refused: `${problem} Choose another.`, links: [link("join as …", "join as ")] };
  Object.assign(person, { name, key: keyOf(name), standing: "joined", passedOver: false, unreachable: false });

  if (offered >= 0 && isDealt(turn)) return takeSeat(turn, offered, id);
  if (person.wish === "watch") return done(`You are watching as ${name}. You will read the table, and cannot post.`);
  if (game.phase.name === "lobby" && isWaiting(game, id) && game.seats.length < game.phase.wanted)
    game.seats.push(newSeat(id));
  if (!isWaiting(game, id)) return done(`You have joined as ${name}. Your role comes by mail when the game starts.`);
  return done(`You are a substitute, as ${name}. If a seat opens, you will be asked to take it.`);
}

/** In the lobby. The first substitute in line gets the seat, and with it any card chosen for it. */
export function freeSeat(turn: Turn, seat: number): void {
  const { game } = turn;
  if (game.seats[seat]?.holder === GM) {
    game.gmPlays = false;
    personOf(game, GM).wish = "watch";
  }
  const [next] = indexesWhere(game.people, ({ standing }, id) => standing === "joined" && isWaiting(game, id));
  if (next !== undefined) {
    game.seats[seat] = newSeat(next);
    turn.report([next], "You have a seat", ["A seat has come free, and it is yours. Your role comes by mail."]);
    return;
  }
  game.seats.splice(seat, 1);
  // The seat's card waits for whoever is invited next.
  if (game.source.type === "chosen") {
    const cards = [...game.source.cards];
    cards.splice(cards.length - turn.rules.spares - 1, 0, ...cards.splice(seat, 1));
    game.source = { type: "chosen", cards };
  }
}

/** For someone who holds no seat of a running game. `why` completes a sentence to the GM. */
export function withdraw(turn: Turn, id: PersonId, why: string): void {
  const { game } = turn;
  const person = personOf(game, id);
  const seat = game.phase.name === "lobby" ? seatOf(game, id) : null;
  if (id !== GM) person.standing = person.hasPlayed ? "gone" : "declined";
  person.gathered = null;
  for (const each of game.seats) if (each.offer?.to === id) each.offer = null;
  if (seat !== null) freeSeat(turn, seat);
  if (id === GM || game.phase.name === "over") return;
  const advice = seat === null ? [] : [...lobbyLines(game), "You can invite someone else, or start without them."];
  turn.report([GM], "Someone is out", [`${person.name} ${why}.`, ...advice]);
}

export function decline(turn: Turn, id: PersonId): Reply {
  const { game } = turn;
  if (running(game) && seatOf(game, id) !== null) return refuse("The game has started. To leave it, write “quit”.");
  if (id === GM && seatOf(game, id) === null) return refuse("You are the GM. To call it off, write “cancel game”.");
  const person = personOf(game, id);
  const offered = game.seats.find(({ offer }) => offer?.to === id);
  if (offered && person.wish === "watch" && person.standing === "joined") {
    offered.offer = null;
    turn.report([GM], "A seat is turned down", [`${person.name} would rather keep watching.`]);
    return done("You have turned down the seat, and keep watching.");
  }
  if (isPresent(person)) withdraw(turn, id, "has declined");
  return done(
    id === GM
      ? "You have given up your seat, and will watch."
      : "You have declined, and will get no more mail about this game.",
  );
}

/** Who wrote to the sign-up address. A stranger counts as invited, so that an answer can reach them. */
export function signUp(turn: Turn, { address, name }: Mail["from"]): PersonId | null {
  const { game } = turn;
  const known = knownAs(game, address);
  if (known !== null) return known;
  if (game.people.length >= MOST_PEOPLE) return null;
  const shown = tidyName(name);
  const usable = shown !== "" && !shown.includes("@") && shown.length <= MAX_NAME_LENGTH;
  return enrol(turn, { address, name: usable ? shown : nameFromAddress(address) }, "play");
}
