import type { AwsWorld } from "../../functions/aws/aws-world.ts";
import { feedback } from "../../functions/feedback.ts";
import { receive } from "../../functions/receive.ts";
import { sweep } from "../../functions/sweep.ts";
import { wake } from "../../functions/wake.ts";
import { HANDLERS, type HandlerName } from "../../functions/world/deployment.ts";
import type { Handler } from "./lambda.ts";

/** `env` is what a deployed bundle needs in `process.env` to reach the loopback endpoints as this handler. */
export type HandlerFactory = (world: () => AwsWorld, env: Record<string, string>) => Handler | Promise<Handler>;

const DEPLOYED: Readonly<Record<HandlerName, HandlerFactory>> = { receive, wake, sweep, feedback };

export async function loadHandlers(
  overrides: Partial<Record<HandlerName, HandlerFactory>>,
  worldOf: (name: HandlerName) => AwsWorld,
  environment: (name: HandlerName) => Record<string, string>,
): Promise<Record<HandlerName, Handler>> {
  const handlers = {} as Record<HandlerName, Handler>;
  for (const name of HANDLERS) {
    handlers[name] = await (overrides[name] ?? DEPLOYED[name])(() => worldOf(name), environment(name));
  }
  return handlers;
}
