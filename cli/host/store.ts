import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";
import { credentialsOf, LOCAL_CONFIG, REGION } from "../embedded/account.ts";
import type { DataFolder } from "../embedded/data/folder.ts";
import { openDynamo } from "../embedded/store/dynamo.ts";
import { TABLE_DEFINITION } from "../embedded/store/table-definition.ts";

export interface HostStore {
  readonly table: string;
  readonly dynamo: DynamoDBDocumentClient;
  close(): Promise<void>;
}

interface SdkRequest {
  readonly headers: Record<string, string>;
  readonly body: Uint8Array;
}

/** The games in a data folder. No port leads to them, since any other user of the machine could read the roles there. */
export async function openStore(data: DataFolder): Promise<HostStore> {
  const { table } = LOCAL_CONFIG;
  const service = await openDynamo(data, table, TABLE_DEFINITION);
  async function handle({ headers, body }: SdkRequest): Promise<object> {
    const answer = await service
      .read({ method: "POST", path: "/", headers, body: Buffer.from(body.buffer, body.byteOffset, body.byteLength) })
      .run();
    return { response: { statusCode: answer.status, headers: answer.headers, body: Buffer.from(answer.body) } };
  }
  const client = new DynamoDBClient({
    region: REGION,
    credentials: credentialsOf("office"),
    defaultsMode: "standard",
    requestHandler: { handle },
  });
  const dynamo = DynamoDBDocumentClient.from(client, { marshallOptions: { removeUndefinedValues: true } });
  return { table, dynamo, close: service.close };
}
