import * as z from "zod/mini";
import { type Handler, handlerOf } from "./handler.ts";
import { sweepGames } from "./turn/tend.ts";
import { deployed, type World } from "./world/world.ts";

export const sweep: (world: () => World) => Handler = handlerOf("sweep", z.unknown(), sweepGames);

export const handler: Handler = sweep(deployed);
