import { present } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import { running } from "../game/phase.ts";
import type { Catch, Reason } from "../game/reason.ts";
import { isCommand, type Vocabulary } from "../game/vocabulary.ts";
import { textOf } from "../game/words.ts";
import { EXTENT, type Find } from "../language/finds.ts";
import { realNameIn } from "../language/real-name.ts";
import type { Incoming } from "./incoming.ts";

// A post is held back if it looks like a reply to the wrong mail, as a night choice at the table does. Nothing here
// looks at the writer's role, so being caught proves nothing.

/** A refusal shows no more of what was caught. */
const MOST_SHOWN = 5;

function catchOf(
  { traits, meaning, typed, as, isSpelled, extent }: Find,
  { list, writer, asked }: Vocabulary,
): Catch | null {
  const { secret, who } = traits;
  const isNow = as === "sure" || as === "likely";
  if (secret === "address") return "private-command";
  if (who === "gm" && !writer.isGm) return null;
  if (secret === "night-choice" && list === "table") return isNow || (isSpelled && isCommand(meaning)) ? secret : null;
  if (!isNow) return null;
  if (secret === "for-gm" || secret === "for-one" || secret === "standing-order") return secret;
  if (secret === "secret-vote") return extent >= EXTENT.firstLine ? "private-command" : null;
  if (who === "gm" && typed.includes("@")) return "private-command";
  const isTalk =
    traits.isTableTalk &&
    !(asked === "agree" && isCommand(meaning) && "request" in meaning && meaning.request.type === asked);
  const isPosted = traits.list === list || traits.list === "table" || isTalk;
  return extent === EXTENT.post && isSpelled && isCommand(meaning) && !isPosted ? "private-command" : null;
}

type Signed = Extract<Reason, { type: "signed" }>;

/** The refusal for words that hold the real name behind an alias. */
export function givesNameAway({ game }: Turn, { person, from, words, asItIs }: Incoming): Signed | null {
  if (person.realName === null || asItIs || !running(game)) return null;
  const typed = realNameIn(textOf(words), person.realName, from.name);
  return typed === null ? null : { type: "signed", typed };
}

/** Why a post must not be relayed at all. One `post it` overrules every cause, so its writer is given them all. */
export function heldBack(finds: readonly Find[], signed: Signed | null, vocabulary: Vocabulary): Reason[] {
  const caught = finds.flatMap((find) => present(catchOf(find, vocabulary)).map((as) => ({ ...find, as })));
  const [first, ...others] = caught.filter(({ typed }, at) => caught.findIndex((each) => each.typed === typed) === at);
  if (!first) return present(signed);
  const { typed, meaning, traits, as } = first;
  const reason: Reason =
    isCommand(meaning) || as === "for-one" || traits.secret === "address"
      ? { type: "held-back", typed, as }
      : { type: "held-back-slip", typed, reason: meaning.problem };
  return present<Reason>(
    reason,
    signed && { type: "also-held", typed: signed.typed, as: "real-name" },
    ...others.slice(0, MOST_SHOWN).map((each): Reason => ({ type: "also-held", typed: each.typed, as: each.as })),
  );
}
