import { indexesWhere, present } from "../game/arrays.ts";
import { TABLE } from "../game/channel.ts";
import { actsOf, isSame } from "../game/command.ts";
import { isDealt, type Turn } from "../game/contract.ts";
import { isGm, isPlayingGm, watchingGm } from "../game/parts.ts";
import type { PersonId } from "../game/person.ts";
import { hasPlay, roundOf, running } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { holderOf, isAlive, personOf, seatOf } from "../game/seats.ts";
import type { Game } from "../game/state.ts";
import type { Vocabulary } from "../game/vocabulary.ts";
import { meantText, plain } from "../game/words.ts";
import { answer, writeToGm } from "../gm/messages.ts";
import { assentIn } from "../language/assent.ts";
import { type Given, type Item, isGiven } from "../language/items.ts";
import { type PrivateMail, readAnswer, readPrivateMail } from "../language/private-mail.ts";
import { isShortAssent } from "../language/short-assent.ts";
import { answerWith } from "./answer.ts";
import { givesNameAway } from "./held-back.ts";
import type { Incoming } from "./incoming.ts";
import { askToSendOn, holdBack, keepFor } from "./keep.ts";
import { missedItsPhase } from "./lateness.ts";
import { answerOffer, answerWithName, standingOffer } from "./offers.ts";
import { counts, followAll } from "./private-commands.ts";
import { vocabularyFor } from "./vocabulary.ts";

/** The answer to a mail in which nothing was found. */
function nothingFound(turn: Turn, mail: Incoming, { items, isThanks }: PrivateMail, text: string): Ruling[] {
  const [{ game, rules }, { id, route }] = [turn, mail];
  // A bare yes does not say where the words that were shown are to go.
  if (route.channel === "kept" && items.length === 0 && !isThanks && text !== "")
    return [askToSendOn(turn, mail, "writer")];
  const kept = (): Ruling[] => (items.length > 0 ? keepFor(turn, mail, TABLE.id) : []);
  const seat = seatOf(game, id);
  const asking = isGm(game, id) ? indexesWhere(game.people, ({ awaitsAnswer }) => awaitsAnswer) : [];
  // The order of the roster would tell who is who.
  if (game.settings.aliases) asking.sort((a, b) => personOf(game, a).key.localeCompare(personOf(game, b).key));
  const plays = seat !== null && hasPlay(game) && isAlive(game, seat) && game.phase.name === "night";
  const isAwaited = plays && rules.views.awaited(game).includes(seat);
  // A bare "thanks" or "ok" gets no mail, unless the service is waiting for its writer.
  if (isThanks && items.length === 0 && !isAwaited && personOf(game, id).standing === "joined") return [];
  const isAsked =
    plays && asking.length === 0 && rules.views.prompts(game, seat).some(({ fact }) => fact.type === "question");
  if (plays && asking.length === 0 && !isAsked && roundOf(game) === 1) {
    // Even two words may be a complaint, so their writer learns how to reach the GM.
    const rest = isShortAssent(items) ? present(items.length > 0 && done({ type: "questions-go-to-gm" })) : kept();
    return [done({ type: "ready" }), ...rest];
  }
  if (text === "") return [refuse({ type: "empty-mail" })];
  const [hint] = items.flatMap((item) =>
    "problem" in item && item.problem ? refuse({ type: "about", typed: item.typed, reason: item.problem }) : [],
  );
  if (isAsked) return present(hint, refuse({ type: "choice-wanted" }), ...kept());
  return [hint ?? refuse({ type: "no-command", asking }), ...(assentIn(text, []) === null ? kept() : [])];
}

/** A plain Reply of the GM's to a player's `gm:` goes to that player. */
function passOn(turn: Turn, mail: Incoming, to: PersonId, text: string, vocabulary: Vocabulary): Ruling[] {
  if (!isGm(turn.game, mail.id)) return [refuse({ type: "only-gm" })];
  turn.gm = mail.id;
  const { words, items } = readAnswer(text, vocabulary);
  // A playing GM's Reply to a letter from before the deal may be a mistyped night choice, or a try at an alias.
  if (words !== "" && isPlayingGm(turn.game, mail.id) && running(turn.game) && personOf(turn.game, to).hasPlayed)
    return [refuse({ type: "asked-before-deal" })];
  if (words !== "" || items.length === 0) return [answer(turn, to, words), ...followAll(turn, mail, items)];
  const rulings = followAll(turn, mail, items);
  return present(
    ...rulings,
    rulings.some((ruling) => "refused" in ruling) && refuse({ type: "not-passed-on", person: to }),
  );
}

/** A plain Reply to a watching GM's word is a `gm:`. It was written for that GM, so a GM who plays does not get it. */
function answerGm(turn: Turn, mail: Incoming, text: string, vocabulary: Vocabulary): Ruling[] {
  const { words, items } = readAnswer(text.replace(/^gm ?: */i, ""), vocabulary);
  const said = items.some(counts) ? words : words || text;
  return present(said !== "" && writeToGm(turn, mail.id, said, "watching"), ...followAll(turn, mail, items));
}

