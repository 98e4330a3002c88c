import { deployed } from "./aws/deployed.ts";
import { incomingOf, receiptEvent } from "./aws/ses-receipt.ts";
import { type Handler, type HandlerMaker, handlerOf } from "./handler.ts";
import { routeMail } from "./inbound/route.ts";

export const receive: HandlerMaker = handlerOf("receive", receiptEvent, async (world, { Records }) => {
  for (const { ses } of Records) await routeMail(world, incomingOf(ses, world.rawMail));
});

export const handler: Handler = receive(deployed);
