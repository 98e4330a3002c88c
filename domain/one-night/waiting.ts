import { remindOfDawn } from "../clock/dawn-reminder.ts";
import { indexesWhere, nth } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import { bulletin } from "../game/notice.ts";
import { activeSeats, holdersOf } from "../game/seats.ts";
import { asksOf } from "./dealt.ts";
import type { OneNight } from "./play.ts";

/** The seats that the night or the day is waiting for. */
export function awaited(game: OneNight): number[] {
  const { play } = game;
  if (game.phase.name === "day") return activeSeats(game).filter((seat) => play.votes[seat] === null);
  const isDone = (seat: number): boolean =>
    nth(play.ready, seat) && (play.choices[seat] !== null || asksOf(play, seat).length === 0);
  return indexesWhere(game.seats, ({ vacancy }, seat) => vacancy !== "removed" && !isDone(seat));
}

export function remind(turn: Turn<OneNight>): void {
  const { game } = turn;
  if (game.phase.name === "night") remindOfDawn(turn, { type: "only-dawn-near" });
  else turn.tell(holdersOf(game, awaited(game)), bulletin("reminder", { type: "vote-is-due" }));
}
