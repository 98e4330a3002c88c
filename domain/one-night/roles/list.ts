import { doppelganger } from "./doppelganger.ts";
import { drunk } from "./drunk.ts";
import { hunter } from "./hunter.ts";
import { mason } from "./mason.ts";
import { minion } from "./minion.ts";
import { robber } from "./robber.ts";
import type { Role } from "./role.ts";
import { seer } from "./seer.ts";
import { sentinel } from "./sentinel.ts";
import { tanner } from "./tanner.ts";
import { troublemaker } from "./troublemaker.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";

/** Every role, in the order of the night. Decks are sorted by it before the shuffle, so insert, and never reorder. */
export const ROLES: readonly Role[] = [
  sentinel,
  doppelganger,
  werewolf,
  minion,
  mason,
  seer,
  robber,
  troublemaker,
  drunk,
  hunter,
  tanner,
  villager,
];
