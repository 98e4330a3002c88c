import { GetCommand, UpdateCommand } from "@aws-sdk/lib-dynamodb";
import { TABLE, TIMEOUT_SECONDS } from "../world/deployment.ts";
import { dueItems } from "./due.ts";
import { conditional, DUE, FORMAT, formatOf, gameKey, type Key } from "./items.ts";
import type { Item, Store } from "./query.ts";

const LEASE_MS = (TIMEOUT_SECONDS + 10) * 1000;

/** How far the mail of one turn has got. A parcel is one notice's mail for one reader, and goes by its place in the turn. */
export interface Progress {
  /** The parcels that need nothing more. */
  done: number[];
  /** Those of them that were set aside. */
  aside: number[];
  /** How many mails have gone of each parcel that is partly sent. */
  partly: Record<number, number>;
  /** The attempts that have begun since a mail last went, and have not ended. */
  tries: number;
  /** Format 1 counted single mails by their place. These have gone, and are not yet counted as parcels. */
  places: number[];
}

export const noProgress = (): Progress => ({ done: [], aside: [], partly: {}, tries: 0, places: [] });

/** How far a game's mail has been sent. */
export interface Cursor {
  /** The last turn that is wholly done. */
  turn: number;
  next: Progress;
  /** The alarm for which a schedule has been made. */
  timer: number | null;
  /** The id that SES gave each reader's first mail of the open thread. */
  thread: { name: string; roots: Record<number, string> };
}

export interface Lease {
  readonly id: string;
  readonly token: string;
}

const keyOf = (id: string): Key => ({ pk: gameKey(id), sk: "outbox" });

type Format1Cursor = Omit<Cursor, "next"> & { sent: number[] };

function cursorOf(item: Item | undefined): Cursor {
  const format = item && formatOf(item);
  if (!item?.progress) return { turn: 0, next: noProgress(), timer: null, thread: { name: "", roots: {} } };
  if (format !== 1) return item.progress as Cursor;
  const { sent, ...rest } = item.progress as Format1Cursor;
  return { ...rest, next: { ...noProgress(), places: sent } };
}

async function outboxItem({ dynamo, config }: Store, id: string): Promise<Item | undefined> {
  return (await dynamo.send(new GetCommand({ TableName: config.table, Key: keyOf(id), ConsistentRead: true }))).Item;
}

export const readCursor = async (store: Store, id: string): Promise<Cursor> => cursorOf(await outboxItem(store, id));

/** When a sweep last began on a game, if it did not get to the end. */
export const unfinishedSweep = async (store: Store, id: string): Promise<number | null> =>
  ((await outboxItem(store, id))?.sweepBegan as number | undefined) ?? null;

export async function beginSweep({ dynamo, config }: Store, id: string, now: number): Promise<void> {
  const begin = {
    UpdateExpression: "SET v = if_not_exists(v, :v), sweepBegan = :now",
    ExpressionAttributeValues: { ":v": FORMAT, ":now": now },
  };
  await dynamo.send(new UpdateCommand({ ...begin, TableName: config.table, Key: keyOf(id) }));
}

export async function endSweep({ dynamo, config }: Store, id: string): Promise<void> {
  const end = { UpdateExpression: "REMOVE sweepBegan", ConditionExpression: "attribute_exists(sweepBegan)" };
  await conditional(dynamo.send(new UpdateCommand({ ...end, TableName: config.table, Key: keyOf(id) })));
}

/** Null if someone else holds the lease. */
export async function takeLease({ dynamo, config }: Store, { id, token }: Lease, now: number): Promise<Cursor | null> {
  const take = new UpdateCommand({
    TableName: config.table,
    Key: keyOf(id),
    UpdateExpression: "SET v = if_not_exists(v, :v), lease = :token, leasedUntil = :until",
    ConditionExpression: "attribute_not_exists(lease) OR lease = :token OR leasedUntil < :now",
    ExpressionAttributeValues: { ":v": FORMAT, ":token": token, ":until": now + LEASE_MS, ":now": now },
    ReturnValues: "ALL_NEW",
  });
  const taken = await conditional(dynamo.send(take));
  return taken && cursorOf(taken.Attributes);
}

export interface Saving {
  readonly cursor?: Cursor;
  /** When the sweep should look at the game next. */
  readonly due?: number;
  readonly release?: true;
}

/** False if the lease is no longer ours. */
export async function save(
  { dynamo, config }: Store,
  { id, token }: Lease,
  { cursor, due, release }: Saving,
): Promise<boolean> {
  const sets = [
    cursor && "v = :v, progress = :cursor",
    due !== undefined && `${TABLE.dueIndex.partitionKey} = :dueKey, ${TABLE.dueIndex.sortKey} = :due`,
  ].filter(Boolean);
  const update = new UpdateCommand({
    TableName: config.table,
    Key: keyOf(id),
    UpdateExpression:
      `${sets.length > 0 ? `SET ${sets.join(", ")}` : ""} ${release ? "REMOVE lease, leasedUntil" : ""}`.trim(),
    ConditionExpression: "lease = :token",
    ExpressionAttributeValues: {
      ":token": token,
      ...(cursor && { ":v": FORMAT, ":cursor": cursor }),
      ...(due !== undefined && { ":dueKey": DUE, ":due": due }),
    },
  });
  return (await conditional(dynamo.send(update))) !== null;
}

/** For a process that knows itself to be the only one, after a crash. */
export async function clearLeases(store: Store): Promise<void> {
  for (const id of (await dueItems(store, Number.MAX_SAFE_INTEGER)).keys()) {
    const clear = {
      Key: keyOf(id),
      UpdateExpression: "REMOVE lease, leasedUntil",
      ConditionExpression: "attribute_exists(lease)",
    };
    await conditional(store.dynamo.send(new UpdateCommand({ ...clear, TableName: store.config.table })));
  }
}
