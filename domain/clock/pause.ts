import type { Rules, Turn } from "../game/contract.ts";
import { hasPlay } from "../game/phase.ts";
import type { Game, Running, Timer } from "../game/state.ts";
import { after, roundedUp, runningTime } from "./calendar.ts";

export function timersOf(game: Game, phase: Running, rules: Rules): Timer[] {
  const inner = hasPlay(game) ? rules.innerClock?.timer(game) : null;
  return inner ? [phase.timer, inner] : [phase.timer];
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
    if (seat.invitation?.lapses) seat.invitation = { ...seat.invitation, lapses: moved(seat.invitation.lapses) };
  phase.timer.endsAt = roundedUp(phase.timer.endsAt, settings);
  phase.pausedAt = null;
  phase.revision++;
  game.quietPhases = 0;
}
