import type { ListId } from "../game/channel-id.ts";
import type { Move } from "../game/command.ts";
import { isDealt, listsOf, type Turn } from "../game/contract.ts";
import type { Offer } from "../game/offer.ts";
import type { Person } from "../game/person.ts";
import { isPaused } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { personOf, seatOf } from "../game/seats.ts";
import { openTurn } from "../game/turn.ts";
import type { Incoming } from "./incoming.ts";
import { obey } from "./obey.ts";
import { relay } from "./relay.ts";

/** Posts a move in its writer's name. */
function enter(turn: Turn, mail: Incoming, move: Move, id: ListId): Ruling[] {
  const { game, rules } = turn;
  const [list, seat] = [listsOf(rules).find((each) => each.id === id), seatOf(game, mail.id)];
  if (!list || seat === null || !isDealt(turn)) return [refuse({ type: "no-seat" })];
  const bar = list.bar(turn.game, mail.id) ?? (isPaused(game) ? ({ type: "game-paused" } as const) : null);
  if (bar) return [refuse(bar)];
  const rulings = rules.postMove?.(turn, seat, move, mail.at) ?? [];
  const counted = rulings.flatMap((ruling) => ("done" in ruling && ruling.done) || []);
  if (counted.length === 0) return rulings;
  const words = [{ type: "command", command: { move } } as const];
  relay(turn, list, {
    author: mail.id,
    at: mail.at,
    words,
    byProxy: true,
    counted,
    uncounted: [],
    count: rules.count?.(turn.game, id) ?? null,
  });
  return [done({ type: "entered", counted }), ...rulings.filter((ruling) => "refused" in ruling)];
}

const carryOut = (turn: Turn, mail: Incoming, { command, list }: Offer): Ruling[] =>
  list && "move" in command ? enter(turn, mail, command.move, list) : [obey(turn, mail, command)];

/** Why an offer could not be taken up now, as a try on a copy of the game shows. */
export function objectionToOffer(turn: Turn, mail: Incoming, offer: Offer): Reason | null {
  const copy = openTurn(structuredClone(turn.game), turn.rules, turn.now);
  const rulings = carryOut(copy, { ...mail, person: personOf(copy.game, mail.id) }, offer);
  const refusals = rulings.filter((ruling) => "refused" in ruling);
  return refusals.length === rulings.length ? (refusals[0]?.refused ?? null) : null;
}

/** The refusal of some words, with an offer of what they likely mean, or else with why that would not do either. */
export function offering(turn: Turn, mail: Incoming, refused: Reason, offer: Offer): Ruling {
  const reason = objectionToOffer(turn, mail, offer);
  return reason
    ? refuse({ type: "several", reasons: [refused, { type: "would-fail", command: offer.command, reason }] })
    : { refused, offer };
}

function standingOffer({ game }: Turn, { offer }: Person): Offer | null {
  if (!offer || offer.phase !== game.change.turn) return null;
  const { command, list, holder } = offer;
  const moved =
    "directive" in command && "seat" in command.directive && game.seats[command.directive.seat]?.holder !== holder;
  return moved ? null : { command, list };
}

/**
 * A "yes" or a "no". Null if it answers no offer. A yes counts only in reply to the offer's own mail, since in reply to
 * another it may mean something else.
 */
export function answerOffer(turn: Turn, mail: Incoming, yes: boolean): Ruling[] | null {
  const { person, route } = mail;
  const offer = standingOffer(turn, person);
  if (route.channel !== "offer") return offer && yes ? [{ refused: { type: "yes-to-what" }, offer }] : null;
  if (!offer) return [refuse({ type: "offer-lapsed" })];
  if (route.number !== person.offers) return [{ refused: { type: "offer-lapsed" }, offer }];
  person.offer = null;
  return yes ? carryOut(turn, mail, offer) : [done({ type: "offer-dropped" })];
}
