import { present } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import type { News } from "../game/notice.ts";
import { OFFER_NUMBERS, type Offer } from "../game/offer.ts";
import type { PersonId } from "../game/person.ts";
import { roundOf } from "../game/phase.ts";
import type { Reason } from "../game/reason.ts";
import type { Ruling } from "../game/ruling.ts";
import { holderOf, personOf } from "../game/seats.ts";
import type { Game } from "../game/state.ts";

/** Makes it the one offer that stands for a person, and gives its number. */
function stand(game: Game, id: PersonId, offer: Offer): number {
  const person = personOf(game, id);
  const { command } = offer;
  const holder = "directive" in command && "seat" in command.directive ? holderOf(game, command.directive.seat) : null;
  person.offer = { ...offer, phase: game.change.turn, holder };
  person.offers = (person.offers + 1) % OFFER_NUMBERS;
  return person.offers;
}

/** Sends the one receipt or refusal for a mail, ahead of the notices from index `before` on. It makes the last offer. */
export function answerWith(
  turn: Turn,
  to: PersonId,
  rulings: readonly Ruling[],
  before: number = turn.notices.length,
): void {
  const done = rulings.flatMap((ruling) => ("done" in ruling && ruling.done) || []);
  const refusals = rulings.filter((ruling) => "refused" in ruling);
  if (done.length + refusals.length === 0) return;
  const offer = refusals.findLast((ruling) => ruling.offer)?.offer;
  const refused = present<Reason>(...refusals.map((ruling) => ruling.refused), offer && { type: "offer", ...offer });
  const news: News = { type: "answer", done, refused, ...(offer && { offer: stand(turn.game, to, offer) }) };
  turn.notices.splice(before, 0, { to: [to], channel: "private", round: roundOf(turn.game), shelf: null, news });
}
