import { nth } from "../game/arrays.ts";
import type { Turn } from "../game/contract.ts";
import { bulletin } from "../game/notice.ts";
import type { PersonId } from "../game/person.ts";
import { done, type Ruling } from "../game/ruling.ts";
import { personOf } from "../game/seats.ts";
import type { Dealt } from "../game/state.ts";
import { unseat } from "./unseat.ts";

/** The substitute gets the seat's role, and all that the seat could read so far. */
export function takeSeat(turn: Turn<Dealt>, index: number, id: PersonId): Ruling {
  const { game, rules } = turn;
  const seat = nth(game.seats, index);
  const former = seat.holder;
  if (!seat.vacancy) {
    turn.report([former], { type: "you-are-replaced", person: id });
    unseat(turn, index);
  }
  Object.assign(seat, { holder: id, vacancy: null, invitation: null });
  Object.assign(personOf(game, id), { hasPlayed: true, wish: "play" });

  const lists = rules.lists.filter((list) => list.readers(game).includes(id));
  rules.brief(turn, index);
  turn.tell([id], { type: "recap", recap: { of: "seat", seat: index, lists: lists.map((list) => list.id) } });
  turn.announce({ type: "seat-taken", person: id, former });
  for (const { id: list, openBy, welcome } of lists) {
    if (welcome && openBy === game.phase.name)
      turn.tell([id], bulletin("announcement", welcome, { count: rules.count?.(game, list) }), list);
  }
  return done({ type: "seat-taken", person: id, former });
}
