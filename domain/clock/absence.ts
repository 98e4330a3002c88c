import type { Turn } from "../game/contract.ts";
import { isDealt } from "../game/contract.ts";
import { running } from "../game/phase.ts";
import type { Game } from "../game/state.ts";
import { MINUTE } from "../game/time.ts";
import { runningTime } from "./calendar.ts";
import { windBack } from "./pause.ts";

export const SHORTEST_ABSENCE = 5 * MINUTE;

/** The time that a game's clock ran while nobody could be answered. None if its phase had ended before. */
export function timeOwed(game: Game, since: number, now: number): number {
  const phase = running(game);
  if (!phase || phase.pausedAt !== null || phase.timer.endsAt <= since) return 0;
  const length = runningTime(since, now, game.settings);
  return length < SHORTEST_ABSENCE ? 0 : length;
}

/** Unlike a pause, it does not wait for the next hour of deadlines: ten minutes away must not add a day. */
export function makeUpForAbsence(turn: Turn, since: number): void {
  const { game, rules, now } = turn;
  const [phase, length] = [running(game), timeOwed(game, since, now)];
  if (!phase || length === 0) return;
  windBack(turn, phase, since);
  const count = isDealt(turn) ? rules.count?.(turn.game, "table") : undefined;
  turn.announce({ type: "time-given-back", length }, { calendar: true, count });
}
