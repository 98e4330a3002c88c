import { type Game, GM, type Play } from "../game.ts";
import { listOf } from "../language/prose.ts";
import { link } from "../links.ts";
import { activeSeats, holderOf, namesOf, personOf } from "../people.ts";
import type { Rules } from "../rules.ts";
import type { Turn } from "../turn.ts";

/**
 * Who is silent. A playing GM learns only what does not depend on a role: who has not posted by day, and who has not
 * written at all in a night in which everybody must.
 */
export function silenceLines(game: Game<Play>, rules: Rules): string[] {
  const without = (mark: "wroteIn" | "postedIn"): number[] =>
    activeSeats(game).filter((seat) => personOf(game, holderOf(game, seat))[mark] !== game.change.turn);
  const line = (label: string, seats: readonly number[]): string[] =>
    seats.length > 0 ? [`${label}: ${listOf(namesOf(game, seats))}.`] : [];

  const awaited = game.gmPlays ? [] : rules.awaited(game);
  if (game.phase.name === "day")
    return [...line("Silent at the table today", without("postedIn")), ...line("Not voted", awaited)];
  if (!game.gmPlays) return line("Still awaited tonight", awaited);
  return rules.trials ? [] : line("No mail yet", without("wroteIn"));
}

export function reportSilence(turn: Turn<Play>): void {
  const lines = silenceLines(turn.game, turn.rules);
  if (lines.length === 0) return;
  const advice = "You can give them more time, or give a seat to someone new. “help” shows how.";
  turn.report([GM], "Who is silent", [...lines, advice], { links: [link("extend 12h")] });
}
