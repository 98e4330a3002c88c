import type { Vocabulary } from "../../game/vocabulary.ts";
import { LONGEST_COMMAND } from "../parse.ts";
import { isCommand } from "../parsed.ts";
import { parseReadingBack } from "../reading-back.ts";
import { roleAskedAbout } from "../role-help.ts";
import type { Line } from "./line.ts";

const ABOUT_POSTS = /^what (?:has|have|did) (.{1,40}?) (?:say|said|write|written|post|posted)(?: so far)?$/i;

/** A private question that a report answers. At the table the same words ask the other players. */
export function questionLine(typed: string, vocabulary: Vocabulary): Line | null {
  const role = roleAskedAbout(typed, vocabulary.cards ?? []);
  const asked = typed.slice(0, LONGEST_COMMAND).replace(/[ ?]+$/, "");
  const command = role
    ? ({ request: { type: "help", role } } as const)
    : parseReadingBack(asked.replace(ABOUT_POSTS, "posts by $1"), vocabulary);
  return isCommand(command) ? { typed, as: "likely", command, firm: true } : null;
}
