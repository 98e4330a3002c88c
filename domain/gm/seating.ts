import { nth } from "../game/arrays.ts";
import type { Nominee } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { GuestPart } from "../game/fact.ts";
import { hidesNames } from "../game/naming.ts";
import { knownAs } from "../game/parts.ts";
import type { PersonId } from "../game/person.ts";
import { GM, isPresent } from "../game/person.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling } from "../game/ruling.ts";
import { holderOf, nameOf, newSeat, personOf, seatOf } from "../game/seats.ts";
import type { Game } from "../game/state.ts";
import { keyOf } from "../language/tokens.ts";
import { invite } from "../people/enrol.ts";
import { freeSeat } from "../people/joining.ts";
import {
  dismissGuest,
  newcomerProblem,
  repeatInvitation,
  repeatProblem,
  roomProblem,
  unlessGmIsOut,
} from "./guests.ts";

const personFor = (game: Game, by: Nominee): PersonId | null =>
  "person" in by ? by.person : knownAs(game, by.address);

/** Whether `by` is the seat's own holder, at a new address.  */
export function isMove(game: Game, seat: number, by: Nominee): boolean {
  const [holder, id] = [holderOf(game, seat), personFor(game, by)];
  return personOf(game, holder).key === keyOf(by.name) && (id === null || personOf(game, id).formerly === holder);
}

export function substituteProblem(turn: Turn, seat: number, by: Nominee): Reason | null {
  const { game } = turn;
  const id = personFor(game, by);
  if (isMove(game, seat, by)) {
    if (holderOf(game, seat) === GM) return { type: "gm-keeps-address" };
    return id === null ? roomProblem(turn) : repeatProblem(turn, id);
  }
  if (id === null) return newcomerProblem(turn, by);
  const person = personOf(game, id);
  // Under aliases this answer would tell a playing GM whose address it is.
  if (seatOf(game, id) === seat && !hidesNames(game, turn.gm)) return { type: "holds-that-seat", person: id };
  if (id === GM || person.wish === "run" || person.hasPlayed) return { type: "knows-secrets", name: by.name };
  if (seatOf(game, id) !== null) return { type: "seated-already", person: id };
  if (person.standing === "gone") return { type: "taken-off", person: id };
  if (!isPresent(person)) return { type: "has-declined", person: id };
  const elsewhere = game.seats.some(({ invitation }, other) => invitation?.to === id && other !== seat);
  return elsewhere || person.formerly !== null ? { type: "asked-elsewhere", person: id } : null;
}

/** Who is meant, invited now if they are new. */
const enlist = (turn: Turn, by: Nominee, as: GuestPart, former: PersonId | null = null): PersonId =>
  "person" in by ? by.person : (knownAs(turn.game, by.address) ?? invite(turn, by, as, former));

/** Until the new address has answered it gets nothing but the invitation, which shows no real name behind an alias. */
function askToMove(turn: Turn, index: number, by: Nominee): Ruling {
  const { game } = turn;
  const seat = nth(game.seats, index);
  const known = personFor(game, by);
  const to = enlist(turn, { ...by, name: nameOf(game, index) }, "player", seat.holder);
  personOf(game, to).formerly = seat.holder;
  seat.invitation = { to, lapses: null };
  if (known !== null) repeatInvitation(turn, known, seat);
  turn.announce({ type: "move-asked", person: seat.holder });
  return done({ type: "move-asked", person: seat.holder });
}

/** The holder plays on until the substitute has joined. */
export function askToSubstitute(turn: Turn, seat: number, by: Nominee): Ruling {
  const { game } = turn;
  if (isMove(game, seat, by)) return askToMove(turn, seat, by);
  const former = holderOf(game, seat);
  const known = personFor(game, by);
  const to = enlist(turn, by, "substitute", former);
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

export function replaceInLobby(turn: Turn, seat: number, by: Nominee): Ruling {
  const { game } = turn;
  const moves = isMove(game, seat, by);
  const former = holderOf(game, seat);
  if (former === GM) game.gmPlays = false;
  else dismissGuest(turn, former);
  const id = enlist(turn, by, "player");
  if (personOf(game, id).standing === "joined") turn.report([id], { type: "seated-in-lobby" });
  personOf(game, id).wish = "play";
  game.seats[seat] = newSeat(id);
  return done(moves ? { type: "address-corrected", person: id } : { type: "reseated", person: id, former });
}
