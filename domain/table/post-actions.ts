import { present } from "../game/arrays.ts";
import type { ListId } from "../game/channel-id.ts";
import { actsOf, type Command, isSame, type Move } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { Fact } from "../game/fact.ts";
import type { Offer } from "../game/offer.ts";
import { isGm } from "../game/parts.ts";
import { isPaused } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { type Ruling, refuse } from "../game/ruling.ts";
import { seatOf } from "../game/seats.ts";
import { overtakeOffer } from "../game/stand-offer.ts";
import type { Dealt } from "../game/state.ts";
import { isCommand } from "../game/vocabulary.ts";
import { EXTENT, type Find } from "../language/finds.ts";
import type { Incoming } from "./incoming.ts";
import { objectionToOffer, offering } from "./offers.ts";

// The policy for a post: what is sure is carried out, the likeliest of the rest is offered, and a slip is answered.

/** What the commands in a post came to. `uncounted` is shown to the list, and `refusals` go to the writer. */
export interface Effects {
  readonly counted: Fact[];
  readonly uncounted: string[];
  readonly refusals: Ruling[];
}

/** A find that did not count, with why and what can be offered for it. */
interface Miss {
  readonly find: Find;
  readonly refused: Reason;
  readonly offer?: Offer;
}

const isUnvote = ({ meaning }: Find): boolean => actsOf(meaning).some(({ verb }) => verb === "unvote");

/** Why a find that is no sure move on this list does not count. Returns null if its words are plainly talk. */
function missOf(find: Find, list: ListId, { game, rules }: Turn<Dealt>, { id }: Incoming): Miss | null {
  const { typed, traits, meaning, as, isBold, instead } = find;
  const seat = seatOf(game, id);
  if (!isBold && seat !== null && "move" in meaning && rules.play.stands?.(game, seat, meaning.move)) return null;
  const isNow = as === "sure" || as === "likely";
  if (traits.who === "anyone" || as === "asked" || (traits.who === "gm" ? !isGm(game, id) : seat === null)) return null;
  const other = instead?.entry.list === list ? instead.command : null;
  const own = traits.list === list && (find.isOpen || !other) ? meaning : other;
  if (!isCommand(meaning)) {
    const isMeant = isNow && (own !== null || traits.secret === "secret-vote");
    return isMeant ? { find, refused: { type: "not-counted", typed, reason: meaning.problem } } : null;
  }
  // What is denied, reported or waits for a condition is never offered.
  const offer = (command: Command, on: ListId | null): Offer | undefined =>
    isNow || as === "supposed" ? { command, list: on } : undefined;
  if (isCommand(own))
    return find.isSpelled || isNow || (isBold && (find.extent >= EXTENT.sentence || as === "supposed"))
      ? { find, refused: { type: isBold ? "hedged" : "not-bold", typed, list, command: own }, offer: offer(own, list) }
      : null;
  if (!isNow) return null;
  if (traits.secret === "secret-vote")
    return { find, refused: { type: "vote-in-post", typed }, offer: offer(meaning, null) };
  if (traits.who === "gm")
    return traits.secret ? null : { find, refused: { type: "command-in-post", typed }, offer: offer(meaning, null) };
  return traits.list === "table" && isBold ? { find, refused: { type: "order-in-post", typed } } : null;
}

/** Of two offers in one post, that of the writer's clearer words is made, and otherwise the later. */
const weightOf = ({ find }: Miss): number =>
  (find.as === "supposed" ? 0 : 4) + (find.isBold || find.extent >= EXTENT.line ? 2 : 0);

