import { deflateRawSync, inflateRawSync } from "node:zlib";
import { GetCommand, PutCommand, UpdateCommand } from "@aws-sdk/lib-dynamodb";
import { TABLE } from "../world/deployment.ts";
import { conditional, dueAt, FORMAT, formatOf, gameKey, type Key } from "./items.ts";
import { type Item, query, type ReadStore, type Store } from "./query.ts";
import type { StoredTurn } from "./stored-turn.ts";
import { upgrade } from "./upgrade.ts";

const PREFIX = "turn#";
const sortKey = (number: number): string => PREFIX + String(number).padStart(9, "0");
const keyOf = (id: string, number: number): Key => ({ pk: gameKey(id), sk: sortKey(number) });

export const turnNumberOf = (sk: string): number | null =>
  sk.startsWith(PREFIX) ? Number(sk.slice(PREFIX.length)) : null;

const pack = (turn: StoredTurn): Buffer => deflateRawSync(JSON.stringify(turn));

export function unpack(item: Item): StoredTurn {
  return upgrade(formatOf(item), JSON.parse(inflateRawSync(item.body as Uint8Array).toString()));
}

const range = (id: string, first: number, last = 999_999_999) => ({
  KeyConditionExpression: "pk = :pk AND sk BETWEEN :first AND :last",
  ExpressionAttributeValues: { ":pk": gameKey(id), ":first": sortKey(first), ":last": sortKey(last) },
  ConsistentRead: true,
});

export async function latestTurn(store: ReadStore, id: string): Promise<StoredTurn | null> {
  for await (const item of query(store, { ...range(id, 1), ScanIndexForward: false, Limit: 1 })) return unpack(item);
  return null;
}

export async function* turnsFrom(
  store: ReadStore,
  id: string,
  first: number,
  last?: number,
): AsyncGenerator<StoredTurn> {
  for await (const item of query(store, range(id, first, last))) yield unpack(item);
}

async function turnItem({ dynamo, config }: Store, Key: Key): Promise<Item | undefined> {
  return (await dynamo.send(new GetCommand({ TableName: config.table, Key, ConsistentRead: true }))).Item;
}

export async function turnAt(store: Store, id: string, number: number): Promise<StoredTurn | null> {
  const item = await turnItem(store, keyOf(id, number));
  return item ? unpack(item) : null;
}

export async function hasInput(store: Store, id: string, inputId: string): Promise<boolean> {
  const found = query(store, {
    IndexName: TABLE.inputIndex.name,
    KeyConditionExpression: "pk = :pk AND #input = :input",
    ExpressionAttributeNames: { "#input": TABLE.inputIndex.sortKey },
    ExpressionAttributeValues: { ":pk": gameKey(id), ":input": inputId },
    ConsistentRead: true,
  });
  // After a crash the embedded database's index can hold an entry whose item was never written.
  for await (const { sk } of found) {
    if ((await turnItem(store, { pk: gameKey(id), sk: String(sk) }))?.[TABLE.inputIndex.sortKey] === inputId)
      return true;
  }
  return false;
}

/** The one write that commits a turn. False if another turn took its number first. */
export async function putTurn({ dynamo, config }: Store, turn: StoredTurn, inputId: string | null): Promise<boolean> {
  const Item = {
    ...keyOf(turn.id, turn.number),
    v: FORMAT,
    body: pack(turn),
    [TABLE.inputIndex.sortKey]: inputId ?? undefined,
    ...dueAt(turn.at),
  };
  const put = new PutCommand({ TableName: config.table, Item, ConditionExpression: "attribute_not_exists(pk)" });
  return (await conditional(dynamo.send(put))) !== null;
}

async function update({ dynamo, config }: Store, Key: Key, change: Partial<UpdateCommand["input"]>): Promise<void> {
  await conditional(
    dynamo.send(
      new UpdateCommand({ ...change, TableName: config.table, Key, ConditionExpression: "attribute_exists(pk)" }),
    ),
  );
}

/** Takes a delivered turn out of the sweep's sight. */
export const clearDue = (store: Store, id: string, number: number): Promise<void> =>
  update(store, keyOf(id, number), {
    UpdateExpression: `REMOVE ${TABLE.dueIndex.partitionKey}, ${TABLE.dueIndex.sortKey}`,
  });

/** Turns are never changed but to erase a person. */
export const rewriteTurn = (store: Store, turn: StoredTurn): Promise<void> =>
  update(store, keyOf(turn.id, turn.number), {
    UpdateExpression: "SET v = :v, body = :body",
    ExpressionAttributeValues: { ":v": FORMAT, ":body": pack(turn) },
  });
