import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "aws-lambda";
import { entropy } from "../world/world.ts";
import { type AwsWorld, awsWorld } from "./aws-world.ts";
import { connect } from "./clients.ts";
import { cloudWatch } from "./cloudwatch.ts";
import { readConfig } from "./config.ts";

let world: AwsWorld | undefined;

/** The world of a Lambda function, made on its first invocation. */
export function deployed({ invokedFunctionArn }: Context): AwsWorld {
  world ??= awsWorld(connect(), {
    config: readConfig(process.env, invokedFunctionArn),
    monitor: cloudWatch(),
    now: () => Date.now(),
    sleep: (ms) => sleep(ms),
    entropy,
  });
  return world;
}
