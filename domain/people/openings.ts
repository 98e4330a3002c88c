import type { Command } from "../game/command.ts";
import type { Opening } from "../game/opening.ts";

const request =
  (type: "decline" | "quit" | "status" | "help" | "catch-up" | "votes" | "agree"): (() => Command) =>
  () => ({ request: { type } });

const GAME = "game, werewolf, games";

export const JOINING: readonly Opening[] = [
  {
    verbs:
      "join, play, accept, take part, participate, am in, count me in, sign me up, deal me in, put me down, add me, am up for, am game, am down, want to, happy to, sounds good, sounds fun, sounds great, lets do, can not wait",
    answers: "yes, yeah, yep, yup, y, sure, ok, okay, absolutely, definitely, in, gladly, why not, go on",
    nouns: `${GAME}, in, with, happy, glad, love, invitation, invite, fun, totally, seat`,
    command: () => ({ request: { type: "join", name: null } }),
    denied: request("decline"),
  },
  {
    verbs: "call me, name is, name, go by, as",
    nouns: `${GAME}, join, play, am in, count me in, sign me up, put me down, can, you`,
    takes: ["name"],
    command: ({ name = null }) => ({ request: { type: "join", name } }),
  },
  {
    verbs:
      "decline, pass, skip, sit, am out, count me out, leave me out, bow out, opt out, can not, can not make, not this time, not for me, not interested, too busy",
    answers: "no, nope, nah, out",
    nouns: `${GAME}, out, afraid, unfortunately, sadly`,
    command: request("decline"),
  },
];

/** What anyone in a game can ask for. */
export const REPORTS_ASKED: readonly Opening[] = [
  {
    verbs:
      "status, deadline, alive, my role, my vote, my choice, did i vote, have i voted, time left, time is left, long is left, long left, things stand, day end, night end, state",
    nouns: "have, get, game, current, show, send, tell, remind, much, left, update, check, see, of play",
    inquiry: true,
    command: request("status"),
  },
  {
    verbs:
      "catch up, catch me up, recap, summary, did i miss, have i missed, i missed, fill me in, posts, been said, up to speed",
    nouns: "send, show, give, all, so far, bring, been, day",
    inquiry: true,
    command: request("catch-up"),
  },
  {
    verbs: "votecount, vote count, tally, vc, votes so far, the votes, voting record, who voted, who has voted",
    nouns: "send, show, give, current, so far, whom, see",
    inquiry: true,
    command: request("votes"),
  },
  {
    verbs:
      "help, commands, instructions, options, what do i do, what can i do, what should i do, how do i vote, how do i play, how does this work",
    nouns: "need, list, send, show, some, here, next",
    inquiry: true,
    command: request("help"),
  },
];

const digest =
  (on: boolean): (() => Command) =>
  () => ({ request: { type: "digest", on } });

const MAILS = "emails, email, mails, mail, messages, posts, send, daily, mode, switch, turn, getting, way";

export const PREFERENCES: readonly Opening[] = [
  {
    verbs: "digest, too many, fewer, less, bundle",
    nouns: `${MAILS}, enable`,
    command: digest(true),
    denied: digest(false),
  },
  {
    verbs:
      "digest off, off digest, off the digest, stop digest, stop the digest, disable digest, no more digests, individual, every post",
    nouns: `${MAILS}, digest`,
    command: digest(false),
  },
  {
    verbs: "time zone, timezone, time",
    nouns: "in, set, change, show, live, deadlines, local",
    takes: ["zone"],
    command: ({ zone = "UTC" }) => ({ request: { type: "timezone", zone } }),
  },
  {
    verbs:
      "quit, drop out, leave the game, leave this game, withdraw from, resign, sub out, replace me, remove me, take me out, stop playing",
    nouns: `${GAME}, afraid`,
    command: request("quit"),
  },
];

export const AGREEING: Opening = {
  verbs: "agree, approve, go ahead, fine by me, fine with me",
  answers: "yes, yeah, ok, okay, sure",
  command: request("agree"),
};

export const CONFIRMING: Opening = {
  verbs: "confirm, am sure, quit",
  answers: "yes, yeah, yep, sure, confirmed",
  command: () => ({ request: { type: "confirm" } }),
};
