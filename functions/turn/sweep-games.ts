import { DAY } from "../../domain/game/time.ts";
import { dueItems } from "../store/due.ts";
import { eraseGame } from "../store/erase.ts";
import { readCursor } from "../store/outbox.ts";
import type { StoredTurn } from "../store/stored-turn.ts";
import { clearDue, latestTurn, turnNumberOf } from "../store/turns.ts";
import { describeError } from "../world/failure.ts";
import type { Invocation } from "../world/world.ts";
import { alarmOf, expiryOf } from "./next-due.ts";
import { wakeGame } from "./wake-game.ts";

/** How long a game outlives its retention for the sake of mail that the mailer has not taken. */
const UNSENT_KEPT = 14 * DAY;

async function hasExpired(world: Invocation, latest: StoredTurn): Promise<boolean> {
  const overdue = world.now() - expiryOf(world, latest);
  if (alarmOf(latest) !== null || overdue < 0) return false;
  return overdue >= UNSENT_KEPT || (await readCursor(world, latest.id)).turn >= latest.number;
}

async function sweepGame(world: Invocation, id: string, due: readonly string[]): Promise<void> {
  const latest = await latestTurn(world, id);
  if (!latest || (await hasExpired(world, latest))) {
    await eraseGame(world, id, latest);
    return;
  }
  await wakeGame(world, id);
  const delivered = (await readCursor(world, id)).turn;
  for (const number of due.map(turnNumberOf))
    if (number !== null && number <= delivered) await clearDue(world, id, number);
}

/** One game's fault does not keep the others waiting. */
export async function sweepGames(world: Invocation): Promise<void> {
  const faults: unknown[] = [];
  for (const [id, due] of await dueItems(world, world.now())) {
    if (!world.hasTime()) break;
    await sweepGame(world, id, due).catch((error: unknown) => {
      world.monitor.log("error", "A game could not be swept", { game: id, ...describeError(error) });
      faults.push(error);
    });
  }
  if (faults.length > 0) throw faults[0];
}
