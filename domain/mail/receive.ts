import type { PersonId, Rate } from "../game.ts";
import type { Flaw, Mail } from "../input.ts";
import { HOUR } from "../language/lengths.ts";
import { withCommas } from "../language/prose.ts";
import { MAX_TEXT_LENGTH } from "../language/words.ts";
import { signUp } from "../lobby/joining.ts";
import { addressOf, knownAs, personOf } from "../people.ts";
import { loseTouch } from "../seats/vacancy.ts";
import { bulletin, refuse, type Turn } from "../turn.ts";
import { receivePost } from "./post.ts";
import { receivePrivate } from "./private.ts";
import { receiveSignUp } from "./sign-up.ts";
import { hold } from "./strangers.ts";
import { answerWith, type Letter } from "./writer.ts";

const MAILS_AN_HOUR = 120;

export const FLAWS: Readonly<Record<Flaw, string>> = {
  "too-long": `Your mail has over ${withCommas(MAX_TEXT_LENGTH)} characters of new text. Send it in shorter parts.`,
  "too-deep": "Your mail is nested too deeply to be read. Send it again as plain text.",
  unreadable: "Your mail could not be read. Send it again as plain text.",
  "our-mail":
    "Your mail holds part of a mail from the service, and your own words cannot be told from it. Send it again without the quoted part.",
  "two-channels":
    "Your mail went to two of this game's addresses at once, so it is not clear who should read it. Send it again to one.",
};

/** Past the limit one mail is refused, and the rest of the hour's are dropped. */
function countMail(counter: { hour: Rate }, at: number): "within" | "first over" | "over" {
  if (at - counter.hour.since >= HOUR) counter.hour = { since: at, mails: 0 };
  const mails = ++counter.hour.mails;
  return mails <= MAILS_AN_HOUR ? "within" : mails === MAILS_AN_HOUR + 1 ? "first over" : "over";
}

function warn(turn: Turn, { id, outsider, dropped }: Letter): void {
  const lines = [
    outsider &&
      "Your mail also went to someone other than the service. Talk outside the game is forbidden, and they now have your " +
        "secret reply address and whatever you quoted. Use Reply, and add nobody.",
    dropped > 0 &&
      `Attachments are never passed on, so your mail was read without ${dropped === 1 ? "its attachment" : `its ${dropped} attachments`}.`,
  ].filter((line) => typeof line === "string");
  if (lines.length > 0) turn.tell([id], bulletin("warning", "About your last mail", lines));
}

function unsubscribe(turn: Turn, id: PersonId): void {
  const address = addressOf(personOf(turn.game, id));
  turn.errands.push({ type: "stop-mail", address });
  loseTouch(turn, address, "unsubscribed");
}

/** Checks who wrote a mail and whether it may be read, then hands it to its channel. */
export function receiveMail(turn: Turn, mail: Mail, released: boolean): void {
  const { game } = turn;
  const { route, from } = mail;
  const id = route.channel === "sign-up" ? signUp(turn, from) : route.person;
  const person = game.people[id ?? -1];
  if (id === null || !person) return;
  if (route.channel === "unsubscribe") {
    unsubscribe(turn, id);
    return;
  }

  const own = person.addresses.includes(from.address);
  // Another player who has got hold of the address is never offered to be allowed.
  if (!own && (person.standing === "gone" || knownAs(game, from.address) !== null)) return;
  const rate = released ? "within" : countMail((route.channel === "sign-up" && game.signUp) || person, mail.at);
  const refuseAll = (why: string): void =>
    answerWith(turn, id, [refuse(`${why} Nothing in it was relayed or counted.`)]);
  if (rate === "over") return;
  if (rate === "first over") {
    refuseAll(
      `You have sent over ${MAILS_AN_HOUR} mails within an hour, and any more in this hour are dropped. Send this one again later.`,
    );
    return;
  }
  if (!own) {
    hold(turn, id, from.address);
    return;
  }
  if (person.standing === "gone") {
    refuseAll("You are no longer in this game.");
    return;
  }
  if (mail.flaw) {
    refuseAll(FLAWS[mail.flaw]);
    return;
  }

  // V8 is many times slower to add fields after a spread than before it.
  const letter: Letter = { id, person, released, askedToQuit: person.quitting, ...mail };
  if (route.channel === "sign-up") {
    receiveSignUp(turn, letter);
    return;
  }
  if (!released || mail.at >= game.change.at) {
    person.wroteIn = game.change.turn;
    if (person.hasPlayed) game.quietPhases = 0;
  }
  if (route.channel === "table" || route.channel === "den") receivePost(turn, letter, route.channel, route.round);
  else receivePrivate(turn, letter);
  warn(turn, letter);
}
