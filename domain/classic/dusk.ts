import { openPhase } from "../clock/phases.ts";
import { listOf } from "../language/prose.ts";
import { isAlive, namesOf, roundOf, seatOf, tableReaders } from "../people.ts";
import { bulletin, type Turn } from "../turn.ts";
import { denCount, describeStanding, dropIllegalChoices, powerOf } from "./choices.ts";
import type { ClassicPlay } from "./play.ts";
import { denReaders, packOf } from "./village.ts";

export function wipeSlate(play: ClassicPlay): void {
  play.nominations = [];
  play.trial = null;
  play.ballots = play.ballots.map(() => null);
}

export function openDen(turn: Turn<ClassicPlay>): void {
  const { game } = turn;
  const lines = [`The pack: ${listOf(namesOf(game, packOf(game)))}.`];
  const advice = ["Reply to this mail to talk in the den. Here too, only what is in bold is an action."];
  const news = bulletin("announcement", "The den is open", lines, { advice, count: denCount(game) });
  turn.tell(denReaders(game), news, "den", "den");
}

/** Everyone gets one private mail. Only its last lines and its links depend on the reader. */
export function fallNight(turn: Turn<ClassicPlay>, at: number, how: string): void {
  const { game } = turn;
  const lapsed = new Set(game.play.orders.map(({ seat }) => seat));
  wipeSlate(game.play);
  Object.assign(game.play, { orders: [], overtime: false });
  openPhase(turn, "night", roundOf(game) + 1, at);
  const dropped = dropIllegalChoices(game);

  const title = `Night ${roundOf(game)} falls`;
  const shared = [how, "The shutters close, and the table is closed until dawn."];
  turn.tell([], bulletin("announcement", title, shared), "private", "table");
  for (const id of tableReaders(game)) {
    const seat = seatOf(game, id);
    const own: (string | false)[] = [];
    if (seat !== null && isAlive(game, seat)) {
      const standing = describeStanding(game, seat);
      const idle = powerOf(game, seat) ? "Send your choice before dawn." : "You have nothing to choose tonight.";
      own.push(dropped.get(seat) ?? (standing ? `Your choice for tonight stands: ${standing}.` : idle));
      own.push(lapsed.has(seat) && "Your standing orders for the day have lapsed.");
    }
    turn.tell([id], bulletin("announcement", title, [...shared, ...own.filter((line) => line !== false)]));
  }
  openDen(turn);
}
