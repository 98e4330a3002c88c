import * as z from "zod/mini";
import { deployed } from "./aws/deployed.ts";
import { type Handler, type HandlerMaker, handlerOf } from "./handler.ts";
import { sweepGames } from "./turn/sweep-games.ts";

export const sweep: HandlerMaker = handlerOf("sweep", z.unknown(), sweepGames);

export const handler: Handler = sweep(deployed);
