import type { Parsed } from "../language/command.ts";
import { isGreeting, isSignOff } from "../language/manners.ts";
import { isChoice, isSecret } from "../language/parsed.ts";
import type { Find } from "../language/post.ts";
import { quoted } from "../language/prose.ts";
import { keyOf } from "../language/tokens.ts";
import { link } from "../links.ts";
import type { Channel } from "../notice.ts";
import type { Reply } from "../turn.ts";

// Catches replies to the wrong mail. Nothing here looks at the writer's role, so being caught proves nothing.

/** Whether it is a command of that list, if it is bold. */
function belongsOn(channel: Channel, parsed: Parsed): boolean {
  if (!("move" in parsed)) return false;
  const { move } = parsed;
  if (channel === "table") return move.type === "acts" && move.when === null;
  return move.type === "pass" || (move.type === "choice" && move.choice.verb === "kill");
}

const isOrder = (parsed: Parsed, typed: string): boolean =>
  "problem" in parsed
    ? parsed.doubt === "slip" && /\b(?:if|when|once|as soon as)\b/i.test(typed)
    : "move" in parsed && parsed.move.type === "acts" && parsed.move.when !== null;

export interface Situation {
  readonly channel: Channel;
  readonly trials: boolean;
  readonly proposalOpen: boolean;
}

/** "I agree" and "join" are ordinary things to say at a table. A misspelt secret vote is as secret as a good one. */
function isNeverPosted({ typed, parsed }: Find, { channel, trials, proposalOpen }: Situation): boolean {
  if ("problem" in parsed) return !trials && parsed.doubt === "slip" && /\bvote/i.test(typed);
  if (!("request" in parsed)) return !belongsOn(channel, parsed) && !belongsOn("table", parsed);
  return parsed.request.type === "agree" ? proposalOpen : !["join", "confirm"].includes(parsed.request.type);
}

const LONGEST_SIGNATURE = 3;

/** A post's words, without a greeting before them or a sign-off and a name after them. */
function substanceOf(text: string): string {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const signOff = lines.findLastIndex(isSignOff);
  const signed =
    signOff > 0 &&
    lines
      .slice(signOff + 1)
      .join(" ")
      .split(" ").length <= LONGEST_SIGNATURE;
  return keyOf(lines.slice(isGreeting(lines[0] ?? "") ? 1 : 0, signed ? signOff : undefined).join(" "));
}

const resend = (typed: string, why: string): Reply => ({
  refused: `${quoted(typed)} ${why} Your post was held back: nobody saw it, and nothing in it counted.`,
  links: [link(`Send ${quoted(typed)} privately`, typed.slice(0, 500))],
});

/** The refusal for a post that must not be relayed at all. */
export function heldBack(finds: readonly Find[], text: string, situation: Situation): Reply | null {
  const { channel } = situation;
  const substance = finds.length > 0 ? substanceOf(text) : "";
  for (const find of finds) {
    const { typed, parsed, as } = find;
    if ("request" in parsed && parsed.request.type === "gm") return resend(typed, "is for the GM alone.");
    if ("directive" in parsed && parsed.directive.type === "tell") return resend(typed, "is for one player alone.");
    if (channel === "table" && isChoice(parsed))
      return resend(typed, "reads as a night choice, which goes by private mail.");
    if ("problem" in parsed && isSecret(parsed) && (channel === "table" || typed.includes(":")))
      return resend(typed, `reads as a command that goes by private mail. ${parsed.problem}`);
    if (as === "bold" && isOrder(parsed, typed))
      return resend(typed, "reads as a standing order, which goes by private mail.");
    if (isNeverPosted(find, situation) && keyOf(typed) === substance) {
      return resend(typed, "is a command that goes by private mail.");
    }
  }
  return null;
}

/** A verb of the table or the den with what looks like a name after it. "If Bob dies, we lose" has none. */
const AIMED = /\b(?:[Nn]ominate|[Ss]econd|[Vv]ote|[Ll]ynch|[Ss]pare|[Kk]ill|\p{Lu}{4,}):? (?:\S+ ){0,4}[^\p{Ll}\P{L}]/u;

/** The refusal for what was relayed as talk, although its writer may have meant it to count. */
export function missed({ typed, parsed, as }: Find, channel: Channel): Reply | null {
  if ("problem" in parsed) {
    const [slip, named] = [parsed.doubt === "slip", parsed.doubt !== "talk" && AIMED.test(typed)];
    const meant = as === "bold" ? slip || named : as === "line" && slip && named;
    return meant ? { refused: `${quoted(typed)} did not count. ${parsed.problem}` } : null;
  }
  if (!("move" in parsed)) return null;
  const { move } = parsed;
  if (belongsOn(channel, parsed)) {
    const why = as === "hedged" ? "its sentence denies it or asks about it" : "only bold is an action";
    const bare = typed.replace(/[.!]+$/, "");
    return {
      refused: `${quoted(typed)} was relayed as talk and did not count, because ${why}. To act, write it in bold, or between asterisks.`,
      links: [link(`Post ${quoted(bare)} in bold`, bare, channel)],
    };
  }
  if (move.type !== "vote" && !(move.type === "acts" && move.when === null && as !== "line")) return null;
  return {
    refused: `${quoted(typed)} was relayed as talk and did not count. ${move.type === "vote" ? "Votes are cast" : "Orders for the day go"} by private mail.`,
    links: [link(`Send ${quoted(typed)} privately`, typed)],
  };
}
