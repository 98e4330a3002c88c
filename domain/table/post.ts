import { present } from "../game/arrays.ts";
import { AFTER_TALK, type List, TABLE } from "../game/channel.ts";
import type { ListId } from "../game/channel-id.ts";
import { isDealt, listsOf, type Turn } from "../game/contract.ts";
import { roundOf, running } from "../game/phase.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import { seatOf } from "../game/seats.ts";
import type { Dealt } from "../game/state.ts";
import { isCommand, type Vocabulary } from "../game/vocabulary.ts";
import type { Words } from "../game/words.ts";
import { bold, meantText } from "../game/words.ts";
import { EXTENT, type Find } from "../language/finds.ts";
import { mask, maskWords } from "../language/mask.ts";
import { readPost } from "../language/post.ts";
import { notePost } from "../people/absence.ts";
import { answerWith } from "./answer.ts";
import { givesNameAway, heldBack } from "./held-back.ts";
import type { Incoming } from "./incoming.ts";
import { holdBack, keepFor } from "./keep.ts";
import { missedItsPhase, tooLate } from "./lateness.ts";
import { carryOutFinds } from "./post-actions.ts";
import { citationsIn } from "./quotes.ts";
import { relay } from "./relay.ts";
import { vocabularyFor } from "./vocabulary.ts";

const MOST_ACTIONS = 20;

/** The refusal for a post to a thread that has closed, or null if the thread is open. */
function refusalIfClosed(turn: Turn, mail: Incoming, { id: list, openBy }: List, round: number): Ruling | null {
  const { game } = turn;
  const phase = running(game);
  const tableOpen = !phase && mail.at <= game.change.at + AFTER_TALK.length;
  if (tableOpen && list === "table" && round === AFTER_TALK.round) return null;
  if (openBy === "both") return phase ? null : refuse({ type: "post-after-end", tableOpen });
  if (phase?.name === openBy && phase.round === round) return null;
  const last = roundOf(game) - Number(openBy === "day" && phase?.name === "night");
  if (missedItsPhase(turn, mail) && round === last) return tooLate(turn, mail);
  return refuse(
    phase
      ? { type: "thread-closed", list, phase: openBy, round, anotherOpen: phase.name === openBy }
      : { type: "post-after-end", tableOpen },
  );
}

/** The commands in a post. Players' moves are ignored on a list that is only for talk, and once the game is over. */
function findsIn(words: Words, list: List, vocabulary: Vocabulary): Find[] {
  const finds = readPost(words, vocabulary);
  return list.talkOnly || !running(vocabulary.game) ? finds.filter(({ traits }) => traits.who !== "player") : finds;
}

/** An action in words that were written for another time or reader may no longer be meant, so it is only offered. */
const unsureIfSentOn = ({ sentOn }: Incoming, finds: readonly Find[]): readonly Find[] =>
  sentOn?.list ? finds.map((find) => (find.as === "sure" ? { ...find, as: "likely" } : find)) : finds;

/** Holds a post back, or else makes its moves and relays it. Returns what its writer must be told. */
function takePost(turn: Turn<Dealt>, mail: Incoming, list: List): Ruling[] {
  const { game, rules } = turn;
  const { id, person, at } = mail;
  const vocabulary = vocabularyFor(turn, mail, list.id);
  person.quitting = false;
  const hasBody = mail.words.length > 0;
  const written = hasBody ? mail.words : bold(mail.subject);
  // A mail with no body is read by its subject. That is often our own, so it counts only if it is exactly a command.
  const finds = findsIn(written, list, vocabulary).filter(
    ({ isSpelled, extent }) => hasBody || (isSpelled && extent === EXTENT.post),
  );
  if (!hasBody && !finds.some(({ meaning }) => isCommand(meaning))) return [refuse({ type: "empty-post" })];
  // A secret can still be read when it is struck out.
  const legible = written.some(({ struck }) => struck) ? written.map(({ text, bold }) => ({ text, bold })) : [];
  const [held, ...further] = mail.asItIs
    ? []
    : heldBack([...finds, ...findsIn(legible, list, vocabulary)], givesNameAway(turn, mail), vocabulary);
  if (held) return [holdBack(turn, mail, held), ...further.map((reason) => refuse(reason))];
  if (finds.filter(({ as, traits }) => as === "sure" && traits.list === list.id).length > MOST_ACTIONS)
    return [refuse({ type: "too-many-actions", most: MOST_ACTIONS })];

  const [seat, words] = [seatOf(game, id), maskWords(written, game.id)];
  const { counted, uncounted, refusals } = carryOutFinds(
    turn,
    mail,
    list.id,
    unsureIfSentOn(mail, finds.slice(-2 * MOST_ACTIONS)),
  );
  const count = counted.length + uncounted.length > 0 ? (rules.views.count?.(game, list.id) ?? null) : null;
  if (list === TABLE) notePost(turn, person, at);
  relay(turn, list, {
    author: id,
    at,
    words,
    ...citationsIn(game, list, mail),
    byProxy: false,
    counted,
    uncounted: [...new Set(uncounted.map((text) => mask(text, game.id)))],
    count,
  });
  if (seat === null || !running(game)) return refusals;
  rules.seats.acknowledge(game, seat);
  const advice = list === TABLE ? rules.play.hear?.(turn, seat, hasBody ? meantText(words) : "", at) : null;
  return present(advice, ...refusals);
}

/** Takes a reply to a list, and answers its writer if need be. `receipt` joins that answer if the post is relayed. */
export function receivePost(turn: Turn, mail: Incoming, id: ListId, round: number, receipt?: Ruling): void {
  const list = listsOf(turn.rules).find((each) => each.id === id);
  if (!list || !isDealt(turn)) {
    answerWith(turn, mail.id, [refuse({ type: "not-on-list" })]);
    return;
  }
  const barred = list.bar(turn.game, mail.id);
  const late = refusalIfClosed(turn, mail, list, round);
  if (late) answerWith(turn, mail.id, [late, ...keepFor(turn, mail, id)]);
  else if (barred) answerWith(turn, mail.id, [refuse(barred)]);
  else {
    const before = turn.notices.length;
    const rulings = takePost(turn, mail, list);
    const isRelayed = turn.notices.slice(before).some(({ news }) => news.type === "post");
    answerWith(turn, mail.id, present(isRelayed && receipt, ...rulings));
  }
}
