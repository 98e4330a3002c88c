import type { Turn } from "../game/contract.ts";
import type { Mail } from "../game/input.ts";
import { guestsOf } from "../game/parts.ts";
import { GM, type Person, type PersonId } from "../game/person.ts";
import { roundOf } from "../game/phase.ts";
import type { Ruling } from "../game/ruling.ts";
import { personOf, seatOf } from "../game/seats.ts";
import type { Vocabulary } from "../game/vocabulary.ts";

/** A mail, with who wrote it. */
export interface Incoming extends Mail {
  readonly id: PersonId;
  readonly person: Person;
  /** It waited for `allow`. */
  readonly released: boolean;
  /** An earlier mail said `quit`, and the writer has not played on since. */
  readonly askedToQuit: boolean;
}

export function vocabularyFor({ game, rules }: Turn, { id, person, at, askedToQuit }: Incoming): Vocabulary {
  const invited = person.standing !== "joined" || game.seats.some(({ invitation }) => invitation?.to === id);
  return {
    ...rules.grammar,
    names: game.seats.map(({ holder }) => personOf(game, holder)),
    guests: id === GM ? guestsOf(game).map((person) => ({ ...personOf(game, person), person })) : [],

    writer: { seat: seatOf(game, id), isGm: id === GM, zone: person.zone ?? game.settings.zone },
    asked: askedToQuit ? "quit" : invited ? "join" : null,
    now: at,
  };
}

/** Sends the one receipt or refusal for a mail, ahead of the notices from index `before` on. */
export function answerWith(
  turn: Turn,
  to: PersonId,
  rulings: readonly Ruling[],
  before: number = turn.notices.length,
): void {
  const done = rulings.flatMap((ruling) => ("done" in ruling && ruling.done) || []);
  const refused = rulings.flatMap((ruling) => ("refused" in ruling ? ruling.refused : []));
  if (done.length + refused.length === 0) return;
  const news = { type: "answer", done, refused } as const;
  turn.notices.splice(before, 0, { to: [to], channel: "private", round: roundOf(turn.game), shelf: null, news });
}
