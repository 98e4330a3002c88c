import type { Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { isAlive, livingSeats } from "../game/seats.ts";
import { keepMove } from "./lasting-moves.ts";
import type { Classic } from "./play.ts";
import { hasProclaimed, PROCLAIM, weightOf } from "./roles/role.ts";
import { roleAt, unmasked, villageOf } from "./village.ts";

// Roles that the service confirms to all while their holders live, whatever a death would show.

const confirmationOf = (game: Classic, seat: number): Fact =>
  roleAt(game, seat).confirmation?.(seat) ?? { type: "is-role", ...unmasked(game, seat) };

const livingConfirmed = (game: Classic): number[] => game.play.confirmed.filter((seat) => isAlive(game, seat));

export const confirmations = (game: Classic): Fact[] => livingConfirmed(game).map((seat) => confirmationOf(game, seat));

/** Why a count has more votes than voters. */
export const heavyVotes = (game: Classic): Fact[] =>
  livingConfirmed(game)
    .filter((seat) => weightOf(villageOf(game), [seat]) > 1)
    .map((seat) => confirmationOf(game, seat));

/** Makes a seat's role public, and gives the words for it. */
export function confirm(game: Classic, seat: number): Fact {
  if (!game.play.confirmed.includes(seat)) game.play.confirmed.push(seat);
  return confirmationOf(game, seat);
}

export function proclaim(turn: Turn<Classic>, seat: number): Fact {
  keepMove(turn, { seat, verb: PROCLAIM, targets: [] });
  return { type: "proclaimed", ...unmasked(turn.game, seat) };
}

/** The announcement follows the post that proclaims. */
export function confirmProclaimed(turn: Turn<Classic>): void {
  const { game } = turn;
  for (const seat of livingSeats(game)) {
    if (hasProclaimed(game.play, seat) && !game.play.confirmed.includes(seat))
      turn.announce({ type: "confirmed", seat, confirmation: confirm(game, seat) });
  }
}
