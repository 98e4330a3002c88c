import { isDealt, type Turn } from "../game/contract.ts";
import { running } from "../game/phase.ts";
import { after, phaseEnd } from "./calendar.ts";
import { timersOf } from "./pause.ts";
import { setEnd } from "./timer.ts";

/** An outage does not play the game: a clock that nobody was told of starts again. */
export function restartClocks(turn: Turn, startedIn: number): void {
  const { game, rules } = turn;
  const phase = running(game);
  if (!phase) return;
  const from = phase.pausedAt ?? turn.now;
  const late = timersOf(game, phase, rules).filter((timer) => timer.startedIn === startedIn);
  for (const timer of late) {
    const end = (timer === phase.timer ? phaseEnd : after)(from, timer.length, game.settings);
    setEnd(timer, from, Math.max(end, timer.endsAt), game.settings);
  }
  if (late.length === 0) return;
  phase.revision++;
  const count = isDealt(turn) ? rules.count?.(turn.game, "table") : undefined;
  turn.announce({ type: "clock-restarted" }, { calendar: true, count });
}
