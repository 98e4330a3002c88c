import type { Rules, Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import { GM } from "../game/person.ts";
import { activeSeats, holderOf, personOf } from "../game/seats.ts";
import type { Dealt } from "../game/state.ts";

/**
 * Who is silent. A playing GM learns only what does not depend on a role: who has not posted by day, and who has not
 * written at all in a night in which everybody must.
 */
export function silenceFacts(game: Dealt, rules: Rules): Fact[] {
  const without = (mark: "wroteIn" | "postedIn"): number[] =>
    activeSeats(game).filter((seat) => personOf(game, holderOf(game, seat))[mark] !== game.change.turn);
  const silent = (how: Extract<Fact, { type: "silent" }>["how"], seats: readonly number[]): Fact[] =>
    seats.length > 0 ? [{ type: "silent", how, seats }] : [];

  const awaited = game.gmPlays ? [] : rules.awaited(game);
  if (game.phase.name === "day") return [...silent("no-post", without("postedIn")), ...silent("no-vote", awaited)];
  if (!game.gmPlays) return silent("awaited", awaited);
  return rules.everyoneWakes ? silent("no-mail", without("wroteIn")) : [];
}

export function reportSilence(turn: Turn<Dealt>): void {
  const facts = silenceFacts(turn.game, turn.rules);
  if (facts.length > 0) turn.report([GM], { type: "who-is-silent", facts });
}
