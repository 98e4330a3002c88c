import { HANDLERS, type HandlerName } from "../functions/deployment.ts";
import type { World } from "../functions/world.ts";
import type { Handler } from "./aws/lambda.ts";
import type { HandlerFactory } from "./options.ts";

const DEPLOYED: Readonly<Record<HandlerName, HandlerFactory>> = {
  receive: async (world) => (await import("../functions/receive.ts")).receive(world),
  wake: async (world) => (await import("../functions/wake.ts")).wake(world),
  sweep: async (world) => (await import("../functions/sweep.ts")).sweep(world),
  feedback: async (world) => (await import("../functions/feedback.ts")).feedback(world),
};

export async function loadHandlers(
  overrides: Partial<Record<HandlerName, HandlerFactory>>,
  worldOf: (name: HandlerName) => World,
  environment: (name: HandlerName) => Record<string, string>,
): Promise<Record<HandlerName, Handler>> {
  const handlers = {} as Record<HandlerName, Handler>;
  for (const name of HANDLERS) {
    handlers[name] = await (overrides[name] ?? DEPLOYED[name])(() => worldOf(name), environment(name));
  }
  return handlers;
}
