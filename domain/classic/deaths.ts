import { finish } from "../clock/phases.ts";
import { holdersOf, livingSeats, nameOf, nth } from "../people.ts";
import { titleOf } from "../rules.ts";
import type { Turn } from "../turn.ts";
import type { ClassicPlay } from "./play.ts";
import { winnerOf } from "./victory.ts";
import { type Classic, roleAt, villageOf } from "./village.ts";

export function kill(game: Classic, seat: number): void {
  const { play } = game;
  nth(game.seats, seat).alive = false;
  play.choices[seat] = null;
  play.ballots = play.ballots.map((ballot, voter) => (voter === seat || ballot?.target === seat ? null : ballot));
  play.nominations = play.nominations.filter(
    ({ nominee, by }) => nominee !== seat && (by !== seat || nominee === play.trial?.accused),
  );
  play.orders = play.orders.filter((order) => order.seat !== seat);
}

export const revealed = (game: Classic, seat: number): string =>
  `${nameOf(game, seat)} was ${titleOf(roleAt(game, seat))}.`;

export const isWon = (game: Classic): boolean => winnerOf(villageOf(game)) !== null;

/** Ends the game if the deaths have decided it. If not, the dead are told every survivor's role. */
export function afterDeaths(turn: Turn<ClassicPlay>, dead: readonly number[], at: number): "over" | "on" {
  const { game } = turn;
  if (isWon(game)) {
    finish(turn, at);
    return "over";
  }
  const roles = livingSeats(game).map((seat) => `${nameOf(game, seat)} is ${titleOf(roleAt(game, seat))}.`);
  const advice = [
    "You keep reading the table, and win if your team does. Say nothing to the living, here or anywhere else.",
  ];
  turn.report(holdersOf(game, dead), "You have died, and now know everyone", roles, { advice });
  return "on";
}
