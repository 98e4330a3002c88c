import type { Command, Parsed } from "../language/command.ts";
import { isGreeting, isSignOff } from "../language/manners.ts";
import { isChoice, isSecret } from "../language/parsed.ts";
import type { Find } from "../language/post.ts";
import { quoted } from "../language/prose.ts";
import { keyOf } from "../language/tokens.ts";
import { link } from "../links.ts";
import type { Channel } from "../notice.ts";
import type { Reply } from "../turn.ts";

// Catches replies to the wrong mail. Nothing here looks at the writer's role, so being caught proves nothing.

const isKill = (parsed: Parsed): boolean =>
  "move" in parsed && parsed.move.type === "choice" && parsed.move.choice.verb === "kill";

const isOrder = (parsed: Parsed, typed: string): boolean =>
  "problem" in parsed
    ? parsed.doubt === "slip" && /\b(?:if|when|once|as soon as)\b/i.test(typed)
    : "move" in parsed && parsed.move.type === "acts" && parsed.move.when !== null;

/** "I agree" and "join" are ordinary things to say at a table. */
function isNeverPosted(command: Command, proposalOpen: boolean): boolean {
  if ("request" in command)
    return command.request.type === "agree" ? proposalOpen : !["join", "confirm"].includes(command.request.type);
  return "directive" in command || command.move.type !== "acts";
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
export function heldBack(finds: readonly Find[], text: string, channel: Channel, proposalOpen: boolean): Reply | null {
  const substance = finds.length > 0 ? substanceOf(text) : "";
  for (const { typed, parsed, as } of finds) {
    if ("request" in parsed && parsed.request.type === "gm") return resend(typed, "is for the GM alone.");
    if ("directive" in parsed && parsed.directive.type === "tell") return resend(typed, "is for one player alone.");
    if (channel === "table" && isChoice(parsed))
      return resend(typed, "reads as a night choice, which goes by private mail.");
    if ("problem" in parsed && isSecret(parsed) && (channel === "table" || typed.includes(":")))
      return resend(typed, `reads as a command that goes by private mail. ${parsed.problem}`);
    if (as === "bold" && isOrder(parsed, typed))
      return resend(typed, "reads as a standing order, which goes by private mail.");
    if (
      !("problem" in parsed) &&
      !isKill(parsed) &&
      isNeverPosted(parsed, proposalOpen) &&
      keyOf(typed) === substance
    ) {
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
    const aimed = parsed.doubt === "slip" || (parsed.doubt === "unknown" && AIMED.test(typed));
    return as === "bold" && aimed ? { refused: `${quoted(typed)} did not count. ${parsed.problem}` } : null;
  }
  if (!("move" in parsed)) return null;
  const { move } = parsed;
  const here = channel === "den" ? isKill(parsed) : move.type === "acts" && move.when === null;
  if (here) {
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
