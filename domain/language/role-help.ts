import type { Card } from "../game/card.ts";
import type { Reason } from "../game/reason.ts";
import type { Parsed } from "../game/vocabulary.ts";
import { findCard } from "./cards.ts";

const HELP = /^help(?: ?[:,] ?| )(?:(?:with|on|for|about) )?(?:the |an? )?(.{3,40}?)(?: role| card)?$/i;
const QUESTION =
  /^(?:what(?:['’]?s| is| are| does| do| can)|how (?:does|do)|explain|tell me about) (?:the |an? )?(.{3,40}?)(?: role| card)?(?: do| work| mean)?[ ?.!]*$/i;

function roleIn(pattern: RegExp, line: string, cards: readonly Card[]): Card | Reason | null {
  const typed = pattern.exec(line)?.[1];
  return typed === undefined ? null : findCard(typed, cards);
}

/** "help witch". Other words after "help" are left to be read as a plain call for help. */
export function parseRoleHelp(line: string, cards: readonly Card[]): Parsed | null {
  const found = roleIn(HELP, line, cards);
  if (found && "id" in found) return { request: { type: "help", role: found.id } };
  return found?.type === "no-role" && found.likely ? { problem: found, doubt: "unknown" } : null;
}

/** The role that "What does the Witch do?" asks about. At the table that is a question for the others. */
export function roleAskedAbout(line: string, cards: readonly Card[]): string | null {
  const found = roleIn(QUESTION, line, cards) ?? roleIn(HELP, line.replace(/[ ?.!]+$/, ""), cards);
  return found && "id" in found ? found.id : null;
}
