import { BatchWriteCommand } from "@aws-sdk/lib-dynamodb";
import { gameKey, type Key } from "./items.ts";
import { linkKey } from "./people.ts";
import { query, type Store } from "./query.ts";
import { addressesOf, type StoredTurn } from "./stored-turn.ts";

const MOST_WRITES = 25;

export async function deleteItems(store: Store, keys: readonly Key[]): Promise<void> {
  const { table } = store.config;
  const requests = keys.map((Key) => ({ DeleteRequest: { Key: { ...Key } as Record<string, unknown> } }));
  while (requests.length > 0) {
    const { UnprocessedItems } = await store.dynamo.send(
      new BatchWriteCommand({ RequestItems: { [table]: requests.splice(0, MOST_WRITES) } }),
    );
    const left = (UnprocessedItems?.[table] ?? []).map(({ DeleteRequest }) => ({
      DeleteRequest: { Key: DeleteRequest?.Key ?? {} },
    }));
    if (left.length > 0) await store.sleep(100);
    requests.unshift(...left);
  }
}

export async function keysUnder(store: Store, pk: string): Promise<Key[]> {
  const keys: Key[] = [];
  const items = query(store, {
    KeyConditionExpression: "pk = :pk",
    ExpressionAttributeValues: { ":pk": pk },
    ProjectionExpression: "sk",
    ConsistentRead: true,
  });
  for await (const { sk } of items) keys.push({ pk, sk: String(sk) });
  return keys;
}

/** The outbox goes last: it is what makes the sweep come back if this is cut short. */
export async function eraseGame(store: Store, id: string, latest: StoredTurn | null): Promise<void> {
  const addresses = latest ? addressesOf(latest) : [];
  await deleteItems(
    store,
    [...new Set(addresses)].map((address) => linkKey(address, id)),
  );
  const keys = await keysUnder(store, gameKey(id));
  const turns = keys.filter(({ sk }) => sk !== "outbox");
  await deleteItems(store, turns.slice(0, -1));
  await deleteItems(store, turns.slice(-1));
  await deleteItems(
    store,
    keys.filter(({ sk }) => sk === "outbox"),
  );
}
