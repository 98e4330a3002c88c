import type { PersonId } from "../game.ts";
import { listOf } from "../language/prose.ts";
import { link } from "../links.ts";
import { personOf } from "../people.ts";
import { done, type Reply, refuse, type Turn } from "../turn.ts";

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
  const lines = [
    `A mail came to one of your reply addresses from ${from}, which this game does not know. It is held, and has not counted.`,
    "If that was you, reply “allow”. The mail then counts if its phase is still open, and you can write from there from now on.",
    "If it was not you, do nothing.",
  ];
  turn.report([id], "Was this you?", lines, { links: [link("allow", `allow ${from}`)] });
}

export function allow(turn: Turn, id: PersonId, address: string | null): Reply {
  const { game } = turn;
  const { addresses } = personOf(game, id);
  const waiting = [...new Set(game.held.filter(({ person }) => person === id).map(({ from }) => from))];
  const from = address ?? waiting[0];
  if (from === undefined || !waiting.includes(from)) return refuse("No mail of yours is held for that.");
  if (address === null && waiting.length > 1) {
    const links = waiting.map((each) => link(`allow ${each}`));
    return { refused: `Mail is held from ${listOf(waiting)}. Say which to allow.`, links };
  }
  if (addresses.length >= MOST_ADDRESSES) return refuse(`You can write from ${MOST_ADDRESSES} addresses at most.`);
  addresses.push(from);
  turn.errands.push({ type: "enrol", address: from });
  const released = game.held.filter((held) => held.person === id && held.from === from);
  game.held = game.held.filter((held) => !released.includes(held));
  for (const held of released) turn.errands.push({ type: "release", turn: held.turn });
  return done(`You can now write from ${from} too. What was held is handled now.`);
}