/** Whether its words go to a player: a defense, or a `gm:` for a GM who plays. */
const reachesPlayers = ({ gmPlays }: Game, { traits, command }: Given): boolean =>
  traits.secret === "for-gm" ? gmPlays : actsOf(command).some((act) => act.verb === "defense" && act.text !== "");

/** Words that the GM enters for a player may be pasted with that player's name under them. */
function nameGivenAway(turn: Turn, mail: Incoming, item: Item): Reason | null {
  const { game } = turn;
  if (!isGiven(item) || !reachesPlayers(game, item)) return null;
  const { command } = item;
  if (!("directive" in command && command.directive.type === "for")) return givesNameAway(turn, mail);
  // To a playing GM it would show whose alias that is.
  if (isPlayingGm(game, mail.id)) return null;
  const { seat } = command.directive;
  const words = actsOf(command).flatMap((act) => ("text" in act ? plain(act.text) : []));
  const person = personOf(game, holderOf(game, seat));
  const reason = givesNameAway(turn, { ...mail, person, words, from: { ...mail.from, name: "" } });
  return reason && { type: "refused-for", seat, reasons: [reason] };
}

/** A yes is carried out before the other commands of its mail. Null if the mail answers no offer. */
function takeUp(turn: Turn, mail: Incoming, { assent, meant, items }: PrivateMail): Ruling[] | null {
  const offer = standingOffer(turn, mail.person);
  const other = offer && meant !== undefined ? answerWithName(turn, mail, offer, meant, assent === "yes") : null;
  if (other) return [other];
  // "Yes, undo that" says its yes twice.
  const isUndo = offer !== null && "directive" in offer.command && offer.command.directive.type === "take-back";
  const isOffered = ({ as, command, traits }: Given): boolean =>
    offer !== null && (isSame(command, offer.command) || (isUndo && as === "likely" && traits.asksFirst === true));
  const rest = items.filter((item) => !(assent === "yes" && isGiven(item) && isOffered(item)));
  const given = rest.filter(isGiven);
  if (assent === null || (mail.route.channel !== "offer" && given.length > 0)) return null;
  // Another move of the same kind corrects the one that was offered.
  const kinds = [offer, ...given].map((each) => (each && "move" in each.command ? each.command.move.type : null));
  if (kinds[0] && kinds.includes(kinds[0], 1)) return null;
  if (assent === "unsure") return offer && [{ refused: { type: "yes-unclear" }, offer }];
  const seats = [...turn.game.seats];
  const answered = answerOffer(turn, mail, assent === "yes");
  if (!answered) return null;
  const isOpen = answered.some((ruling) => "refused" in ruling);
  return [...answered, ...followAll(turn, mail, rest, { seats, isOpen, isDone: assent === "yes" && !isOpen })];
}

function rulingsOn(turn: Turn, mail: Incoming, vocabulary: Vocabulary): Ruling[] {
  const text = meantText(mail.words);
  const { route, person } = mail;
  const watching = watchingGm(turn.game);
  if (route.channel === "answer" && text !== "")
    return watching.includes(route.to) && !watching.includes(mail.id)
      ? answerGm(turn, mail, text, vocabulary)
      : passOn(turn, mail, route.to, text, vocabulary);
  const mayAnswer = route.channel === "offer" || (vocabulary.asked === null && standingOffer(turn, person) !== null);
  const read = readPrivateMail(text, vocabulary, mayAnswer);
  // A subject is often the service's own, so only the manual's words count there, and a slip is offered.
  const inSubject =
    mail.words.length === 0
      ? readPrivateMail(mail.subject, vocabulary).items.filter(
          (item) =>
            item.as === "sure" ||
            item.as === "failed" ||
            (isGiven(item) && item.isInDoubt && item.typed === mail.subject && !mail.subject.includes(":")),
        )
      : [];
  const [signed] = read.items.flatMap((item) => nameGivenAway(turn, mail, item) ?? []);
  if (signed) return [holdBack(turn, mail, signed)];
  const answered = takeUp(turn, mail, read);
  if (answered) return answered;
  const items = [...inSubject, ...read.items];
  if (!items.some(counts)) return nothingFound(turn, mail, read, text);
  // Talk may seem to ask for a report, as "What is going on here?" does, and must not be lost for that.
  const isTalk =
    items.some(({ as }) => as === "talk") &&
    items.filter(counts).every((item) => item.as === "likely" && item.traits.stakes === "report" && !item.isInDoubt);
  return [...followAll(turn, mail, items), ...(isTalk ? keepFor(turn, mail, TABLE.id) : [])];
}

export function receivePrivate(turn: Turn, mail: Incoming): void {
  const { game } = turn;
  const [before, phase] = [turn.notices.length, game.change.turn];
  const vocabulary = vocabularyFor(turn, mail);
  const rulings = rulingsOn(turn, mail, vocabulary);
  const seat = seatOf(game, mail.id);
  // Any word shows that the role mail was read.
  if (
    seat !== null &&
    isDealt(turn) &&
    game.change.turn === phase &&
    vocabulary.writer.seat === seat &&
    !missedItsPhase(turn, mail)
  )
    turn.rules.seats.acknowledge(turn.game, seat);
  answerWith(turn, mail.id, rulings, before);
}
