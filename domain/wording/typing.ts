import { DateTime } from "luxon";
import { nth } from "../game/arrays.ts";
import { type Ask, SPARES } from "../game/command.ts";
import type { TypingReason } from "../game/reason.ts";
import type { Catalogue } from "./catalogue.ts";
import { listOf, quoted } from "./prose.ts";
import { describeLength, describeMoment, describeZone } from "./time.ts";

const DATE_EXAMPLE = "Write it like “deadline Friday 20:00”, “deadline 8 Jan 20:00” or “deadline 6h”.";

function choiceForm({ verb, of, count }: Pick<Ask, "verb" | "of" | "count">): string {
  if (of === "nothing") return `“${verb}”`;
  if (of === "spare-and-player") return `“${verb} A” and a name`;
  return of === "spares"
    ? `“${verb} ${SPARES.slice(0, count).join(" ")}”`
    : `“${verb}” and ${count === 1 ? "a name" : "two names"}`;
}

export const TYPING_REASONS: Catalogue<TypingReason> = {
  "vote-needs-name": "A vote names the player who should die.",
  "second-needs-name": "Name whom you second.",
  "needs-someone": "Name someone, like Zed <zed@example.com>.",
  "tell-needs-colon": "Put a colon after the name: “tell Bob: your words”.",
  "replace-form": "Write “replace Bob with Zed <zed@example.com>”, or name a substitute who is waiting.",
  "one-substitute": "A seat takes one substitute.",
  tangled: "These lines read as one sentence, so none of it counted. Put each command on a line of its own.",

  misspelt: ({ typed }) => `Did you mean ${quoted(typed)}?`,
  "choice-form": ({ forms }) => `Write ${[...new Set(forms.map(choiceForm))].join(", or ")}.`,
  "two-readings": "That can be read in two ways. Write the one command that you mean.",
  "taken-back":
    "Later words seem to take that back, so it was not carried out. If you mean it, send it again by itself.",
  "not-now":
    "That reads as a question, a plan or a condition, so it was not carried out. If you mean it, send it by itself.",
  "no-abstaining": "To abstain, cast no vote. If you have cast one, “unvote” withdraws it.",
  "unread-bold":
    "It looks like an action, but it is not clear which. Write it as the manual does, with nothing else in bold. “help” by private mail lists the actions.",
  "names-nobody": "It names nobody.",
  "name-not-bold": "Put the name in bold too.",

  "order-dropped": ({ reason }, voice) => `No part of this order is kept. ${voice.reason(reason)}`,
  "step-needs-name": "After a death, each step must name the player that it is aimed at.",
  "no-action": ({ typed }) => `The part “${typed}” is no action.`,
  "no-table-action": ({ typed }) => `The part “${typed}” is no action of the table.`,
  "no-condition": ({ typed }) =>
    `“${typed}” is no condition. A condition is that a player, or anyone, is nominated, is accused, has defended, has died, or votes for someone.`,

  "unknown-name": ({ typed, names }) =>
    `Nobody in this game is called ${quoted(typed)}.${names.length > 0 ? ` Did you mean ${listOf(names, "or")}?` : ""}`,
  "ambiguous-name": ({ typed, names }) => `${quoted(typed)} could be ${listOf(names, "or")}.`,
  "words-after-name": ({ names }) => `A command ends after the name. Did you mean just ${listOf(names, "or")}?`,
  "needs-two-names": "That takes two names.",
  "needs-two-players": "That takes the names of two players.",
  "names-split-two-ways": "Those names can be split in two ways. Put “and” between them.",
  "name-too-long": ({ typed, most }) => `The name ${quoted(typed)} is over ${most} characters long.`,
  "name-has-no-letter": ({ typed }) => `The name ${quoted(typed)} has no letter in it.`,
  "name-holds-address": "A name cannot hold an address or a question mark.",
  "name-is-keyword": ({ typed }) => `The name ${quoted(typed)} would read as part of a command.`,
  "name-looks-like": ({ typed, name }) =>
    `The name ${quoted(typed)} could be taken for ${name ?? "the GM or the service"}.`,
  "name-taken": ({ typed }) => `The name ${quoted(typed)} is taken.`,
  "bad-address": ({ typed }) => `${quoted(typed)} is no address that can be mailed. Write it like ann@example.com.`,
  "no-address": ({ typed }) => `${quoted(typed)} has no address. Write it like Ann <ann@example.com>.`,

  "no-extension": ({ typed }) => `${quoted(typed)} is no length. Write it like “extend 12h” or “extend 2 days”.`,
  "length-out-of-range": ({ shortest, longest }) =>
    `A length is from ${describeLength(shortest)} to ${describeLength(longest)}.`,
  "no-date": ({ typed }) => `${quoted(typed)} is no date or length. ${DATE_EXAMPLE}`,
  "no-time-of-day": `That names no time of day. ${DATE_EXAMPLE}`,
  "wrong-weekday": `That date does not fall on that weekday. ${DATE_EXAMPLE}`,
  "deadline-now": "To end the phase now, write “advance”.",
  "time-skipped": ({ zone }) => `The clocks skip that time in ${describeZone(zone)}. Choose another hour.`,
  "zone-abbreviated": "Name that zone by a city, as in Asia/Tokyo, or leave it out.",
  "no-zone": ({ typed, likely }) =>
    `${quoted(typed)} is no time zone. ${likely ? `Did you mean ${likely}?` : "Name it by a city, as in Europe/London or America/New_York."}`,
  "ambiguous-date": ({ typed, moments, zone }) => {
    const inFull = (at: number, format: string): string => DateTime.fromMillis(at, { zone }).toFormat(format);
    const both = moments.map((at) => `${describeMoment(at, zone)} (UTC${inFull(at, "ZZ")})`);
    return `${quoted(typed)} could be ${listOf(both, "or")}. Write it in full, as in “deadline ${inFull(nth(moments, 0), "yyyy-MM-dd HH:mm ZZ")}”.`;
  },
};
