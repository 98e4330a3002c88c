import { klona } from "klona/json";
import { type Command, isSame } from "../game/command.ts";
import type { Turn } from "../game/contract.ts";
import type { Offer } from "../game/offer.ts";
import type { Person } from "../game/person.ts";
import type { Reason } from "../game/reason.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { personOf } from "../game/seats.ts";
import { openTurn } from "../game/turn.ts";
import { masked } from "./for-player.ts";
import type { Incoming } from "./incoming.ts";
import { enter } from "./moves.ts";
import { obey } from "./obey.ts";

const carryOut = (turn: Turn, mail: Incoming, { command, list }: Offer): Ruling[] =>
  list && "move" in command ? enter(turn, mail, masked(command.move, turn.game), list) : obey(turn, mail, command);

/** Why an offer could not be taken up now, as a try on a copy of the game shows. */
export function objectionToOffer(turn: Turn, mail: Incoming, offer: Offer): Reason | null {
  const copy = openTurn(klona(turn.game), turn.rules, turn.now);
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

export function standingOffer({ game }: Turn, { offer }: Person): Offer | null {
  if (!offer || offer.phase !== game.change.turn) return null;
  const { command, list, holder } = offer;
  const moved =
    "directive" in command && "seat" in command.directive && game.seats[command.directive.seat]?.holder !== holder;
  return moved ? null : { command, list };
}

/** The same move at another player. Null unless it is aimed at just one. */
function aimedAt(command: Command, target: number): Command | null {
  const move = "move" in command ? command.move : null;
  if (move?.type === "vote" && move.target !== null) return { move: { ...move, target } };
  if (move?.type === "choice" && move.choice.of === "players" && move.choice.targets.length === 1)
    return { move: { ...move, choice: { ...move.choice, targets: [target] } } };
  const [act, more] = move?.type === "acts" && move.when === null ? move.acts : [];
  return act && !more && "target" in act && act.target !== null
    ? { move: { type: "acts", when: null, acts: [{ ...act, target }] } }
    : null;
}

/** "No, I meant Cat" is offered the same move at Cat. Null if the name changes nothing, as in "Yes, Bob". */
export function answerWithName(turn: Turn, mail: Incoming, offer: Offer, meant: number, yes: boolean): Ruling | null {
  const command = aimedAt(offer.command, meant);
  if (!command) return yes ? { refused: { type: "yes-unclear" }, offer } : null;
  if (isSame(command, offer.command)) return null;
  mail.person.offer = null;
  return offering(turn, mail, { type: "other-name" }, { ...offer, command });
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
