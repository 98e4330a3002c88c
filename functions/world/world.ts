import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Logger } from "@aws-lambda-powertools/logger";
import { Metrics } from "@aws-lambda-powertools/metrics";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { S3Client } from "@aws-sdk/client-s3";
import { SchedulerClient } from "@aws-sdk/client-scheduler";
import { SESClient } from "@aws-sdk/client-ses";
import { DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";
import { METRICS } from "./deployment.ts";
import { readSettings, type Settings } from "./settings.ts";

export interface Clients {
  readonly dynamo: DynamoDBDocumentClient;
  readonly ses: SESClient;
  readonly s3: S3Client;
  readonly scheduler: SchedulerClient;
}

/** Logs and metrics. Fields hold ids, counts and error names, never an address, a secret or anyone's text. */
export interface Monitor {
  log(level: "info" | "warn" | "error", message: string, fields: Record<string, string | number>): void;
  count(metric: string): void;
}

/** All that a handler touches outside itself. */
export interface World extends Clients {
  readonly settings: Settings;
  readonly monitor: Monitor;
  now(): number;
  sleep(ms: number): Promise<void>;
  /** 256 unguessable bits, in hex. */
  entropy(): string;
}

/** The world during one invocation of a handler. */
export interface Invocation extends World {
  /** Whether there is time for more work before the time-out. What is left is picked up by the sweep. */
  hasTime(): boolean;
}

export interface ClientOptions {
  readonly endpoint?: string;
  readonly region?: string;
  readonly credentials?: { accessKeyId: string; secretAccessKey: string };
  readonly maxAttempts?: number;
}

/** Without a time-out of its own, one hung request would use up the whole invocation. */
const requestHandler = { connectionTimeout: 5_000, requestTimeout: 20_000, throwOnRequestTimeout: true };

export function connect(options: (service: keyof Clients) => ClientOptions = () => ({})): Clients {
  const config = (service: keyof Clients) => ({ requestHandler, ...options(service) });
  return {
    dynamo: DynamoDBDocumentClient.from(new DynamoDBClient(config("dynamo")), {
      marshallOptions: { removeUndefinedValues: true },
    }),
    ses: new SESClient(config("ses")),
    s3: new S3Client(config("s3")),
    scheduler: new SchedulerClient(config("scheduler")),
  };
}

export const entropy = (): string => randomBytes(32).toString("hex");

function cloudWatch(): Monitor {
  const logger = new Logger({ serviceName: METRICS.service });
  const metrics = new Metrics({ namespace: METRICS.namespace, serviceName: METRICS.service });
  return {
    log: (level, message, fields) => logger[level](message, fields),
    count: (metric) => void metrics.singleMetric().addMetric(metric, "Count", 1),
  };
}

let world: World | undefined;

/** The world of a Lambda function, made on its first invocation. */
export function deployed(): World {
  world ??= {
    ...connect(),
    settings: readSettings(process.env),
    monitor: cloudWatch(),
    now: () => Date.now(),
    sleep: (ms) => sleep(ms),
    entropy,
  };
  return world;
}
