import type { Setup } from "../../domain/game/setup.ts";
import type { Mailer } from "../world/ports.ts";

/** The rest of an allowance is kept for roles, findings, receipts and deadlines. */
const SHARE_FOR_TALK = 0.75;
const POSTS_A_DAY = 10;

export function isScarce(mailer: Mailer): boolean {
  const allowance = mailer.allowance?.();
  return allowance !== undefined && allowance.used >= SHARE_FOR_TALK * allowance.most;
}

/** A game whose talk would use more than its share starts with digests on. */
export function withinAllowance(mailer: Mailer, setup: Setup): Setup {
  const most = mailer.allowance?.().most ?? Number.POSITIVE_INFINITY;
  const players = setup.openSeats ?? setup.players.length;
  const readers = players + setup.spectators.length + 1;
  const isNeeded = POSTS_A_DAY * players * readers > SHARE_FOR_TALK * most;
  return isNeeded && !setup.settings.digest ? { ...setup, settings: { ...setup.settings, digest: "needed" } } : setup;
}
