import { type Check, checkRecord } from "./record/verify.ts";
import { DESK_SPEAKER, GAMES } from "./variants.ts";

export type Verification = Exclude<Check, { sound: false }> | { readonly sound: false; readonly reason: string };

/** Repeats the deal and the verdict of a `game.json`. */
export function verify(json: unknown): Verification {
  const check = checkRecord(json, GAMES);
  return check.sound ? check : { sound: false, reason: DESK_SPEAKER.discrepancy(check.discrepancy) };
}
