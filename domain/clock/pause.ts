import type { Game, Running } from "../game.ts";
import type { Rules } from "../rules.ts";
import type { Turn } from "../turn.ts";
import { after, roundedUp, runningTime } from "./calendar.ts";
import { hasPlay } from "./phases.ts";
import type { Timer } from "./timer.ts";

export function timersOf(game: Game, phase: Running, rules: Rules): Timer[] {
  const second = hasPlay(game) ? rules.second?.timer(game) : null;
  return second ? [phase.timer, second] : [phase.timer];
}

/** Gives every clock the time that it had left at the pause. */
export function resumeClocks({ game, rules, now }: Turn, phase: Running, pausedAt: number): void {
  const { settings } = game;
  const moved = (at: number): number => after(now, runningTime(pausedAt, at, settings), settings);
  for (const timer of timersOf(game, phase, rules)) {
    timer.endsAt = moved(timer.endsAt);
    timer.remindAt = timer.remindAt === null ? null : moved(timer.remindAt);
  }
  for (const seat of game.seats)
    if (seat.offer?.lapses) seat.offer = { ...seat.offer, lapses: moved(seat.offer.lapses) };
  phase.timer.endsAt = roundedUp(phase.timer.endsAt, settings);
  phase.pausedAt = null;
  phase.revision++;
  game.quietPhases = 0;
}
