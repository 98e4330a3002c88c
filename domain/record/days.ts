import { AFTER_TALK } from "../game/channel.ts";
import type { Notice } from "../game/notice.ts";
import { roundOf } from "../game/phase.ts";
import type { Game } from "../game/state.ts";

/** A day with the night after it, or the talk after the game. All that comes before the first dawn belongs to day 1. */
export type Sitting = number | "after";

/** Where a notice of the table's shelf belongs. By night the table is told things privately. */
export function sittingOf({ channel, round }: Pick<Notice, "channel" | "round">): Sitting {
  if (channel !== "table") return Math.max(1, round - 1);
  return round === AFTER_TALK.round ? "after" : round;
}

/** The day that the play has reached. */
export function dayReached(game: Game): number {
  const { phase, days } = game;
  if (phase.name === "over") return Math.max(1, Math.min(phase.round, days.length));
  return phase.name === "day" ? phase.round : Math.max(1, roundOf(game) - 1);
}

/** The first and the last turn that can hold something of a sitting, or take something of it back. */
export function turnsOf(game: Game, sitting: Sitting): [first: number, last: number] {
  const { days, change, phase, turn } = game;
  if (sitting === "after") return [change.turn, turn];
  const [day, next] = [days[sitting - 1], days[sitting]];
  const first = sitting > 1 && day ? day.first : 1;
  if (!day?.last || (sitting === dayReached(game) && phase.name !== "over")) return [first, turn];
  return [first, Math.max(day.last, day.nightEnded ?? next?.first ?? change.turn)];
}
