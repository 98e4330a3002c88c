import { GM, type Person, type PersonId } from "../game.ts";
import type { Mail } from "../input.ts";
import type { Vocabulary } from "../language/command.ts";
import type { Link } from "../notice.ts";
import { guestsOf, personOf, roundOf, seatOf } from "../people.ts";
import type { Reply, Turn } from "../turn.ts";

/** A mail, with who wrote it. */
export interface Letter extends Mail {
  readonly id: PersonId;
  readonly person: Person;
  /** It waited for `allow`. */
  readonly released: boolean;
  /** An earlier mail said `quit`, and the writer has not played on since. */
  readonly askedToQuit: boolean;
}

export function vocabularyFor({ game, rules }: Turn, { id, person, at, askedToQuit }: Letter): Vocabulary {
  const invited = person.standing !== "joined" || game.seats.some(({ offer }) => offer?.to === id);
  return {
    names: game.seats.map(({ holder }) => personOf(game, holder)),
    guests: id === GM ? guestsOf(game).map((person) => ({ ...personOf(game, person), person })) : [],
    asks: rules.asks,
    trials: rules.trials,
    writer: { seat: seatOf(game, id), isGm: id === GM, zone: person.zone ?? game.settings.zone },
    asked: askedToQuit ? "quit" : invited ? "join" : null,
    now: at,
  };
}

/** Sends the one receipt or refusal for a mail, ahead of the notices from index `before` on. */
export function answerWith(
  turn: Turn,
  to: PersonId,
  replies: readonly Reply[],
  before: number = turn.notices.length,
): void {
  const [done, refused, links]: [string[], string[], Link[]] = [[], [], []];
  for (const reply of replies) {
    const [lines, line] = "done" in reply ? [done, reply.done] : [refused, reply.refused];
    if (line && !lines.includes(line)) lines.push(line);
    if (reply.links) links.push(...reply.links);
  }
  if (done.length + refused.length === 0) return;
  const news = { type: "answer", done, refused, links } as const;
  turn.notices.splice(before, 0, { to: [to], channel: "private", round: roundOf(turn.game), shelf: null, news });
}
