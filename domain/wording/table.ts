import { nth, present } from "../game/arrays.ts";
import type { Link } from "../game/channel-id.ts";
import { SPARES } from "../game/command.ts";
import type { TableFact } from "../game/fact.ts";
import type { TableHeadline } from "../game/headline.ts";
import type { Flaw } from "../game/input.ts";
import type { Reason, TableReason } from "../game/reason.ts";
import type { Voice } from "../game/voice.ts";
import { MAX_TEXT_LENGTH } from "../game/words.ts";
import { type Article, article, type Catalogue, linked, type Sentence } from "./catalogue.ts";
import { describeCommand } from "./commands.ts";
import { answerLink } from "./gm.ts";
import { link, question } from "./links.ts";
import { listOf, quoted } from "./prose.ts";
import { describeZone } from "./time.ts";

const UNSEEN = "Nobody saw your post, and nothing in it counted.";

const FLAWS: Readonly<Record<Exclude<Flaw, "too-long">, string>> = {
  "too-deep": "Your mail is nested too deeply to be read. Send it again as plain text.",
  unreadable: "Your mail could not be read. Send it again as plain text.",
  "our-mail":
    "Your mail holds part of a mail from the service, and your own words cannot be told from it. Send it again without the quoted part.",
  "absence-note":
    "Your mail's subject makes it look like an automatic absence note, so it was not posted. If you wrote it yourself, send it again with a plain Reply.",
  "two-channels":
    "Your mail went to two of this game's addresses at once, so it is not clear who should read it. Send it again to one.",
};

const CATCHES = {
  "for-gm": "is for the GM alone.",
  "for-one": "is for one player alone.",
  "night-choice": "reads as a night choice, which goes by private mail.",
  "standing-order": "reads as a standing order, which goes by private mail.",
  "private-command": "is a command that goes by private mail.",
  "real-name": "holds what looks like your real name, and you play under an alias.",
};

const HOLDS = {
  unknown: (from: string) => `A mail came to one of your reply addresses from ${from}, which this game does not know.`,
  suspect: (from: string) =>
    `A mail came from ${from}, but the mail service took it for spam or could not tell that it was yours.`,
  unsubscribes: (from: string) =>
    `A request to unsubscribe you came from ${from}, and the service cannot tell that it was yours.`,
};

const privately = (typed: string): Link => link(`Send ${quoted(typed)} privately`, typed.slice(0, 500));

const resend = (typed: string, why: string): Sentence =>
  linked(
    `${quoted(typed)} ${why} Your post was held back: nobody saw it, and nothing in it counted. If you meant it as talk, reply “post it”.`,
    privately(typed),
    link("Post it as it was", "post it"),
  );

const asTalk = (typed: string): string => `${quoted(typed)} was relayed as talk and did not count`;

function embolden(
  { typed, list, command }: Extract<Reason, { type: "not-bold" | "hedged" }>,
  why: string,
  voice: Voice,
): Sentence {
  const bare = describeCommand(command, voice);
  return linked(
    `${asTalk(typed)}, because ${why}. To act, write it in bold or between asterisks, as a sentence of its own.`,
    link(`Post ${quoted(bare)} in bold`, bare, list),
  );
}

export const TABLE_FACTS: Catalogue<TableFact> = {
  ready: "You are ready.",
  "zone-set": ({ zone }) => `You will see deadlines in ${describeZone(zone)} (${zone}).`,
  "digest-set": ({ on }) =>
    on
      ? "Table talk now comes gathered, a few times a day. What needs you still comes at once."
      : "Each post now comes as it is written.",
  allowed: ({ address }) => `${address ? `You can now write from ${address} too. ` : ""}What was held is handled now.`,
  "choose-before-dawn": "Send your choice before dawn.",
  question: ({ ask, seats, spares = [] }, { name }) =>
    question(
      ask,
      seats.map(name),
      spares.map((spare) => nth(SPARES, spare)),
    ),
  "you-were-blocked": "you were blocked",
  "you-did-not-choose": "No choice came from you in the night.",
  "may-pass": linked("Or do nothing", link("pass")),
  "further-spare": ({ spare, role }, voice) => `A further ${voice.role(role)} card lies as spare ${SPARES[spare]}.`,
  dealt: ({ place, role }, voice) => `${voice.place(place).replace(/^spare(?= [A-Z]$)/, "Spare")}: ${voice.role(role)}`,
};