/** Gives a post's sure moves to the rules, and works out what to say about the other commands in it. */
export function carryOutFinds(turn: Turn<Dealt>, mail: Incoming, list: ListId, finds: readonly Find[]): Effects {
  const { game, rules } = turn;
  const seat = seatOf(game, mail.id);
  const effects: Effects = { counted: [], uncounted: [], refusals: [] };
  const works = (offer: Offer): boolean => objectionToOffer(turn, mail, offer) === null;
  const made: Find[] = [];
  let misses: Miss[] = [];
  let withdrawal: { at: number; length: number } | null = null;

  function makeMove(find: Find, by: number, move: Move): void {
    const rulings = isPaused(game)
      ? [refuse({ type: "game-paused" })]
      : (rules.play.postMove?.(turn, by, move, mail.at) ?? []);
    const counted = rulings.flatMap((ruling) => ("done" in ruling && ruling.done) || []);
    const other =
      find.instead && find.instead.entry.list === list ? { command: find.instead.command, list } : undefined;
    // A forum's habit is to unvote before each vote, whether or not there is one to withdraw.
    if (counted.length > 0 && find.traits.topic) misses = misses.filter((miss) => !isUnvote(miss.find));
    // A vote says all that an unvote just before it did.
    if (counted.length > 0 && find.traits.topic && withdrawal) effects.counted.splice(withdrawal.at, withdrawal.length);
    if (counted.length > 0) {
      withdrawal = isUnvote(find) ? { at: effects.counted.length, length: counted.length } : null;
      made.push(find);
      overtakeOffer(mail.person, move);
    }
    effects.counted.push(...counted);
    for (const reason of rulings.flatMap((ruling) => ("refused" in ruling ? ruling.refused : [])))
      misses.push({
        find,
        refused: { type: "relayed-as-talk", typed: find.typed, reason },
        offer: other && works(other) ? other : undefined,
      });
  }

  for (const [index, find] of finds.entries()) {
    const { meaning, traits, as } = find;
    const before = finds[index - 1];
    // Of two votes in one post only the later stands, so that the first cannot end the day.
    const isOverruled = (later: Find): boolean => later.as === "sure" && later.traits.topic === traits.topic;
    if (
      as === "sure" &&
      traits.topic &&
      !isUnvote(find) &&
      finds.slice(index + 1).some((later) => isOverruled(later) && !isUnvote(later) && !isSame(later.meaning, meaning))
    )
      continue;
    if (seat === null || as !== "sure" || traits.list !== list || !("move" in meaning))
      misses.push(...present(missOf(find, list, turn, mail)));
    else if (before?.as !== "sure" || !isSame(before.meaning, meaning)) makeMove(find, seat, meaning.move);
  }

  // Beside a move that was made, plain words only talk about it, and nothing is offered against a vote that counted.
  const isSettled = ({ traits }: Find): boolean =>
    made.some((find) => find.traits.topic && find.traits.topic === traits.topic && !isUnvote(find));
  const isMereTalk = ({ find, offer }: Miss): boolean =>
    find.as !== "sure" &&
    (made.some(({ meaning }) => isSame(meaning, find.meaning)) ||
      (!find.isBold && (isSettled(find) || (made.some((each) => !isUnvote(each)) && find.extent < EXTENT.line))) ||
      (find.isBold && find.as !== "likely" && isSettled(find)) ||
      (!find.isBold && find.extent < EXTENT.line && offer !== undefined && !works(offer)));
  const told = misses.filter((miss) => !isMereTalk(miss));
  const best = told
    .filter(({ find, offer }) => offer && !isSettled(find))
    .sort((a, b) => weightOf(a) - weightOf(b))
    .at(-1);
  for (const miss of told.filter((each) => each === best || each.find.isBold || each.find.extent >= EXTENT.line)) {
    const { find, refused, offer } = miss;
    // The list is told only of what its readers could take for one of its own actions, and a secret vote never is one.
    const { traits, isBold, extent } = find;
    if (
      traits.secret !== "secret-vote" &&
      (traits.list === list || traits.who === "gm" || isBold || extent >= EXTENT.line)
    )
      effects.uncounted.push(find.typed);
    effects.refusals.push(miss === best && offer ? offering(turn, mail, refused, offer) : refuse(refused));
  }
  return effects;
}
