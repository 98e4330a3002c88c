import type { PersonId, Play } from "../game.ts";
import { holderOf, nameOf, nth, personOf } from "../people.ts";
import { bulletin, done, type Reply, type Turn } from "../turn.ts";
import { unseat } from "./vacancy.ts";

/** The substitute gets the seat's role, and all that the seat could read so far. */
export function takeSeat(turn: Turn<Play>, index: number, id: PersonId): Reply {
  const { game, rules } = turn;
  const seat = nth(game.seats, index);
  const [former, person] = [nameOf(game, index), personOf(game, id)];
  if (!seat.vacancy) {
    const lines = [`${person.name} has taken your seat. Please keep what you know to yourself until the game is over.`];
    turn.report([holderOf(game, index)], "Your seat has a new holder", lines);
    unseat(turn, index);
  }
  Object.assign(seat, { holder: id, vacancy: null, offer: null });
  Object.assign(person, { hasPlayed: true, wish: "play" });

  const den = rules.denReaders?.(game).includes(id) === true;
  rules.brief(turn, index);
  turn.tell([id], { type: "recap", recap: { of: "seat", seat: index, den } });
  turn.announce("A new face", [`${person.name} takes over ${former}'s seat, with its role and all that it knew.`]);
  if (den && game.phase.name === "night") {
    const count = rules.count?.(game, "den");
    turn.tell(
      [id],
      bulletin("announcement", "The den is open", ["Reply to this mail to speak to the pack."], { count }),
      "den",
    );
  }
  return done(`You have taken over ${former}'s seat, as ${person.name}. Your role and the story so far follow.`);
}
