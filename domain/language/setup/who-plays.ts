import type { Invitee } from "../../game/command.ts";
import type { Reason } from "../../game/reason.ts";
import { addressesIn } from "../roster.ts";
import type { Complaint, Numbered } from "./lines.ts";
import { sheetOf } from "./sheet.ts";

// Not every address in a set-up is a player's, and a GM may mean to play without giving one.

const GM_LABEL = /^(?:gm|game ?master|host|moderator|from|e-?mail|contact) ?:/i;
const ASKS_FOR_MAIL = /^[^@]*\b(?:e?mail|write to|contact|reach) me (?:at|on) <?[^\s@]{1,80}@[^@]*$/i;
const LEADS_TO_ADDRESS = /\b(?:at|to|is|on|me:?) <?[^\s@]{1,80}@/;

/** "Questions to max@example.com" and "GM: Max <max@example.com>" give the GM no seat. */
export function listsPeople(text: string, gm: Invitee): boolean {
  if (!text.includes("@")) return sheetOf(text) !== null;
  if (ASKS_FOR_MAIL.test(text)) return false;
  const aboutGm = addressesIn(text).every((address) => address === gm.address);
  return !aboutGm || !(GM_LABEL.test(text) || LEADS_TO_ADDRESS.test(text));
}

const NO_PLAYER = /\b(?:spectator|watch(?:ing)?|observer|substitute|reserve|backup|co-?gm|not playing)\b/i;

/** "Dan <dan@…> (spectator)" must not be dealt a card, and nor must whoever is listed under "Not playing:". */
export function notAPlayer(here: Numbered, above: Numbered | undefined): Reason | null {
  const heading = above?.text.endsWith(":") && !above.text.includes("@") ? above.text : "";
  const isOther = here.text.includes("@") && NO_PLAYER.test(`${heading} ${here.text.replace(/\S{0,80}@\S+/g, "")}`);
  return isOther ? { type: "not-a-player", typed: here.text } : null;
}

const GM_PLAYS = /\bI(?:['’]m| am|['’]ll| will)(?: be)?(?: also)? play(?:ing)?(?: too| as well| myself|[.!]|$)/i;

/** The complaint about "I am playing too" among the talk of a set-up whose lines do not list the GM. */
export function gmNotListed(talk: readonly Numbered[], lines: readonly Numbered[], gm: Invitee): Complaint[] {
  const plays = talk.find(({ text }) => GM_PLAYS.test(text));
  if (!plays || lines.some(({ text }) => addressesIn(text).includes(gm.address))) return [];
  return [{ line: plays.line, problem: { type: "gm-not-listed", typed: plays.text } }];
}
