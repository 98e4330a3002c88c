import { bodyguard } from "./bodyguard.ts";
import { hoodlum } from "./hoodlum.ts";
import { loneWolf } from "./lone-wolf.ts";
import type { Role } from "./role.ts";
import { seer } from "./seer.ts";
import { sorcerer } from "./sorcerer.ts";
import { teenageWerewolf } from "./teenage-werewolf.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";
import { witch } from "./witch.ts";

/** Every role. A night's choices all take effect at once. Decks are sorted by this list, so insert, and never reorder. */
export const ROLES: readonly Role[] = [
  werewolf,
  loneWolf,
  teenageWerewolf,
  sorcerer,
  seer,
  bodyguard,
  witch,
  hoodlum,
  villager,
];
