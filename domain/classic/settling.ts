import type { Turn } from "../game/contract.ts";
import { running } from "../game/phase.ts";
import { breakDawn } from "./dawn.ts";
import { fallNight } from "./dusk.ts";
import { settleDay } from "./firing.ts";
import type { Classic } from "./play.ts";
import { awaited } from "./waiting.ts";

export function settle(turn: Turn<Classic>): void {
  const { game } = turn;
  if (game.play.overtime && !game.play.trial) fallNight(turn, turn.now, { type: "no-lynch" });
  if (game.phase.name === "day") settleDay(turn);
  const night = running(game);
  if (!game.settings.earlyDawn || night?.name !== "night" || awaited(game).length > 0) return;
  breakDawn(turn, Math.min(turn.now, night.timer.endsAt));
  if (game.phase.name === "day") settleDay(turn);
}
