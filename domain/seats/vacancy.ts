import { type Game, GM, type PersonId, type Play } from "../game.ts";
import type { LostTouch } from "../input.ts";
import { link } from "../links.ts";
import { withdraw } from "../lobby/joining.ts";
import { indexesWhere, isAlive, isPresent, nth, personOf, running, seatOf } from "../people.ts";
import { isDealt, type Turn } from "../turn.ts";

/** The holder's addresses stop working. The GM's stay, for running the game. */
export function unseat(turn: Turn<Play>, seat: number): void {
  const { holder } = nth(turn.game.seats, seat);
  turn.rules.unseat(turn.game, seat);
  if (holder !== GM) Object.assign(personOf(turn.game, holder), { standing: "gone", gathered: null });
}

/** Someone leaves the game, in whatever phase and part. `why` completes a sentence to the GM. */
export function leave(turn: Turn, id: PersonId, why: string): void {
  const { game } = turn;
  const seat = seatOf(game, id);
  if (!running(game) || seat === null || !isAlive(game, seat) || !isDealt(turn)) {
    withdraw(turn, id, why);
    return;
  }

  const { name } = personOf(game, id);
  unseat(turn, seat);
  nth(game.seats, seat).vacancy = "open";
  const fate = turn.rules.trials ? "Still unfilled, it dies at the next dawn." : "Its card stays in play.";
  turn.announce("A seat is open", [`${name} has left the game, and the seat is open to a substitute. ${fate}`]);
  const links = [link(`replace ${name} with …`, `replace ${name} with `)];
  turn.report([GM], "A seat is open", [`${name} ${why}, so the seat is open. ${fate}`], { links });
}

const CAUSES = { bounced: "has a mailbox that bounces", unsubscribed: "wants no more mail" } as const;

/** The people for whom this is news. A GM without a living seat has nobody to be reported to. */
export function outOfTouch(game: Game, address: string, cause: LostTouch): PersonId[] {
  return indexesWhere(game.people, (person, id) => {
    if (person.addresses[0] !== address || !isPresent(person) || game.phase.name === "over") return false;
    if (cause === "rejected") return id !== GM && !person.unreachable;
    const seat = seatOf(game, id);
    return id !== GM || (seat !== null && isAlive(game, seat));
  });
}

export function loseTouch(turn: Turn, address: string, cause: LostTouch): void {
  for (const id of outOfTouch(turn.game, address, cause)) {
    const person = personOf(turn.game, id);
    person.unreachable = true;
    if (cause !== "rejected") leave(turn, id, CAUSES[cause]);
    else {
      const lines = [`The mail service refused a mail to ${person.name}, who may be missing others too.`];
      turn.report([GM], "A mail could not be sent", [...lines, "Check the address, or replace them."]);
    }
  }
}
