import { indexesWhere, nth } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import { isWaiting } from "../game/parts.ts";
import type { PersonId } from "../game/person.ts";
import { personOf } from "../game/seats.ts";
import type { Game } from "../game/state.ts";
import { HOUR } from "../game/time.ts";

const INVITATION_STANDS = 12 * HOUR;

const freeSubstitutes = (game: Game): PersonId[] =>
  indexesWhere(
    game.people,
    ({ standing, passedOver }, id) =>
      standing === "joined" &&
      !passedOver &&
      isWaiting(game, id) &&
      !game.seats.some(({ invitation }) => invitation?.to === id),
  );

/** Invites the next substitute in line to each open seat. */
export function inviteSubstitutes(turn: Turn): void {
  const { game } = turn;
  for (const seat of game.seats) {
    if (!seat.alive) seat.invitation = null;
    if (!seat.alive || seat.vacancy !== "open" || seat.invitation) continue;
    const [next] = freeSubstitutes(game);
    if (next === undefined) continue;
    seat.invitation = { to: next, lapses: turn.now + INVITATION_STANDS };
    turn.tell([next], { type: "invitation", as: "substitute", former: seat.holder });
    turn.reportToGms({ type: "seat-on-offer", person: next, former: seat.holder });
  }
}

/** An invitation lapses only when somebody else is waiting. */
export function lapsingInvitations(game: Game): { seat: number; at: number }[] {
  const sent = game.seats.flatMap(({ invitation }, seat) =>
    invitation?.lapses ? [{ seat, at: invitation.lapses }] : [],
  );
  return sent.length > 0 && freeSubstitutes(game).length > 0 ? sent : [];
}

export function lapseInvitation(turn: Turn, index: number): void {
  const seat = nth(turn.game.seats, index);
  if (seat.invitation) personOf(turn.game, seat.invitation.to).passedOver = true;
  seat.invitation = null;
  inviteSubstitutes(turn);
}
