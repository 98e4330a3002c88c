import { nth } from "../game/arrays.ts";
import type { Invitee } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import { knownAs } from "../game/parts.ts";
import { GM, isPresent } from "../game/person.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling } from "../game/ruling.ts";
import { holderOf, newSeat, personOf, seatOf } from "../game/seats.ts";
import { invite } from "../people/enrol.ts";
import { freeSeat } from "../people/joining.ts";
import { dismissGuest, newcomerProblem, unlessGmIsOut } from "./guests.ts";

export function substituteProblem(turn: Turn, seat: number, by: Invitee): Reason | null {
  const { game } = turn;
  const id = knownAs(game, by.address);
  if (id === null) return newcomerProblem(turn, by);
  const person = personOf(game, id);
  if (id === GM || person.wish === "run" || person.hasPlayed) return { type: "knows-secrets", name: by.name };
  if (seatOf(game, id) !== null) return { type: "seated-already", person: id };
  if (person.standing === "gone") return { type: "taken-off", person: id };
  if (!isPresent(person)) return { type: "has-declined", person: id };
  const elsewhere = game.seats.some(({ invitation }, other) => invitation?.to === id && other !== seat);
  return elsewhere ? { type: "asked-elsewhere", person: id } : null;
}

/** The holder plays on until the substitute has joined. */
export function askToSubstitute(turn: Turn, seat: number, by: Invitee): Ruling {
  const { game } = turn;
  const former = holderOf(game, seat);
  const known = knownAs(game, by.address);
  const to = known ?? invite(turn, by, "substitute", former);
  if (known !== null && personOf(game, known).standing === "joined") {
    turn.tell([known], { type: "invitation", as: "substitute", former });
  }
  nth(game.seats, seat).invitation = { to, lapses: null };
  turn.announce({ type: "substitute-asked", person: unlessGmIsOut(turn, to), former });
  return done({ type: "substitute-asked", person: to, former });
}

export function removeFromLobby(turn: Turn, seat: number): Ruling {
  const person = holderOf(turn.game, seat);
  if (person !== GM) dismissGuest(turn, person);
  freeSeat(turn, seat);
  return done({ type: "unseated", person });
}

export function replaceInLobby(turn: Turn, seat: number, by: Invitee): Ruling {
  const { game } = turn;
  const former = holderOf(game, seat);
  if (former === GM) game.gmPlays = false;
  else dismissGuest(turn, former);
  const id = knownAs(game, by.address) ?? invite(turn, by, "player");
  personOf(game, id).wish = "play";
  game.seats[seat] = newSeat(id);
  return done({ type: "reseated", person: id, former });
}
