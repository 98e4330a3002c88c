import type { Role } from "./role.ts";
import { doppelganger } from "./roles/doppelganger.ts";
import { drunk } from "./roles/drunk.ts";
import { hunter } from "./roles/hunter.ts";
import { minion } from "./roles/minion.ts";
import { robber } from "./roles/robber.ts";
import { seer } from "./roles/seer.ts";
import { tanner } from "./roles/tanner.ts";
import { troublemaker } from "./roles/troublemaker.ts";
import { villager } from "./roles/villager.ts";
import { werewolf } from "./roles/werewolf.ts";

/** Every role, in the order of the night. Decks are sorted by it before the shuffle, so insert, and never reorder. */
export const NIGHT_ORDER: readonly Role[] = [
  doppelganger,
  werewolf,
  minion,
  seer,
  robber,
  troublemaker,
  drunk,
  hunter,
  tanner,
  villager,
];
