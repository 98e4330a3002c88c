import type { ListId } from "../game/channel-id.ts";
import type { Rules, Turn } from "../game/contract.ts";
import type { Offer } from "../game/offer.ts";
import { running } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import type { Parsed } from "../game/vocabulary.ts";
import { textOf } from "../game/words.ts";
import type { Find } from "../language/mail/post.ts";
import { signedAs } from "../language/mail/sign-off.ts";
import { isGreeting, isSignOff } from "../language/manners.ts";
import { isChoice, isSecret, withText } from "../language/parsed.ts";
import { keyOf } from "../language/tokens.ts";
import type { Incoming } from "./incoming.ts";

// Catches replies to the wrong mail. Nothing here looks at the writer's role, so being caught proves nothing.

/** Whether it is a command of that list, if it is bold. */
const belongsOn = (rules: Rules, list: ListId, parsed: Parsed): boolean =>
  "move" in parsed && rules.belongsOn?.(list, parsed.move) === true;

const isOrder = (parsed: Parsed, typed: string): boolean =>
  "problem" in parsed
    ? parsed.doubt === "slip" && /\b(?:if|when|once|as soon as)\b/i.test(typed)
    : "move" in parsed && parsed.move.type === "acts" && parsed.move.when !== null;

export interface Situation {
  readonly list: ListId;
  readonly rules: Rules;
  readonly proposalOpen: boolean;
}

/** "I agree" and "join" are ordinary things to say at a table. A misspelt secret vote is as secret as a good one. */
function isNeverPosted({ typed, parsed }: Find, { list, rules, proposalOpen }: Situation): boolean {
  if ("problem" in parsed) return parsed.doubt === "slip" && rules.grammar.privateVerb?.test(typed) === true;
  if (!("request" in parsed)) return !belongsOn(rules, list, parsed) && !belongsOn(rules, "table", parsed);
  return parsed.request.type === "agree" ? proposalOpen : !["join", "confirm", "post-it"].includes(parsed.request.type);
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

/** The refusal for a post that must not be relayed at all. */
export function heldBack(finds: readonly Find[], text: string, situation: Situation): Reason | null {
  const { list } = situation;
  const substance = finds.length > 0 ? substanceOf(text) : "";
  for (const find of finds) {
    const { typed, parsed, as } = find;
    if (as === "likely" && !find.outright && !find.bold) continue;
    if ("request" in parsed && parsed.request.type === "gm") return { type: "held-back", typed, as: "for-gm" };
    if ("directive" in parsed && /^(?:tell|for)$/.test(parsed.directive.type))
      return { type: "held-back", typed, as: "for-one" };
    if (list === "table" && isChoice(parsed)) return { type: "held-back", typed, as: "night-choice" };
    if ("problem" in parsed && isSecret(parsed) && (list === "table" || typed.includes(":")))
      return { type: "held-back-slip", typed, reason: parsed.problem };
    if (find.bold && isOrder(parsed, typed)) return { type: "held-back", typed, as: "standing-order" };
    if (isNeverPosted(find, situation) && keyOf(typed) === substance) {
      return { type: "held-back", typed, as: "private-command" };
    }
  }
  return null;
}

/** A verb of a list with what looks like a name after it. "If Bob dies, we lose" has none. */
const AIMED = /\b(?:[Nn]ominate|[Ss]econd|[Vv]ote|[Ll]ynch|[Ss]pare|[Kk]ill|\p{Lu}{4,}):? (?:\S+ ){0,4}[^\p{Ll}\P{L}]/u;

/** The refusal for a failed command that was relayed as talk, if its writer may have meant it to count. */
export function slipIn({ typed, parsed, as }: Find): Reason | null {
  if (!("problem" in parsed)) return null;
  const [slip, named] = [parsed.doubt === "slip", parsed.doubt !== "talk" && AIMED.test(typed)];
  const meant = as === "line" ? slip && named : as !== "hedged" && (slip || named);
  return meant ? { type: "not-counted", typed, reason: parsed.problem } : null;
}

/** Why a command in a post did not count, and what can be offered for it. Null if it is plainly talk. */
export function missed(
  { typed, parsed, as, bold }: Find,
  list: ListId,
  rules: Rules,
  isGm: boolean,
): { refused: Reason; offer?: Offer } | null {
  if ("problem" in parsed || "request" in parsed) return null;
  const refusal = (refused: Reason, on: ListId | null): { refused: Reason; offer?: Offer } =>
    as === "hedged" ? { refused } : { refused, offer: { command: parsed, list: on } };
  if ("directive" in parsed)
    return isGm && as !== "hedged" && !withText(parsed, String)
      ? refusal({ type: "command-in-post", typed }, null)
      : null;
  const { move } = parsed;
  if (belongsOn(rules, list, parsed))
    return refusal({ type: bold ? "hedged" : "not-bold", typed, list, command: parsed }, list);
  if (move.type === "vote") return refusal({ type: "vote-in-post", typed }, null);
  return move.type === "acts" && !move.when && bold ? { refused: { type: "order-in-post", typed } } : null;
}

/** The refusal for words that their writer has signed with the real name behind an alias. */
export function givesNameAway({ game }: Turn, { person, from, words, asItIs }: Incoming): Reason | null {
  if (person.realName === null || asItIs || !running(game)) return null;
  const typed = signedAs(textOf(words), person.realName, from.name);
  return typed === null ? null : { type: "signed", typed };
}
