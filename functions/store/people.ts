import { BatchGetCommand, DeleteCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import { FORMAT, type Key, personKey } from "./items.ts";
import { query, type Store } from "./query.ts";

export type StopCause = "bounced" | "unsubscribed";

const LINK = "game#";
const MOST_KEYS = 100;

export const linkKey = (address: string, gameId: string): Key => ({ pk: personKey(address), sk: LINK + gameId });
const stopKey = (address: string): Key => ({ pk: personKey(address), sk: "stop" });

export async function linkGame({ dynamo, config }: Store, address: string, gameId: string): Promise<void> {
  await dynamo.send(new PutCommand({ TableName: config.table, Item: { ...linkKey(address, gameId), v: FORMAT } }));
}

export async function gamesOf(store: Store, address: string): Promise<string[]> {
  const ids: string[] = [];
  const links = query(store, {
    KeyConditionExpression: "pk = :pk AND begins_with(sk, :link)",
    ExpressionAttributeValues: { ":pk": personKey(address), ":link": LINK },
    ConsistentRead: true,
  });
  for await (const { sk } of links) ids.push(String(sk).slice(LINK.length));
  return ids;
}

/** No mail goes to this address until it asks for it. */
export async function stopMail({ dynamo, config }: Store, address: string, cause: StopCause): Promise<void> {
  await dynamo.send(new PutCommand({ TableName: config.table, Item: { ...stopKey(address), v: FORMAT, cause } }));
}

export async function resumeMail({ dynamo, config }: Store, address: string): Promise<void> {
  await dynamo.send(new DeleteCommand({ TableName: config.table, Key: stopKey(address) }));
}

/** Those of the addresses that get no mail, and why. */
export async function stoppedAmong(store: Store, addresses: readonly string[]): Promise<Map<string, StopCause>> {
  const { table } = store.config;
  const byKey = new Map(addresses.map((address) => [personKey(address), address]));
  const stopped = new Map<string, StopCause>();
  const keys: Record<string, unknown>[] = [...byKey.values()].map((address) => ({ ...stopKey(address) }));
  while (keys.length > 0) {
    const batch = { [table]: { Keys: keys.splice(0, MOST_KEYS), ConsistentRead: true } };
    const { Responses, UnprocessedKeys } = await store.dynamo.send(new BatchGetCommand({ RequestItems: batch }));
    for (const { pk, cause } of Responses?.[table] ?? []) stopped.set(byKey.get(pk) ?? "", cause);
    const left = UnprocessedKeys?.[table]?.Keys ?? [];
    if (left.length > 0) await store.sleep(100);
    keys.push(...left);
  }
  return stopped;
}
