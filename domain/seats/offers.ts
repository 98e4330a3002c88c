import { type Game, GM, type PersonId } from "../game.ts";
import { HOUR } from "../language/lengths.ts";
import { indexesWhere, isWaiting, nameOf, nth, personOf } from "../people.ts";
import type { Turn } from "../turn.ts";

const OFFER_STANDS = 12 * HOUR;

const freeSubstitutes = (game: Game): PersonId[] =>
  indexesWhere(
    game.people,
    ({ standing, passedOver }, id) =>
      standing === "joined" && !passedOver && isWaiting(game, id) && !game.seats.some(({ offer }) => offer?.to === id),
  );

/** Offers each open seat to the next substitute in line. */
export function offerSeats(turn: Turn): void {
  const { game } = turn;
  for (const [index, seat] of game.seats.entries()) {
    if (!seat.alive) seat.offer = null;
    if (!seat.alive || seat.vacancy !== "open" || seat.offer) continue;
    const [next] = freeSubstitutes(game);
    if (next === undefined) continue;
    seat.offer = { to: next, lapses: turn.now + OFFER_STANDS };
    turn.tell([next], { type: "invitation", as: "substitute", seatOf: nameOf(game, index) });
    turn.report([GM], "A seat is on offer", [
      `${personOf(game, next).name} has been offered ${nameOf(game, index)}'s seat.`,
    ]);
  }
}

/** An offer lapses only when somebody else is waiting. */
export function lapsingOffers(game: Game): { seat: number; at: number }[] {
  const offers = game.seats.flatMap(({ offer }, seat) => (offer?.lapses ? [{ seat, at: offer.lapses }] : []));
  return offers.length > 0 && freeSubstitutes(game).length > 0 ? offers : [];
}

export function lapseOffer(turn: Turn, index: number): void {
  const seat = nth(turn.game.seats, index);
  if (seat.offer) personOf(turn.game, seat.offer.to).passedOver = true;
  seat.offer = null;
  offerSeats(turn);
}
