import { TABLE } from "../world/deployment.ts";
import { DUE, gameIdOf } from "./items.ts";
import { query, type Store } from "./query.ts";

/** The sort keys of all that is due by `time`, by game, longest overdue first. */
export async function dueItems(store: Store, time: number): Promise<Map<string, string[]>> {
  const { name, partitionKey, sortKey } = TABLE.dueIndex;
  const games = new Map<string, string[]>();
  const items = query(store, {
    IndexName: name,
    KeyConditionExpression: `${partitionKey} = :key AND ${sortKey} <= :time`,
    ExpressionAttributeValues: { ":key": DUE, ":time": time },
  });
  for await (const { pk, sk } of items) {
    const id = gameIdOf(String(pk));
    games.set(id, [...(games.get(id) ?? []), String(sk)]);
  }
  return games;
}
