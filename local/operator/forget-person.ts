import { DeleteObjectCommand } from "@aws-sdk/client-s3";
import { indexesWhere } from "../../domain/people.ts";
import { deleteItems, eraseGame, keysUnder } from "../../functions/store/erase.ts";
import { personKey } from "../../functions/store/items.ts";
import { gamesOf, stopMail } from "../../functions/store/people.ts";
import { latestTurn, rewriteTurn, turnsFrom } from "../../functions/store/turns.ts";
import { reportLostTouch } from "../../functions/turn/lost-touch.ts";
import type { World } from "../../functions/world.ts";
import { isTheirs, NOBODY, type Trace, withoutPerson } from "./forget-turn.ts";

export interface Forgotten {
  games: number;
  mails: number;
}

async function tracesIn(world: World, gameId: string, address: string): Promise<Trace[]> {
  const traces = new Map<number, { id: number; names: Set<string>; addresses: Set<string> }>();
  const latest = await latestTurn(world, gameId);
  const people = latest?.type === "game" ? latest.game.people : [];
  for (const id of indexesWhere(people, ({ addresses }) => addresses.includes(address))) {
    traces.set(id, { id, names: new Set(), addresses: new Set(people[id]?.addresses) });
  }
  for await (const turn of turnsFrom(world, gameId, 1)) {
    for (const { id, names } of traces.values()) {
      const name = turn.type === "game" && turn.game.people[id]?.name;
      if (name) names.add(name);
    }
  }
  return [...traces.values()];
}

/** The last turn is rewritten last, and the links go after that, so a run that is cut short can be repeated. */
export async function forgetPerson(world: World, address: string): Promise<Forgotten> {
  const forgotten: Forgotten = { games: 0, mails: 0 };
  const addresses = new Set([address]);
  const deleteMail = async (Key: string | null): Promise<void> => {
    if (Key === null) return;
    await world.s3.send(new DeleteObjectCommand({ Bucket: world.settings.bucket, Key }));
    forgotten.mails++;
  };
  await stopMail(world, NOBODY, "unsubscribed");

  for (const gameId of await gamesOf(world, address)) {
    const latest = await latestTurn(world, gameId);
    if (latest?.type === "desk") {
      await deleteMail(latest.source);
      await eraseGame(world, gameId, latest);
      continue;
    }
    const traces = await tracesIn(world, gameId, address);
    const known = traces.flatMap((trace) => [...trace.addresses]);
    for (const each of known) {
      addresses.add(each);
      await reportLostTouch(world, gameId, each, "unsubscribed");
    }
    // The game may go on meanwhile, so look again until no turn is new.
    for (let next = 1, seen = true; seen && traces.length > 0; ) {
      seen = false;
      for await (const turn of turnsFrom(world, gameId, next)) {
        [next, seen] = [turn.number + 1, true];
        if (turn.type !== "game") continue;
        // The set-up mail holds everyone's address.
        if (turn.number === 1 || traces.some((trace) => isTheirs(turn, trace))) await deleteMail(turn.source);
        await rewriteTurn(world, traces.reduce(withoutPerson, turn));
      }
    }
    forgotten.games += Number(traces.length > 0);
  }

  // A wish for no more mail is kept. It is stored under a hash, without the address.
  for (const each of addresses) {
    const keys = await keysUnder(world, personKey(each));
    await deleteItems(
      world,
      keys.filter(({ sk }) => sk !== "stop"),
    );
  }
  return forgotten;
}
