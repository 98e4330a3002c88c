import type { Turn } from "../game/contract.ts";
import type { PersonId } from "../game/person.ts";
import { done, type Ruling, refuse } from "../game/ruling.ts";
import { personOf } from "../game/seats.ts";

const MOST_HELD = 5;
const MOST_ADDRESSES = 5;

/** A right secret from an unknown address: the enrolled address is asked, once for each such address. */
export function hold(turn: Turn, id: PersonId, from: string): void {
  const { game } = turn;
  const own = game.held.filter(({ person }) => person === id);
  const asked = own.some((held) => held.from === from);
  if (own.length >= MOST_HELD) game.held = game.held.filter((held) => held !== own[0]);
  game.held.push({ person: id, from, turn: game.turn });
  if (asked && own.length < MOST_HELD) return;
  turn.report([id], { type: "mail-held", address: from });
}

export function allow(turn: Turn, id: PersonId, address: string | null): Ruling {
  const { game } = turn;
  const { addresses } = personOf(game, id);
  const waiting = [...new Set(game.held.filter(({ person }) => person === id).map(({ from }) => from))];
  const from = address ?? waiting[0];
  if (from === undefined || !waiting.includes(from)) return refuse({ type: "nothing-held" });
  if (address === null && waiting.length > 1) return refuse({ type: "allow-which", addresses: waiting });
  if (addresses.length >= MOST_ADDRESSES) return refuse({ type: "too-many-addresses", most: MOST_ADDRESSES });
  addresses.push(from);
  turn.errands.push({ type: "enrol", address: from });
  const released = game.held.filter((held) => held.person === id && held.from === from);
  game.held = game.held.filter((held) => !released.includes(held));
  for (const held of released) turn.errands.push({ type: "release", turn: held.turn });
  return done({ type: "allowed", address: from });
}
