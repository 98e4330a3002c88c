import { type Game, GM, type Person, type PersonId } from "../../domain/game.ts";
import { keyOf } from "../../domain/language/tokens.ts";
import { plain } from "../../domain/language/words.ts";
import type { Notice } from "../../domain/notice.ts";
import type { GameTurn } from "../../functions/store/turns.ts";
import { scrub } from "./forget-text.ts";

const ERASED = "[erased]";

/** Someone in one game, with every name and address that they have had in it. */
export interface Trace {
  readonly id: PersonId;
  readonly names: ReadonlySet<string>;
  readonly addresses: ReadonlySet<string>;
}

/** Mail to it is stopped, so it stands where a game needs an address. */
export const NOBODY = "nobody@forgotten.invalid";

const standIn = (id: PersonId): string => `Forgotten ${id}`;

function withoutWords(notice: Notice, { id, names }: Trace): Notice {
  const { news, to } = notice;
  if (news.type === "post" && news.author === id)
    return { ...notice, news: { ...news, words: plain(ERASED), uncounted: [] } };
  if (
    news.type === "bulletin" &&
    news.quote &&
    (names.has(news.quote.by) || (id === GM && news.quote.by === "The GM"))
  ) {
    return { ...notice, news: { ...news, quote: { ...news.quote, text: ERASED } } };
  }
  // What went to them alone can repeat their words. A role or a finding belongs to the seat, and stays.
  if (to.length !== 1 || to[0] !== id || notice.shelf !== null) return notice;
  if (news.type === "answer") return { ...notice, news: { ...news, done: [ERASED], refused: [], links: [] } };
  return "lines" in news ? { ...notice, news: { ...news, lines: [] } } : notice;
}

function withoutOrders(game: Game, id: PersonId): Game {
  if (game.play?.variant !== "classic") return game;
  return {
    ...game,
    play: { ...game.play, orders: game.play.orders.filter(({ seat }) => game.seats[seat]?.holder !== id) },
  };
}

/** Whether this turn was set off by a mail of theirs. */
export function isTheirs({ input }: GameTurn, { id, addresses }: Trace): boolean {
  if (input.type === "create") return id === GM;
  if (input.type === "look-up") return addresses.has(input.address);
  return (
    input.type === "mail" &&
    (addresses.has(input.mail.from.address) || ("person" in input.mail.route && input.mail.route.person === id))
  );
}

/** The turn without a person's addresses, names and own words. Their seat's moves stay, since they are the others' game. */
export function withoutPerson(turn: GameTurn, trace: Trace): GameTurn {
  const { id, names, addresses } = trace;
  const { input } = turn;
  const wordless: GameTurn = {
    ...turn,
    input:
      input.type === "mail" && isTheirs(turn, trace)
        ? { ...input, mail: { ...input.mail, from: { address: NOBODY, name: "" }, subject: "", words: [] } }
        : input,
    game: withoutOrders(turn.game, id),
    notices: turn.notices.map((notice) => withoutWords(notice, trace)),
  };
  const others = turn.game.people.filter((_, other) => other !== id);
  const scrubbed = scrub(wordless, {
    names,
    addresses,
    kept: others.map(({ name }) => name),
    name: standIn(id),
    address: NOBODY,
  });
  // Someone else may go by the same name.
  const people = turn.game.people.map(
    (person, each): Person =>
      each === id ? { ...person, name: standIn(id), key: keyOf(standIn(id)), addresses: [NOBODY], zone: null } : person,
  );
  return { ...scrubbed, game: { ...scrubbed.game, people } };
}