export const TABLE_REASONS: Catalogue<TableReason> = {
  about: ({ typed, reason }, voice) =>
    linked(`${quoted(typed)}: ${voice.reason(reason)}`, ...voice.reasonLinks(reason)),
  "game-over": "This game is over.",
  "game-paused": "The game is paused, so actions do not count. Send it again once the GM has resumed.",
  "no-seat": "You hold no seat in this game, so you cannot act in it.",
  "dead-do-not-act": "You are dead, and the dead do not act.",
  "must-choose": "You cannot pass: your role must make its choice.",
  "not-yourself": "You cannot choose yourself.",
  dead: ({ seat }, { name }) => `${name(seat)} is dead.`,
  "no-such-spare": ({ spare }) => `This game has no spare ${SPARES[spare]}.`,
  "same-twice": ({ of }) => `Choose two different ${of}.`,
  "seats-changed": "The seats have just changed. Send this in a new mail.",
  "seat-gone": "That player has no seat any more.",
  "defense-without-case":
    "The rest of your mail would not be posted with it. Write “defense:” before your words, or post them to the table.",
  "no-such-day": ({ last }) => `There has been no such day. The latest is day ${last}.`,
  "no-such-post": ({ last }) =>
    `There is no such post. ${last > 0 ? `The latest is #${last}.` : "Nobody has posted yet."}`,
  "substitute-reads-later": "A substitute reads the table only after taking a seat.",

  "past-deadline": "This came after the deadline, so it does not count.",
  overtaken: "A mail that you sent later has been counted already, and stands.",
  "closed-while-held": "Its phase closed while this mail was held, so it does not count.",
  "phase-ended": "That phase ended before your mail was handled.",
  "not-handled":
    "The service failed at your last mail, so do not rely on anything in it having counted or been passed on. The fault is ours. Please send it again, as a short reply with no attachment.",
  "service-late":
    "Your mail came in on time, but the service was late and handled it only after the phase had closed. An announced outcome is final, so it does not count. Sorry. The GM has been told.",

  "nothing-read": ({ reason }, voice) => `${voice.reason(reason)} Nothing in it was relayed or counted.`,
  flawed: ({ flaw }) =>
    flaw === "too-long"
      ? `Your mail has over ${MAX_TEXT_LENGTH.toLocaleString("en-US")} characters of new text. Send it in shorter parts.`
      : FLAWS[flaw],
  "no-longer-in": "You are no longer in this game.",
  "too-many-mails": ({ most }) =>
    `You have sent over ${most} mails within an hour, and any more in this hour are dropped. Send this one again later.`,
  "too-many-commands": ({ most }) => `A mail takes ${most} commands at most. None was carried out.`,
  "empty-mail": "Your mail has no new text. Write above the quoted part.",
  "no-command": ({ asking }, { person }) => {
    const found = "Your mail holds no command that the service understands: “help” lists them.";
    if (asking.length > 0)
      return linked(
        `${found} To answer a player, begin with “tell” and the name.`,
        ...asking.map(person).map(answerLink),
      );
    return found;
  },
  "nothing-held": "No mail of yours is held for that.",
  "allow-which": ({ addresses }) =>
    linked(
      `Mail is held from ${listOf(addresses)}. Say which to allow.`,
      ...addresses.map((address) => link(`allow ${address}`)),
    ),
  "too-many-addresses": ({ most }) => `You can write from ${most} addresses at most.`,

  "empty-post": "Your mail has no new text, so nothing was relayed. Write above the quoted part.",
  "post-after-end": ({ tableOpen }) =>
    tableOpen
      ? linked(`The game is over, and that thread is closed. ${UNSEEN}`, link("Write to the table", "", "table"))
      : `This game is over, and its table has closed. ${UNSEEN}`,
  "only-players-post": `Only players can post. ${UNSEEN}`,
  "dead-cannot-post": `The dead read, but cannot post. ${UNSEEN}`,
  "not-on-list": `You cannot post there. ${UNSEEN}`,
  "too-many-actions": ({ most }) => `A post takes ${most} actions at most. ${UNSEEN}`,
  "thread-closed"({ list, phase, round, anotherOpen }) {
    const closed = `You replied to the thread of ${phase} ${round}, which is closed, so nothing in your mail counted.`;
    return anotherOpen
      ? linked(closed, link("Write in the open thread", "", list))
      : `${closed} The ${list} opens again with the next ${phase}.`;
  },
  "held-back": ({ typed, as }) => resend(typed, CATCHES[as]),
  "also-held": ({ typed, as }) => `Before you do, note also that ${quoted(typed)} ${CATCHES[as]}`,
  "held-back-slip": ({ typed, reason }, voice) =>
    resend(typed, `reads as a command that goes by private mail. ${voice.reason(reason)}`),
  "not-counted": ({ typed, reason }, voice) => `${quoted(typed)} did not count. ${voice.reason(reason)}`,
  "relayed-as-talk": ({ typed, reason }, voice) => `${asTalk(typed)}. ${voice.reason(reason)}`,
  "not-bold": (find, voice) => embolden(find, "only bold is an action", voice),
  hedged: (find, voice) => embolden(find, "it is not plainly an action that you take now", voice),
  "vote-in-post": ({ typed }) => linked(`${asTalk(typed)}. Votes are cast by private mail.`, privately(typed)),
  "command-in-post": ({ typed }) => `${asTalk(typed)}. The GM's commands go by private mail.`,
  "order-in-post": ({ typed }) => linked(`${asTalk(typed)}. Orders for the day go by private mail.`, privately(typed)),
};

