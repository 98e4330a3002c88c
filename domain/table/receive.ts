import { present } from "../game/arrays.ts";
import type { Rules, Turn } from "../game/contract.ts";
import type { Input, Mail } from "../game/input.ts";
import { bulletin } from "../game/notice.ts";
import { knownAs } from "../game/parts.ts";
import { addressOf, isPresent, isWithinRate, MAILS_AN_HOUR, type PersonId } from "../game/person.ts";
import type { Reason } from "../game/reason.ts";
import { refuse } from "../game/ruling.ts";
import { personOf } from "../game/seats.ts";
import { meantText } from "../game/words.ts";
import { isSetupMail } from "../language/setup/recognise.ts";
import { signUp } from "../people/joining.ts";
import { hearFrom } from "../people/missed-mail.ts";
import { loseTouch } from "../people/vacancy.ts";
import { answerWith } from "./answer.ts";
import { learnAppTail, withoutAppTail } from "./app-tail.ts";
import { answerFormerPlayer } from "./former-player.ts";
import { allow, allows, hold } from "./held-mail.ts";
import { type Incoming, listMeantBy } from "./incoming.ts";
import { holdBack, noteKept, waysOn } from "./keep.ts";
import { dropIfMachine } from "./machines.ts";
import { receivePost } from "./post.ts";
import { receivePrivate } from "./private.ts";
import { sendOn } from "./send-on.ts";
import { inviteUnproven, receiveSignUp } from "./sign-up.ts";

/** Warns the writer if their mail also went to an outsider, or if an attachment or some lines of it were left out. */
function warnIfCareless(turn: Turn, mail: Incoming): void {
  const { id, outsider, dropped, leftOut = [] } = mail;
  if (!outsider && dropped === 0 && leftOut.length === 0) return;
  const list = listMeantBy(mail);
  const headline = { type: "careless-mail", outsider, dropped, leftOut } as const;
  if (leftOut.length === 0) turn.tell([id], bulletin("warning", headline));
  else {
    const kept = noteKept(turn, mail, { part: "left-out", list, isChecked: false });
    turn.tell([id], bulletin("warning", { ...headline, ways: waysOn(turn, mail, list) }, { kept }));
  }
}

function unsubscribe(turn: Turn, id: PersonId): void {
  const address = addressOf(personOf(turn.game, id));
  turn.followUps.push({ type: "stop-mail", address });
  loseTouch(turn, address, "unsubscribed");
}

/**
 * Stops a mail that may not be from the person whose reply address it used. As a rule it is held until they `allow`
 * it. Returns false if the mail can be taken as theirs.
 */
function stopIfDoubted(turn: Turn, id: PersonId, mail: Mail, released: boolean): boolean {
  const { game } = turn;
  const { route, from } = mail;
  const person = personOf(game, id);
  const own = person.addresses.includes(from.address);
  // Another player who has got hold of the address is never offered to be allowed.
  const isBarred = person.standing === "gone" || (!own && knownAs(game, from.address) !== null);
  // Some people can read a mailbox and not send from it. Only that mailbox has the question's address.
  if (
    route.channel === "question" &&
    !isBarred &&
    allows(mail, person) &&
    game.held.some((held) => held.person === id && held.question === route.number)
  ) {
    answerWith(turn, id, [allow(turn, id, null, route.number)]);
    return true;
  }
  if (released || (own && !mail.suspect) || (route.channel === "unsubscribe" && person.standing !== "joined"))
    return false;
  if (!isBarred) hold(turn, id, mail);
  return true;
}

/** Only the route of a list has a round, so that tells a post from a private mail. */
function handToChannel(turn: Turn, mail: Incoming): void {
  const { game } = turn;
  const { route, person, id } = mail;
  const before = turn.notices.length;
  if (!mail.released || mail.at >= game.change.at) {
    person.wroteIn = game.change.turn;
    if (person.hasPlayed) game.quietPhases = 0;
  }
  // A set-up mail can land here, because an address book offers an old reply address in place of the front desk's.
  if (isSetupMail(meantText(mail.words), mail.subject, mail.games)) {
    const reason = { type: "setup-astray" } as const;
    answerWith(turn, id, ["round" in route ? holdBack(turn, mail, reason) : refuse(reason)]);
  } else if ("round" in route) receivePost(turn, mail, route.channel, route.round);
  else receivePrivate(turn, mail);
  learnAppTail(turn, mail, before);
  warnIfCareless(turn, mail);
}

/** Checks who wrote a mail and whether it may be read, then hands it to its channel. */
export function receiveMail(turn: Turn, input: Extract<Input, { type: "mail" }>, games: readonly Rules[]): void {
  const { game } = turn;
  const { mail } = input;
  const { route } = mail;
  const released = input.released === true;
  if (route.channel === "sign-up" && mail.unproven) {
    inviteUnproven(turn, mail);
    return;
  }
  const id = route.channel === "sign-up" ? signUp(turn, mail) : route.person;
  const person = game.people[id ?? -1];
  if (id === null || !person || stopIfDoubted(turn, id, mail, released)) return;
  if (route.channel === "unsubscribe") {
    unsubscribe(turn, id);
    return;
  }
  const incoming: Incoming = {
    ...mail,
    id,
    person,
    released,
    asItIs: false,
    askedToQuit: person.quitting,
    games,
  };
  if (route.channel !== "sign-up" && isPresent(person) && dropIfMachine(turn, incoming)) return;
  // Past the limit one mail is refused, and the rest of the hour's are dropped.
  const rate = route.channel === "sign-up" ? person.signUpHour : person.hour;
  const isOverRate = !released && !isWithinRate(rate, mail.at);
  if (isOverRate && rate.mails > MAILS_AN_HOUR + 1) return;
  if (isPresent(person)) hearFrom(turn, id);
  const [reason] = present<Reason>(
    isOverRate && { type: "too-many-mails", most: MAILS_AN_HOUR },
    person.standing === "gone" && { type: "no-longer-in" },
    mail.flaw && { type: "flawed", flaw: mail.flaw },
  );
  if (reason?.type === "no-longer-in" && answerFormerPlayer(turn, incoming)) return;
  if (reason) answerWith(turn, id, [refuse({ type: "nothing-read", reason })]);
  else if (route.channel === "sign-up") receiveSignUp(turn, incoming);
  else if (input.sendOn) sendOn(turn, withoutAppTail(turn, incoming), input.sendOn);
  else handToChannel(turn, withoutAppTail(turn, incoming));
}
