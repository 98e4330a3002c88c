import { present } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { powersOf } from "./choices.ts";
import type { Classic } from "./play.ts";
import { roleAt, villageOf } from "./village.ts";

export function brief(turn: Turn<Classic>, seat: number): void {
  const { game } = turn;
  const role = roleAt(game, seat);
  const facts = present<Fact>(
    ...(role.briefing?.(villageOf(game), seat) ?? []),
    game.phase.name === "night" && {
      type: powersOf(game, seat).length > 0 ? "choose-before-dawn" : "idle-until-ready",
    },
  );
  turn.tellSeat(seat, { type: "role", role: role.id, facts });
}
