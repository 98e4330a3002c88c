import { GetCommand, UpdateCommand } from "@aws-sdk/lib-dynamodb";
import { TABLE } from "../world/deployment.ts";
import { conditional, FORMAT, personKey } from "./items.ts";
import type { Store } from "./query.ts";

export interface Allowance {
  readonly name: string;
  readonly most: number;
  /** The window's length in milliseconds. */
  readonly per: number;
}

export interface Spending {
  readonly address: string;
  readonly inputId: string;
  readonly amount: number;
  readonly at: number;
}

/** Whether it fits. An input that is handled twice spends once. */
export async function spend(
  { dynamo, config }: Store,
  { name, most, per }: Allowance,
  { address, inputId, amount, at }: Spending,
): Promise<boolean> {
  if (amount > most) return false;
  const window = Math.floor(at / per);
  const place = { TableName: config.table, Key: { pk: personKey(address), sk: `${name}#${window}` } };
  const update = new UpdateCommand({
    ...place,
    UpdateExpression: `SET v = :v, ${TABLE.timeToLive} = :expires ADD spent :amount, inputs :inputs`,
    ConditionExpression: "attribute_not_exists(spent) OR (spent <= :room AND NOT contains(inputs, :input))",
    ExpressionAttributeValues: {
      ":v": FORMAT,
      ":expires": ((window + 2) * per) / 1000,
      ":amount": amount,
      ":room": most - amount,
      ":inputs": new Set([inputId]),
      ":input": inputId,
    },
  });
  if (await conditional(dynamo.send(update))) return true;
  const { Item } = await dynamo.send(new GetCommand({ ...place, ConsistentRead: true }));
  return Item?.inputs instanceof Set && Item.inputs.has(inputId);
}
