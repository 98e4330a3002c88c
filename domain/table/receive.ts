import type { Turn } from "../game/contract.ts";
import type { Input } from "../game/input.ts";
import { bulletin } from "../game/notice.ts";
import { knownAs } from "../game/parts.ts";
import { addressOf, type PersonId, type Rate } from "../game/person.ts";
import type { Reason } from "../game/reason.ts";
import { refuse } from "../game/ruling.ts";
import { personOf } from "../game/seats.ts";
import { HOUR } from "../game/time.ts";
import { signUp } from "../people/joining.ts";
import { loseTouch } from "../people/vacancy.ts";
import { answerWith } from "./answer.ts";
import type { Incoming } from "./incoming.ts";
import { receivePost } from "./post.ts";
import { receivePrivate } from "./private.ts";
import { receiveSignUp } from "./sign-up.ts";
import { hold } from "./strangers.ts";

const MAILS_AN_HOUR = 120;

/** Past the limit one mail is refused, and the rest of the hour's are dropped. */
function countMail(counter: { hour: Rate }, at: number): "within" | "first over" | "over" {
  if (at - counter.hour.since >= HOUR) counter.hour = { since: at, mails: 0 };
  const mails = ++counter.hour.mails;
  return mails <= MAILS_AN_HOUR ? "within" : mails === MAILS_AN_HOUR + 1 ? "first over" : "over";
}

function warn(turn: Turn, { id, outsider, dropped, leftOut = [] }: Incoming): void {
  if (outsider || dropped > 0 || leftOut.length > 0)
    turn.tell([id], bulletin("warning", { type: "careless-mail", outsider, dropped, leftOut }));
}

function unsubscribe(turn: Turn, id: PersonId): void {
  const address = addressOf(personOf(turn.game, id));
  turn.errands.push({ type: "stop-mail", address });
  loseTouch(turn, address, "unsubscribed");
}

/** Checks who wrote a mail and whether it may be read, then hands it to its channel. */
export function receiveMail(turn: Turn, { mail, released, asItIs }: Extract<Input, { type: "mail" }>): void {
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
  const refuseAll = (reason: Reason): void => answerWith(turn, id, [refuse({ type: "nothing-read", reason })]);
  if (rate === "over") return;
  if (rate === "first over") {
    refuseAll({ type: "too-many-mails", most: MAILS_AN_HOUR });
    return;
  }
  if (!own) {
    hold(turn, id, from.address);
    return;
  }
  if (person.standing === "gone") {
    refuseAll({ type: "no-longer-in" });
    return;
  }
  if (mail.flaw) {
    refuseAll({ type: "flawed", flaw: mail.flaw });
    return;
  }

  const incoming: Incoming = {
    ...mail,
    id,
    person,
    released: released === true,
    asItIs: asItIs === true,
    askedToQuit: person.quitting,
  };
  if (route.channel === "sign-up") {
    receiveSignUp(turn, incoming);
    return;
  }
  if (!released || mail.at >= game.change.at) {
    person.wroteIn = game.change.turn;
    if (person.hasPlayed) game.quietPhases = 0;
  }
  if ("round" in route) receivePost(turn, incoming, route.channel, route.round);
  else receivePrivate(turn, incoming);
  warn(turn, incoming);
}
