import type { List } from "../game/channel.ts";
import type { Turn } from "../game/contract.ts";
import { bulletin } from "../game/notice.ts";
import { watchingGm } from "../game/parts.ts";
import type { PersonId } from "../game/person.ts";
import { holdersOf } from "../game/seats.ts";
import type { Classic } from "./play.ts";
import { deadSeats } from "./village.ts";

function readers(game: Classic): PersonId[] {
  const dead = deadSeats(game);
  return game.settings.graveyard && dead.length > 0 ? [...holdersOf(game, dead), ...watchingGm(game)] : [];
}

export const GRAVEYARD: List<Classic> = {
  id: "graveyard",
  letter: "g",
  sealed: true,
  name: "The graveyard",
  readBy: "the dead read this",
  accent: ["#35524a", "#a9d1c2"],
  openBy: "both",
  covert: true,
  talkOnly: true,
  readers,
  bar: (game, id) => (readers(game).includes(id) ? null : { type: "not-on-list" }),
  topic: () => "the graveyard",
  audience: (gmPlays) => `The dead${gmPlays ? "" : " and the GM"} read your reply.`,
};

/** Gives the newly dead their way in. */
export function openGraveyard(turn: Turn<Classic>, seats: readonly number[]): void {
  const { game } = turn;
  if (!game.settings.graveyard || seats.length === 0) return;
  const to = [...holdersOf(game, seats), ...watchingGm(game)];
  turn.tell(to, bulletin("announcement", { type: "graveyard-opens", dead: deadSeats(game) }), GRAVEYARD.id);
}
