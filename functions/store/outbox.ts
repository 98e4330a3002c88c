import { GetCommand, UpdateCommand } from "@aws-sdk/lib-dynamodb";
import { TABLE, TIMEOUT_SECONDS } from "../world/deployment.ts";
import { dueItems } from "./due.ts";
import { conditional, DUE, FORMAT, formatOf, gameKey, type Key } from "./items.ts";
import type { Item, Store } from "./query.ts";

const LEASE_MS = (TIMEOUT_SECONDS + 10) * 1000;

/** How far a game's mail has been sent. */
export interface Cursor {
  /** The last turn that is wholly done. */
  turn: number;
  /** Which mails of the next turn have gone, by their place in it. */
  sent: number[];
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

function cursorOf(item: Item | undefined): Cursor {
  // The cursor has the same shape in every format.
  if (item) formatOf(item);
  return (item?.progress as Cursor | undefined) ?? { turn: 0, sent: [], timer: null, thread: { name: "", roots: {} } };
}

export async function readCursor({ dynamo, config }: Store, id: string): Promise<Cursor> {
  return cursorOf(
    (await dynamo.send(new GetCommand({ TableName: config.table, Key: keyOf(id), ConsistentRead: true }))).Item,
  );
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
