import { openPhase } from "../clock/phase-change.ts";
import type { Turn } from "../game/contract.ts";
import { watchingGm } from "../game/parts.ts";
import { running } from "../game/phase.ts";
import { dawnOf } from "./night.ts";
import type { OneNight } from "./play.ts";
import { awaited } from "./waiting.ts";

export function breakDawn(turn: Turn<OneNight>, at: number): void {
  const { game } = turn;
  const { findings, steps, shown } = dawnOf(game);
  game.play.dawned = true;
  openPhase(turn, "day", 1, at);
  for (const [seat, { learned, notes }] of findings.entries()) {
    turn.tellSeat(seat, { type: "finding", learned, notes: [...notes, { type: "cards-may-have-moved" }] });
  }
  turn.report(watchingGm(game), { type: "night-report", facts: steps.map(({ fact }) => fact) });
  turn.announce({ type: "only-dawn", shown }, { calendar: true });
}

/** Dawn comes as soon as nobody is awaited. */
export function settle(turn: Turn<OneNight>): void {
  const phase = running(turn.game);
  if (phase?.name === "night" && awaited(turn.game).length === 0)
    breakDawn(turn, Math.min(turn.now, phase.timer.endsAt));
}
