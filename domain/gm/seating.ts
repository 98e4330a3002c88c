import { GM } from "../game.ts";
import type { Invitee } from "../language/command.ts";
import { invite } from "../lobby/create.ts";
import { freeSeat } from "../lobby/joining.ts";
import { holderOf, isPresent, knownAs, nameOf, newSeat, nth, personOf, seatOf } from "../people.ts";
import { done, type Reply, type Turn } from "../turn.ts";
import { dismissGuest, newcomerProblem, shownName, takenOff } from "./guests.ts";

export function substituteProblem(turn: Turn, seat: number, by: Invitee): string | null {
  const { game } = turn;
  const id = knownAs(game, by.address);
  if (id === null) return newcomerProblem(turn, by);
  const person = personOf(game, id);
  if (id === GM || person.hasPlayed) return `${by.name} has seen this game's secrets, and cannot substitute.`;
  if (seatOf(game, id) !== null) return `${person.name} has a seat already.`;
  if (person.standing === "gone") return takenOff(person);
  if (!isPresent(person)) return `${person.name} has declined this game.`;
  const elsewhere = game.seats.some(({ offer }, other) => offer?.to === id && other !== seat);
  return elsewhere ? `${person.name} has been offered another seat.` : null;
}

/** The holder plays on until the substitute has joined. */
export function offerSeat(turn: Turn, seat: number, by: Invitee): Reply {
  const { game } = turn;
  const former = nameOf(game, seat);
  const known = knownAs(game, by.address);
  const to = known ?? invite(turn, by, "substitute", former);
  if (known !== null && personOf(game, known).standing === "joined") {
    turn.tell([known], { type: "invitation", as: "substitute", seatOf: former });
  }
  nth(game.seats, seat).offer = { to, lapses: null };
  const { name } = personOf(game, to);
  turn.announce("A substitute is asked", [`The GM has asked ${shownName(game, name)} to take over ${former}'s seat.`]);
  return done(`${name} takes over ${former}'s seat on replying “join”.`);
}

export function removeFromLobby(turn: Turn, seat: number): Reply {
  const name = nameOf(turn.game, seat);
  if (holderOf(turn.game, seat) !== GM) dismissGuest(turn, holderOf(turn.game, seat));
  freeSeat(turn, seat);
  return done(`${name} is off the roster. You can invite someone else, or start without them.`);
}

export function replaceInLobby(turn: Turn, seat: number, by: Invitee): Reply {
  const { game } = turn;
  const former = nameOf(game, seat);
  if (holderOf(game, seat) === GM) game.gmPlays = false;
  else dismissGuest(turn, holderOf(game, seat));
  const id = knownAs(game, by.address) ?? invite(turn, by, "player");
  personOf(game, id).wish = "play";
  game.seats[seat] = newSeat(id);
  return done(`${personOf(game, id).name} has ${former}'s seat.`);
}
