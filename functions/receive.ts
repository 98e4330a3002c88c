import { type Handler, handlerOf } from "./handler.ts";
import { receiptEvent } from "./inbound/event.ts";
import { routeMail } from "./inbound/route.ts";
import { deployed, type World } from "./world/world.ts";

export const receive: (world: () => World) => Handler = handlerOf(
  "receive",
  receiptEvent,
  async (world, { Records }) => {
    for (const { ses } of Records) await routeMail(world, ses);
  },
);

export const handler: Handler = receive(deployed);
