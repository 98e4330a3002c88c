import { PutCommand, UpdateCommand } from "@aws-sdk/lib-dynamodb";
import { DAY } from "../../domain/game/time.ts";
import { TABLE } from "../world/deployment.ts";
import { conditional, FORMAT, type Key, personKey } from "./items.ts";
import type { Store } from "./query.ts";

/** How long an offer of the front desk stands. */
export const DESK_OFFER_STANDS = 2 * DAY;

const keyOf = (address: string): Key => ({ pk: personKey(address), sk: "offer" });

/** Makes it the one offer of the front desk that stands for an address. */
export async function standOffer({ dynamo, config }: Store, address: string, offer: string, at: number): Promise<void> {
  const Item = { ...keyOf(address), v: FORMAT, offer, [TABLE.timeToLive]: Math.ceil((at + DESK_OFFER_STANDS) / 1000) };
  await dynamo.send(new PutCommand({ TableName: config.table, Item }));
}

/** Whether this mail is the one that answers the standing offer. It still is when it is handled again. */
export async function claimOffer(
  { dynamo, config }: Store,
  address: string,
  offer: string,
  mail: string,
): Promise<boolean> {
  const claim = new UpdateCommand({
    TableName: config.table,
    Key: keyOf(address),
    UpdateExpression: "SET answeredBy = :mail",
    ConditionExpression: "offer = :offer AND (attribute_not_exists(answeredBy) OR answeredBy = :mail)",
    ExpressionAttributeValues: { ":offer": offer, ":mail": mail },
  });
  return (await conditional(dynamo.send(claim))) !== null;
}
