import { present } from "../game/arrays.ts";
import type { ReadingFact } from "../game/fact.ts";
import type { Offer } from "../game/offer.ts";
import type { ReadingReason } from "../game/reason.ts";
import { type Catalogue, linked } from "./catalogue.ts";
import { describeCommand } from "./commands.ts";
import { link } from "./links.ts";
import { quoted } from "./prose.ts";

const PASSED_OVER = {
  talk: "Passed over, as no command",
  overruled: "Passed over, since a later line corrects it",
  words: "Sent on as part of your words, and not carried out",
};

/** What a yes would do, where the command alone does not say it. */
function effectOf({ command, list }: Offer): string {
  if (list) return `it is posted ${list === "table" ? "at the table" : `in the ${list}`} in your name`;
  if ("move" in command && command.move.type === "acts")
    return "it is posted at the table in your name, as soon as it is legal";
  return "directive" in command && command.directive.type === "say" ? "it goes to everyone" : "it is carried out";
}

export const READING_FACTS: Catalogue<ReadingFact> = {
  command: ({ command }, voice) => describeCommand(command, voice),
  "read-as": ({ typed, command }, voice) => {
    const read = describeCommand(command, voice);
    return read === typed ? [] : `${quoted(typed)} was read as ${quoted(read)}.`;
  },
  "passed-over": ({ as, typed }) => `${PASSED_OVER[as]}: ${typed.map(quoted).join(", ")}.`,
  entered: ({ counted }, { lines }) => `It is posted in your name, and counts: ${lines(counted).join(" ")}`,
  "offer-dropped": "Nothing was done.",
  "questions-go-to-gm": linked(
    "Only the service read your words. To ask the GM, begin a reply with “gm:”.",
    link("Write to the GM", "gm: "),
  ),
  "post-released": "Your post goes on as you wrote it.",
};

export const READING_REASONS: Catalogue<ReadingReason> = {
  unclear: ({ typed }) => `${quoted(typed)} has not counted yet.`,
  offer: (offer, voice) =>
    linked(
      `Did you mean ${quoted(describeCommand(offer.command, voice))}? Reply “yes” to this mail, and ${effectOf(offer)}. If not, do nothing.`,
      link("Yes", "yes"),
      link("No", "no"),
    ),
  "would-fail": ({ command, reason }, voice) =>
    `If you meant ${quoted(describeCommand(command, voice))}, that cannot be done now. ${voice.reason(reason)}`,
  signed: ({ typed }) =>
    linked(
      `${quoted(typed)} holds what looks like your real name, and you play under an alias. Your mail was held back: nobody saw it, and nothing in it counted. Send it again without the name, or reply “post it” to send it as it is.`,
      link("post it"),
    ),
  "offer-lapsed": "That question has lapsed, so your answer did nothing.",
  "yes-to-what": "Your “yes” was a reply to another mail, so nothing was done.",
  "yes-unclear": "Your yes comes with words that may take it back, so nothing was done.",
  "other-name": "You name another player than the one who was offered, so nothing was done yet.",
  "waits-for-above":
    "It was not carried out, because something above it in your mail is not settled. Settle that first, and then send this again.",
  "choice-wanted":
    "No choice was found in your mail, and your role has one to make. Tap a link below, or reply with whom or what you choose.",
  "choice-amid-words":
    "This reads as a night choice or a word for one player, which is never passed on as words. Nothing in your mail was sent or carried out. Send it in a mail of its own, or put it within a sentence.",
  "setup-astray":
    "This reads as the set-up of a new game, but it came to an address of this one. It was held back, and nobody saw it. Send it to the front desk, which is the address that this mail came from.",
  "no-post-held": "No words of yours are kept for that. Please write them again.",
  "sent-on-already": "Those words have been sent on already.",
  "which-words": "Nothing was sent, since it is not clear which words you mean, or for whom.",
  "not-for-gm": "These words cannot be sent to the GM.",
  "name-not-for-gm":
    "These words hold what looks like your real name, and the GM plays too, so they were not sent. Write “gm:” and your words without the name.",
  "cannot-post-now": ({ list }) => `You cannot post to the ${list} now.`,
  kept({ list, access, mayGoToGm }) {
    const ways = present(
      access === "now" && `“post it” to send them to the ${list}`,
      access === "later" && `“post it” to this mail once the ${list} is open`,
      mayGoToGm && "“send it to the GM”",
    );
    return linked(
      `Nobody else has seen these words.${ways.length > 0 ? ` They are kept: reply ${ways.join(", or ")}.` : ""}`,
      ...present(
        access === "now" && link(`Post it to the ${list}`, "post it"),
        mayGoToGm && link("Send it to the GM", "send it to the GM"),
      ),
    );
  },
};
