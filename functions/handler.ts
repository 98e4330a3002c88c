import middy, { type MiddlewareObj } from "@middy/core";
import type { Context } from "aws-lambda";
import type { ZodMiniType } from "zod/mini";
import type { HandlerName } from "./world/deployment.ts";
import { describeError } from "./world/failure.ts";
import type { Invocation, World } from "./world/world.ts";

export type Handler = (event: unknown, context: Context) => Promise<unknown>;

/** Longer than one request may hang. */
const SPARE_MS = 30_000;

/** Lambda logs what a handler throws, so the error is replaced by one that is fit for a log. */
function discreet(name: HandlerName, world: () => World): MiddlewareObj {
  return {
    onError(request) {
      const described = describeError(request.error);
      const { error, reason } = described;
      world().monitor.log("error", "The invocation failed", { handler: name, ...described });
      request.error = Object.assign(new Error(`${name} failed with ${error}. ${reason}`.trim()), { name: error });
    },
  };
}

/** A handler in middy that checks its event's shape and then does its work. */
export function handlerOf<E>(
  name: HandlerName,
  schema: ZodMiniType<E>,
  work: (world: Invocation, event: E) => Promise<void>,
): (world: () => World) => Handler {
  return (world) =>
    middy({ timeoutEarlyInMillis: 0 })
      .use(discreet(name, world))
      .handler(async (event: unknown, context: Context) => {
        const { settings, ...rest } = world();
        const wakeArn = settings.wakeArn ?? context.invokedFunctionArn;
        const hasTime = (): boolean => context.getRemainingTimeInMillis() > SPARE_MS;
        await work({ ...rest, settings: { ...settings, wakeArn }, hasTime }, schema.parse(event));
      });
}
