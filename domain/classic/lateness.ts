import { nth } from "../game/arrays.ts";
import { running } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import type { Classic } from "./play.ts";
import { tallyOf } from "./tally.ts";

export const dayIsOver = (game: Classic, at: number): boolean => {
  const { settings, play } = game;
  return at > (running(game)?.timer.endsAt ?? 0) && !(settings.overtime && play.trial && !play.overtime);
};

/** Why a step that was received at `at` comes too late, although its clock is not closed yet. */
export function lateness(game: Classic, at: number): Reason | null {
  const { trial } = game.play;
  if (dayIsOver(game, at)) return { type: "after-day" };
  if (!trial?.timer || at <= trial.timer.endsAt || trial.stage === "defense") return null;
  return trial.stage === "vote" || tallyOf(game, trial.accused).carried ? { type: "after-vote" } : null;
}

export const superseded = ({ play }: Classic, seat: number, at: number): Reason | null =>
  at < nth(play.votedAt, seat) ? { type: "later-vote-stands" } : null;
