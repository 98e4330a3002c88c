import { remindOfDawn } from "../clock/dawn-reminder.ts";
import type { Turn } from "../game/contract.ts";
import { bulletin } from "../game/notice.ts";
import { tableReaders } from "../game/parts.ts";
import { roundOf } from "../game/phase.ts";
import { activeSeats } from "../game/seats.ts";
import { unanswered } from "./choices.ts";
import { remindDen } from "./den.ts";
import type { Classic } from "./play.ts";
import { tableCount } from "./procedure.ts";

/** On night 1 everyone must have read their role. Later nights wait only for choices. */
export function awaited(game: Classic): number[] {
  if (game.phase.name !== "night") return [];
  return activeSeats(game).filter(
    (seat) => (roundOf(game) === 1 && !game.play.ready[seat]) || unanswered(game, seat).length > 0,
  );
}

export function remind(turn: Turn<Classic>): void {
  const { game } = turn;
  if (game.phase.name === "night") {
    remindOfDawn(turn, { type: "dawn-near" });
    remindDen(turn);
  } else
    turn.tell(
      tableReaders(game),
      bulletin(
        "reminder",
        { type: "dusk-near", overtime: game.settings.overtime, lynch: game.settings.lynch },
        { count: tableCount(game) },
      ),
    );
}
