import type { Role } from "./role.ts";
import { bodyguard } from "./roles/bodyguard.ts";
import { hoodlum } from "./roles/hoodlum.ts";
import { loneWolf } from "./roles/lone-wolf.ts";
import { seer } from "./roles/seer.ts";
import { sorcerer } from "./roles/sorcerer.ts";
import { teenageWerewolf } from "./roles/teenage-werewolf.ts";
import { villager } from "./roles/villager.ts";
import { werewolf } from "./roles/werewolf.ts";

/** Every role. A night's choices all take effect at once. Decks are sorted by this list, so insert, and never reorder. */
export const ROLES: readonly Role[] = [
  werewolf,
  loneWolf,
  teenageWerewolf,
  sorcerer,
  seer,
  bodyguard,
  hoodlum,
  villager,
];
