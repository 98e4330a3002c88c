import { randomUUID } from "node:crypto";
import { type Cursor, type Lease, noProgress, save, takeLease } from "../store/outbox.ts";
import type { StoredTurn } from "../store/stored-turn.ts";
import { clearDue, turnAt } from "../store/turns.ts";
import type { Invocation } from "../world/world.ts";
import { runErrands } from "./errands.ts";
import { alarmOf, expiryOf } from "./next-due.ts";
import { sendTurn } from "./send.ts";

interface Delivery {
  readonly world: Invocation;
  readonly lease: Lease;
  readonly cursor: Cursor;
  /** Games that a rematch created. */
  readonly created: string[];
}

/** False if the turn has to wait. Its `due` then brings the sweep back. */
async function deliverTurn({ world, lease, cursor, created }: Delivery, turn: StoredTurn): Promise<boolean> {
  const checkpoint = (): Promise<boolean> => save(world, lease, { cursor });
  if (!(await sendTurn({ world, cursor, checkpoint }, turn))) return false;
  if (turn.type === "game") created.push(...(await runErrands(world, turn)));

  const alarm = alarmOf(turn);
  const done: Cursor = { ...cursor, turn: turn.number, next: noProgress() };
  if (!(await save(world, lease, { cursor: done, due: alarm ?? expiryOf(world, turn) }))) return false;
  Object.assign(cursor, done);
  // The sweep covers for a timer from here on, so a fault in setting one cannot hold up later mail.
  if (alarm !== null && alarm !== cursor.timer) {
    await world.timers.set(turn.id, alarm).then(
      () => Object.assign(cursor, { timer: alarm }),
      (error: Error) => world.monitor.log("error", "No timer was set", { game: turn.id, error: error.name }),
    );
  }
  await clearDue(world, turn.id, turn.number);
  return world.hasTime();
}

/** Resolves to the last turn delivered, or to null if there is no point in looking for more. */
async function holdLease(world: Invocation, id: string, created: string[]): Promise<number | null> {
  const lease: Lease = { id, token: randomUUID() };
  let cursor: Cursor | null | undefined;
  try {
    cursor = await takeLease(world, lease, world.now());
    if (!cursor) return null;
    for (;;) {
      const turn = await turnAt(world, id, cursor.turn + 1);
      // Taking the lease of a game that has just been deleted makes an outbox, which only the sweep can remove.
      if (!turn && cursor.turn === 0) await save(world, lease, { due: world.now() });
      if (!turn) return cursor.turn;
      if (!(await deliverTurn({ world, lease, cursor, created }, turn))) return null;
    }
  } finally {
    // Also after a call that failed, since it may have taken effect. One more try spares a wait for the lease to end.
    const release = (): Promise<boolean> => save(world, lease, { cursor: cursor ?? undefined, release: true });
    if (cursor !== null) await release().catch(release);
  }
}

/** Sends all that a game has committed, in order, unless another invocation is at it. */
export async function deliver(world: Invocation, id: string): Promise<void> {
  const created: string[] = [];
  let last: number | null;
  // A turn that was committed while we held the lease was left to us.
  do last = await holdLease(world, id, created);
  while (last !== null && (await turnAt(world, id, last + 1)));
  for (const game of created) await deliver(world, game);
}