export const TABLE_HEADLINES: Catalogue<TableHeadline, Article> = {
  erased: article("[erased]"),
  "after-talk": ({ until }) => ({
    ...article(
      "The table stays open",
      "The game is over, and nothing is secret any more. Everyone can write here, the dead too. Reply to tell how it was.",
    ),
    when: { label: "It closes", at: until },
  }),
  "table-not-open": article("Nothing yet", "The table opens with the first dawn."),
  count: ({ isOpen }) =>
    isOpen
      ? article("The votes as they stand")
      : { ...article("No vote is open", "“votes” lists the earlier ones."), links: [link("votes")] },
  "machine-silenced": () => ({
    title: "Is an automatic reply on?",
    lines: [
      "The same text has come from you three times in ten minutes, so it looks like an automatic reply. Until this phase ends, that text is neither passed on nor answered. All else that you write counts as before.",
    ],
    advice: ["If it is an automatic reply, please turn it off for the game's address."],
  }),
  "machine-found": ({ person }, voice) => ({
    title: "An automatic reply was stopped",
    lines: [
      `The same text came from ${voice.person(person)} three times in ten minutes. Until this phase ends, it is neither passed on nor answered. Their other mail counts as before, and they have been told.`,
    ],
  }),
  "tail-left-out": ({ text }) => ({
    title: "About the end of your mails",
    lines: [
      "These words have ended more than one of your mails, so they look like your mail app's signature. They were left out of your last mail, and will be left out whenever they end another:",
      `“${text}”`,
    ],
    advice: ["If you typed them and want them read, send them as a mail of their own, or above your other words."],
  }),
  "careless-mail": ({ outsider, dropped, leftOut, ways }, voice) => ({
    title: "About your last mail",
    lines: [
      ...present(
        outsider &&
          "Your mail also went to someone other than the service. Talk outside the game is forbidden, and they now have your secret reply address and whatever you quoted. Use Reply, and add nobody.",
        dropped > 0 &&
          `Attachments are never passed on, so your mail was read without ${dropped === 1 ? "its attachment" : `its ${dropped} attachments`}.`,
        leftOut.length > 0 &&
          "These words looked like quoted mail or a footer, so they were left out, and nothing in them counted:",
      ),
      ...leftOut.map((passage) => `“${passage}”`),
    ],
    advice: ways && [`${voice.reason(ways)} If they are not yours, do nothing.`],
    links: ways && voice.reasonLinks(ways),
  }),
  "mail-held": ({ address, why }) => ({
    title: "Was this you?",
    lines: [
      `${HOLDS[why](address)} It is held, and has not counted.`,
      `If that was you, reply “allow” to this mail, from any address. ${why === "unsubscribes" ? "You then leave the game, and get no more mail." : `The mail then counts if its phase is still open${why === "unknown" ? ", and you can write from there from now on" : ""}.`}`,
      "If it was not you, do nothing.",
    ],
    links: [link("allow")],
  }),
};
