import * as z from "zod/mini";
import { type Handler, handlerOf } from "./handler.ts";
import { wakeGame } from "./turn/tend.ts";
import { deployed, type World } from "./world/world.ts";

export const wake: (world: () => World) => Handler = handlerOf(
  "wake",
  z.object({ game: z.string() }),
  (world, { game }) => wakeGame(world, game),
);

export const handler: Handler = wake(deployed);
