import { QueryCommand, type QueryCommandInput } from "@aws-sdk/lib-dynamodb";
import type { World } from "../world/world.ts";

export type Item = Record<string, unknown>;

/** What reading the store needs of the world. */
export type ReadStore = Pick<World, "dynamo"> & { readonly config: Pick<World["config"], "table"> };

/** What the store needs of the world. */
export type Store = ReadStore & Pick<World, "sleep">;

/** The items of a query, page after page, for as long as they are asked for. */
export async function* query(
  { dynamo, config }: ReadStore,
  input: Omit<QueryCommandInput, "TableName">,
): AsyncGenerator<Item> {
  let start: Item | undefined;
  do {
    const page = await dynamo.send(new QueryCommand({ ...input, TableName: config.table, ExclusiveStartKey: start }));
    yield* page.Items ?? [];
    start = page.LastEvaluatedKey;
  } while (start);
}
