import * as z from "zod/mini";
import { deployed } from "./aws/deployed.ts";
import { type Handler, type HandlerMaker, handlerOf } from "./handler.ts";
import { wakeGame } from "./turn/wake-game.ts";

export const wake: HandlerMaker = handlerOf("wake", z.object({ game: z.string() }), (world, { game }) =>
  wakeGame(world, game),
);

export const handler: Handler = wake(deployed);
