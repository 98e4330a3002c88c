import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { S3Client } from "@aws-sdk/client-s3";
import { SchedulerClient } from "@aws-sdk/client-scheduler";
import { SESClient } from "@aws-sdk/client-ses";
import { DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";

export interface Clients {
  readonly dynamo: DynamoDBDocumentClient;
  readonly ses: SESClient;
  readonly s3: S3Client;
  readonly scheduler: SchedulerClient;
}

export interface ClientOptions {
  readonly endpoint?: string;
  readonly region?: string;
  readonly credentials?: { accessKeyId: string; secretAccessKey: string };
  readonly maxAttempts?: number;
}

/** Without a time-out of its own, one hung request would use up the whole invocation. */
const requestHandler = { connectionTimeout: 5_000, requestTimeout: 20_000, throwOnRequestTimeout: true };

export function connect(options: ClientOptions = {}): Clients {
  const config = { requestHandler, ...options };
  return {
    dynamo: DynamoDBDocumentClient.from(new DynamoDBClient(config), {
      marshallOptions: { removeUndefinedValues: true },
    }),
    ses: new SESClient(config),
    s3: new S3Client(config),
    scheduler: new SchedulerClient(config),
  };
}
